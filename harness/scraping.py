from collections import Counter

import httpx

METRICS_TOKEN = "the-metrics-secret"


def scrape(service):
    """Each sample's value, by its name and labels as Prometheus writes them. 0 if absent."""
    headers = {"Authorization": f"Bearer {METRICS_TOKEN}"}
    page = httpx.get(f"{service.url}/metrics", headers=headers, verify=False, timeout=30)
    page.raise_for_status()
    samples = [line.rsplit(" ", 1) for line in page.text.splitlines() if not line.startswith("#")]
    return Counter({name: float(value) for name, value in samples})
