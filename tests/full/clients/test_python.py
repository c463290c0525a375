"""A standard generator makes a client that can play."""

import subprocess
import sys
from importlib import import_module

import pytest

from harness.processes import BIN, clean_env


@pytest.fixture
def generated(service, tmp_path, monkeypatch):
    """Imports a module of the client."""
    command = [BIN / "openapi-python-client", "generate", "--fail-on-warning", "--meta=none"]
    command += [f"--url={service.url}/api/v1/schema/", f"--output-path={tmp_path}/generated_client"]
    # It knows no image type, and would leave out the picture with a warning.
    config = tmp_path / "config.json"
    config.write_text('{"content_type_overrides": {"image/png": "application/octet-stream"}}')
    command += [f"--config={config}"]
    # The generator warns unless it finds ruff to tidy its output with.
    run = subprocess.run(command, env=clean_env(PATH=str(BIN)), capture_output=True, text=True)
    assert (run.returncode, run.stderr) == (0, ""), run.stdout
    monkeypatch.syspath_prepend(tmp_path)
    yield lambda name: import_module(f"generated_client.{name}")
    for name in [name for name in sys.modules if name.startswith("generated_client")]:
        del sys.modules[name]


def test_a_whole_match_through_a_generated_client(service, generated):
    models, clients = generated("models"), generated("client")
    options = {"base_url": service.url, "raise_on_unexpected_status": True, "verify_ssl": False}
    with clients.Client(**options) as stranger:
        guest = generated("api.accounts.create_guest").sync(client=stranger)

    with clients.AuthenticatedClient(token=guest.token, **options) as client:

        def call(operation, *arguments, **named):
            return generated(f"api.{operation}").sync(*arguments, client=client, **named)

        opponent = models.OpponentRequest(models.OpponentKind.CPU, models.Level.EASY)
        rules = models.RulesRequest(preset=models.Preset.SHORT)
        request = models.NewMatchRequest(opponents=[opponent], rules=rules)
        match_id = call("lobby.create_match", body=request, idempotency_key="first").id

        call("play.get_match", match_id, wait=25)
        hinted = call("play.get_hint", match_id).moves[0]
        assert isinstance(call("play.make_move", match_id, body=hinted), models.Match)
        stale = call("play.make_move", match_id, body=hinted)
        assert stale.code is models.ErrorCode.STALE_VERSION

        while (match := call("play.get_match", match_id, wait=25)).result is None:
            moved = call("play.make_move", match_id, body=match.you.legal_moves[0])
            assert isinstance(moved, models.Match)
        assert max(match.result.scores) >= 10

        events = call("play.list_events", match_id).results
        assert isinstance(events[2], models.HandStartedEvent)
        assert events[-1] == match.result
        assert call("history.get_replay", match_id).hands[-1].result == match.hand_result
        record = call("history.get_record", match_id)
        assert call("history.import_record", body=record).result.places == match.result.places
        assert call("standings.get_stats", guest.player.username).matches == 1
