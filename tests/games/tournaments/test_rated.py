"""A tournament says that it is rated only if its matches can be."""

import pytest

from games.models import Tournament
from harness.callers import refused
from harness.dumps import load_again

UNRATABLE = {"not_public": {"visibility": "unlisted"}, "custom_rules": {"rules": {"target": 11}}}


@pytest.mark.parametrize(("reason", "terms"), UNRATABLE.items())
def test_it_is_refused_in_the_same_words_as_a_match(ada, reason, terms):
    body = {"rated": True, "turn_seconds": 60, **terms}
    tournament = ada.post("tournaments/", {"name": "Cup", **body})
    match = ada.post("matches/", {"opponents": [{"kind": "open"}], **body})

    refused(tournament, 400, "invalid")
    assert reason in tournament.json()["errors"]["rated"][0]
    assert tournament.json()["errors"] == match.json()["errors"]
    assert ada.read("tournaments/")["results"] == []


@pytest.mark.parametrize("terms", UNRATABLE.values())
def test_a_stored_one_says_unrated_and_admits_guests(club, bo, cy, terms):
    event = club.announce(bo, cy, **{"rules": {}, **terms})
    Tournament.objects.update(rated=True)
    load_again()

    assert event.see()["rated"] is bo.read("tournaments/")["results"][0]["rated"] is False
    guest = club.anyone.guest()
    event.enter(guest).do(guest, "leave")
    assert event.start().match_of(bo)["rated"] is False
