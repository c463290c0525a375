"""The README's first match, and examples/play.sh, run as they stand."""

import shutil

from harness.callers import Caller
from harness.examples import code_in, output_of
from harness.processes import ROOT, Service, eventually
from tests.full.needs import need

SHOWN_URL = "http://127.0.0.1:8000"


def need_curl_and_jq():
    need(shutil.which("curl") and shutil.which("jq"), "curl and jq are not both installed")


def test_the_readmes_first_match_is_still_there_after_kill_9(tmp_path):
    need_curl_and_jq()
    with Service(tmp_path, BERGEN_RATE_LIMITS="on") as service:
        script = code_in("README.md", "A first match with curl", "sh")
        shown = output_of(["sh", "-ec", script.replace(SHOWN_URL, service.url)])
        anyone = Caller.at(service.url)
        (match,) = anyone.read("matches/")["results"]
        # The review adds to the stats.
        eventually(lambda: anyone.get(f"matches/{match['id']}/review/").status_code == 200, 60)
        name = match["seats"][0]["username"]
        paths = [f"players/{name}/", f"players/{name}/stats/", f"matches/{match['id']}/replay/"]
        player, stats, _ = before = [anyone.read(path) for path in paths]

        assert (match["status"], stats["matches"]) == ("finished", 1)
        assert (
            player["ratings"]["cpu"]["rating"] == 1500 + match["seats"][0]["rating_change"] != 1500
        )
        assert f'"rating": {player["ratings"]["cpu"]["rating"]}' in shown
        service.kill()
        service.start()
        assert [Caller.at(service.url).read(path) for path in paths] == before


def test_the_shell_script_plays_a_match(service):
    need_curl_and_jq()
    shown = output_of([ROOT / "examples/play.sh", service.url, "expert"])
    match = Caller.at(service.url).read(shown.split()[-1])["match"]
    assert match["seats"][1]["level"] == "expert"
    assert "{} to {}.".format(*match["result"]["scores"]) in shown
