import json

import pytest

from harness.callers import play_out

GZIP = {"Accept-Encoding": "gzip"}


@pytest.fixture
def finished(ada, bo):
    return play_out(ada.invite(bo, rules={"target": 5}), [ada, bo])


def test_lists_replays_and_exports_are_gzipped_for_a_client_that_asks(ada, finished):
    for path in ("matches/", f"matches/{finished['id']}/replay/", "players/Ada/records/"):
        packed = ada.get(path, GZIP)
        assert packed.headers["Content-Encoding"] == "gzip"
        assert "Accept-Encoding" in packed.headers["Vary"]
        for unwilling in ("identity", "gzip;q=0", "br, gzip; q=0.0"):
            plain = ada.get(path, {"Accept-Encoding": unwilling})
            assert "Content-Encoding" not in plain.headers
            assert json.loads(plain.content) == json.loads(packed.content)


def test_streams_tagged_answers_and_new_tokens_are_never_gzipped(anyone, ada, finished):
    answers = [
        ada.get(f"matches/{finished['id']}/stream/", GZIP),
        ada.get(f"matches/{finished['id']}/", GZIP),
        anyone.post("guests/", headers=GZIP),
    ]
    assert all(len(answer.content) > 200 for answer in answers)
    assert not any("Content-Encoding" in answer.headers for answer in answers)
