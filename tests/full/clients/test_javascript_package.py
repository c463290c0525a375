"""clients/javascript as its users get it: packed, installed elsewhere, and run by Node."""

import json
import shutil
import subprocess
from collections import defaultdict

import pytest

from harness.callers import Caller, play_out
from harness.examples import code_in, output_of
from harness.processes import ROOT, Service, eventually, free_port
from harness.relay import Relay
from tests.full.needs import need

README = "clients/javascript/README.md"
TSC = ROOT / "node_modules/.bin/tsc"
START = """
import { readFileSync, writeFileSync } from "node:fs";
import { checkShuffle, Client, layOut, Live } from "bergen-client";
const given = JSON.parse(process.argv[1]);
const bergen = new Client(given.url, { token: given.token });
const say = (value) => console.log(JSON.stringify(value));
"""
# It says each move before sending it, so that the test can break things at that moment.
PLAY_ALL = """
const live = new Live(bergen, { onError: (error) => say({ error: error.message }) });
const said = new Set();
live.start(given.player);
live.subscribe(({ matches, news }) => {
  for (const { id, you } of Object.values(matches)) {
    const move = you?.legal_moves[0];
    if (!move) continue;
    if (!said.has(id + move.version)) say({ id, move });
    said.add(id + move.version);
    live.move(id, move).catch((error) => say({ error: error.message }));
  }
  if (news.filter(({ type }) => type === "match_ended").length === 5) setTimeout(() => live.stop());
});
"""
KEEPING = """
const storage = {
  getItem: async () => readFileSync(given.file, "utf8"),
  setItem: async (_, text) => writeFileSync(given.file, text),
};
const live = new Live(bergen, { storage, onError: (error) => say(error.message) });
live.start(given.player);
"""
TYPED = """
import { ApiError, Client, type Match } from "bergen-client";
const bergen = new Client("http://127.0.0.1:8000");
const match: Match = await bergen.createMatch({ opponents: [{ kind: "cpu", level: "hard" }] });
for await (const { seats } of bergen.each(bergen.listMatches())) seats[0].score.toFixed();
await bergen.makeMove({ match_id: match.id, ...match.you!.legal_moves[0] });
export const isStale = (error: ApiError) => error.code === "stale_version";
// @ts-expect-error
await bergen.createMatch({ opponents: [{ kind: "cpu", level: "harder" }] });
// @ts-expect-error
await bergen.getMatch({});
"""


@pytest.fixture(scope="module")
def app(tmp_path_factory):
    """The folder of an app that has installed the packed package."""
    need(shutil.which("npm"), "npm is not on PATH")
    folder = tmp_path_factory.mktemp("app")
    (folder / "package.json").write_text('{"type": "module"}')
    packed = output_of(["npm", "pack", "--silent", ROOT / "clients/javascript"], cwd=folder)
    output_of(["npm", "install", "--offline", "--no-audit", f"./{packed.strip()}"], cwd=folder)
    return folder


@pytest.fixture
def person(service):
    return Caller.at(service.url).sign_up()


def node(script, url, person, *flags, **given):
    given |= {"url": url, "token": person.token, "player": person.player["id"]}
    return ["node", *flags, "--input-type=module", "--eval", START + script, json.dumps(given)]


def test_the_readme_plays_a_rated_match(app, service, person):
    script = code_in(README, "A match", "js").replace("http://127.0.0.1:8000", service.url)
    script = f"const token = {person.token!r};\n{script}"
    output_of(["node", "--input-type=module", "--eval", script], cwd=app)
    assert eventually(lambda: person.read("me/")["ratings"]["cpu"])["matches"] == 1


def test_every_operation_has_a_call(app, service, person):
    script = "say(Object.keys(bergen).filter((name) => typeof bergen[name] === 'function'))"
    calls = json.loads(output_of(node(script, service.url, person), cwd=app))
    paths = person.read("schema/")["paths"].values()
    wanted = {one["operationId"].replace("_", "") for path in paths for one in path.values()}
    assert {name.lower() for name in calls} == wanted


def test_its_types_pass_a_right_call_and_refuse_a_wrong_one(app):
    need(TSC.exists(), "`npm ci` has not been run")
    (app / "typed.ts").write_text(TYPED)
    strict = ["--strict", "--noEmit", "--module", "nodenext", "--skipDefaultLibCheck"]
    checked = subprocess.run([TSC, *strict, "typed.ts"], cwd=app, capture_output=True, text=True)
    assert checked.returncode == 0, checked.stdout


@pytest.mark.parametrize("flag", ["--experimental-websocket", "--no-experimental-websocket"])
def test_five_matches_outlast_a_lost_network_and_a_crash(app, tmp_path, flag):
    with Service(tmp_path) as service, Relay(service.url) as relay:
        person = Caller.at(service.url).sign_up()
        matches = [person.create(rules={"target": 8}, rated=False) for _ in range(5)]
        chosen, sockets_at_first = defaultdict(dict), None

        def crash():
            service.kill()
            service.start(wait=False)

        mishaps = {10: relay.cut, 20: crash, 30: relay.cut}
        command = ["timeout", "60", *node(PLAY_ALL, relay.url, person, flag)]
        with subprocess.Popen(command, cwd=app, stdout=subprocess.PIPE) as running:
            for said in map(json.loads, running.stdout):
                assert "error" not in said
                move = said["move"]
                chosen[said["id"]][move["version"]] = (move["type"], move["tile"])
                if mishap := mishaps.pop(sum(map(len, chosen.values())), None):
                    if sockets_at_first is None:
                        sockets_at_first = str(relay.requests).count("socket/")
                    mishap()

        assert (running.returncode, mishaps) == (0, {})
        assert sockets_at_first == (flag == "--experimental-websocket")
        for match in matches:
            replay = person.see(match, "replay/")
            assert replay["match"]["result"]["reason"] == "target"
            steps = [step for hand in replay["hands"] for step in hand["steps"]]
            made = {one["seq"] - 1: (one["type"], one["tile"]) for one in steps if not one["seat"]}
            assert made == chosen[match["id"]]


def test_a_move_and_a_resignation_made_offline_are_applied_once(app, service, person, tmp_path):
    rival, file = Caller.at(service.url).sign_up(), tmp_path / "storage"
    resigned, played = person.invite(rival), person.invite(rival)
    while played["turn"] != 0:
        rival.do(played, "moves", rival.see(played)["you"]["legal_moves"][0])
        played = person.see(played)
    file.write_text("null")
    offline = """
    live.move(given.played.id, given.played.you.legal_moves[0]);
    live.resign(given.resigned);
    setTimeout(() => process.exit(), 300);
    """
    nowhere = f"http://127.0.0.1:{free_port()}"
    given = {"file": str(file), "played": played, "resigned": resigned["id"]}
    output_of(node(KEEPING + offline, nowhere, person, **given), cwd=app)
    kept = file.read_text()
    assert len(json.loads(kept)) == 2

    online = """
    let hadSome = false;
    live.subscribe(({ unsent }) => {
      if (hadSome && unsent.length === 0) setTimeout(() => live.stop());
      hadSome ||= unsent.length > 0;
    });
    """
    # The second time is an app that died before it could note that they were sent.
    for flag in ("--experimental-websocket", "--no-experimental-websocket"):
        file.write_text(kept)
        assert output_of(node(KEEPING + online, service.url, person, flag, **given), cwd=app) == ""
        assert file.read_text() == "[]"
        events = person.see(played, after=played["version"])["events"]
        assert [event["seat"] for event in events if "seat" in event] == [0]
        assert person.see(resigned)["seats"][0]["forfeit"] == "resigned"


def test_it_checks_a_shuffle_lays_out_a_line_and_pages(app, service, person):
    match = play_out(person.create(entropy="mine", rules={"target": 5}), [person, None])
    others = [person.create()["id"] for _ in range(2)]
    script = """
    const replay = await bergen.getReplay({ match_id: given.id });
    say(await checkShuffle(replay, { entropy: "mine" }));
    replay.hands[0].deal.reverse();
    say(await checkShuffle(replay));
    const { hand } = await bergen.getMatch({ match_id: given.id });
    say(layOut(hand.line, hand.lead_index, 8).tiles.findIndex(({ x, y }) => !x && !y));
    for await (const { id } of bergen.each(bergen.listMatches({ player: "me", limit: 1 }))) say(id);
    await bergen.createMatch({ turn_seconds: 1 }).catch((error) => say(error.error_codes));
    """
    said = output_of(node(script, service.url, person, id=match["id"]), cwd=app)
    assert [json.loads(line) for line in said.splitlines()] == [
        {"verdict": "verified", "hasOwnEntropy": True},
        {"verdict": "wrong_deal", "hand": 1},
        match["hand"]["lead_index"],
        *reversed(others),
        match["id"],
        {"turn_seconds": ["min_value"]},
    ]
