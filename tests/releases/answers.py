"""Asking a service what a release was asked, and comparing the answers."""

import json
import re

import httpx

from harness.callers import Caller
from tests.releases.corrections import less_replaced_seeds

# Links in answers are made from the Host header, and the port is never the same twice.
HOST = "bergen.test"
_KEPT_HEADERS = (
    "Cache-Control",
    "Content-Type",
    "Idempotent-Replayed",
    "Location",
    "Retry-After",
    "WWW-Authenticate",
)


def callers_at(service, tokens):
    """A caller for each name in `tokens`."""
    http = httpx.Client(
        base_url=f"{service.url}/api/v1/", headers={"Host": HOST}, timeout=70, verify=False
    )
    return {name: Caller(http, token) for name, token in tokens.items()}


def ask(callers, question):
    headers = {"Idempotency-Key": question["key"]} if question["key"] else None
    response = callers[question["caller"]].request(
        question["method"], question["path"], question["body"], headers
    )
    kept = {name: response.headers[name] for name in _KEPT_HEADERS if name in response.headers}
    if "ETag" in response.headers:
        # Its value may follow the body, which may grow.
        kept["ETag"] = True
    return {"status": response.status_code, "headers": kept, "body": _body(response)}


def _body(response):
    if not response.content:
        return None
    # A cursor's form is not promised. That old ones still work is asked in questions of their own.
    text = re.sub(r'cursor=[^&"]+', "cursor=", response.text)
    match response.headers["Content-Type"]:
        case "application/x-ndjson":
            return [json.loads(line) for line in text.splitlines()]
        case "text/event-stream":
            events = re.findall(r"^id: (\d+)\ndata: (.*)\n\n", text, re.MULTILINE)
            return [{"id": seq, "data": json.loads(event)} for seq, event in events]
    return json.loads(text)


def changed_answers(callers, questions):
    """A line for each thing that the service no longer answers as the release did."""
    return [
        f"{question['method']} {question['path']} by {question['caller']} -> {difference}"
        for question in questions
        for difference in differences(
            less_replaced_seeds(question["answer"]), ask(callers, question)
        )
    ]


def differences(old, new, where=""):
    """Where `new` is not `old`. An object may have gained members, and nothing else may differ."""
    if isinstance(old, dict) and isinstance(new, dict):
        for name, value in old.items():
            inner = f"{where}.{name}" if where else name
            yield from differences(value, new[name], inner) if name in new else [f"{inner} is gone"]
    elif isinstance(old, list) and isinstance(new, list):
        if len(old) != len(new):
            yield f"{where}: had {len(old)} items, has {len(new)}"
            return
        for index, pair in enumerate(zip(old, new, strict=True)):
            yield from differences(*pair, f"{where}[{index}]")
    elif (type(old), old) != (type(new), new):
        yield f"{where}: was {old!r:.80}, is {new!r:.80}"
