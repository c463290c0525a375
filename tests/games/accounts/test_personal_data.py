"""Whatever is stored about a player is in their export, and is erased with their account.

A new relation to `Player` fails here until it has a line in `RULES` and a row in `everything`.
"""

from functools import reduce
from operator import getitem
from typing import NamedTuple

import pytest
from django.test import Client

from harness.callers import PASSWORD, ok
from harness.clubs import Society
from harness.oauth import Flow, register
from harness.receivers import subscribe
from harness.scenes import imported, won_in_play
from harness.tournaments import Event
from players import presence
from players.models import Player
from tests.games.database import stored


class Rule(NamedTuple):
    # The path to its rows in the export. One that begins with "links" is followed.
    exported_as: str | None = None
    not_exported_because: str | None = None
    # The rows still lead to the account, whose own row is blank.
    kept_because: str | None = None


RULES = {
    "admin.LogEntry.user": Rule(
        not_exported_because="It is the site's log of what its operators did to others.",
        kept_because="The other operators must still see what was done. It holds only ids.",
    ),
    "games.Entrant.player": Rule("tournaments", kept_because="Others' standings rest on it."),
    "games.Match.importer": Rule("links.imports"),
    "games.Membership.player": Rule("clubs"),
    "games.NextSeed.player": Rule(not_exported_because="It would show the next match's tiles."),
    "games.Puzzle.player": Rule("puzzles"),
    "games.PuzzleTally.player": Rule("puzzle_tally"),
    "games.Receipt.player": Rule(not_exported_because="It only spots a retry, for two days."),
    "games.Remark.player": Rule("remarks"),
    "games.Rivalry.player": Rule("links.opponents"),
    "games.Seat.player": Rule("links.records", kept_because="Opponents keep their history."),
    "games.Totals.player": Rule("stats.matches", kept_because="It is a sum of the kept seats."),
    "games.Tournament.organiser": Rule("tournaments", kept_because="Its entrants keep it."),
    "players.App.owner": Rule("apps"),
    "players.AuthorizationCode.player": Rule(not_exported_because="It is a short-lived secret."),
    "players.Block.blocked": Rule(not_exported_because="It is the blocker's own business."),
    "players.Block.blocker": Rule("blocks"),
    "players.EmailAddress.player": Rule("email.email"),
    "players.Follow.followed": Rule(not_exported_because="It is the follower's own business."),
    "players.Follow.follower": Rule("following"),
    "players.LoginPlace.player": Rule("login_places"),
    "players.Mail.player": Rule(not_exported_because="It is the outbox, and is mailed to them."),
    "players.News.by": Rule(not_exported_because="It is in other people's news."),
    "players.News.player": Rule("news"),
    "players.Presence.player": Rule("player.online"),
    "players.Rating.player": Rule(
        "player.ratings.duel", kept_because="Opponents' ratings are rebuilt and checked with it."
    ),
    "players.Report.reported": Rule(
        not_exported_because="It would tell who reported them.",
        kept_because="It is the reporter's, and the record of a verdict. Its text is erased.",
    ),
    "players.Report.reporter": Rule("reports"),
    "players.RestingName.player": Rule("resting_names"),
    "players.Subscription.player": Rule("subscriptions"),
    "players.Token.player": Rule("tokens"),
}
RELATIONS = {
    f"{relation.related_model._meta.label}.{relation.remote_field.name}": relation
    for relation in Player._meta.get_fields(include_hidden=True)
    if relation.is_relation
}


def relations_with_rows(player):
    return {
        name
        for name, relation in RELATIONS.items()
        if relation.related_model.objects.filter(
            **{relation.remote_field.name: player.player["id"]}
        ).exists()
    }


@pytest.fixture
def everything(anyone, bo, cy, mailbox, receiver, work):
    """A player with a row in every relation. All that they type holds the word "zebedee"."""
    player, password = anyone.sign_up("Zebedee1"), {"current_password": PASSWORD}
    ok(player.request("PATCH", "me/", {"username": "Zebedee", **password}))
    player.username = "Zebedee"
    ok(player.post("tokens/", {"username": "Zebedee", "password": PASSWORD}), 201)
    app = ok(register(player, name="Zebedee's stats"), 201)["client_id"]
    Flow(anyone.http, app, "https://testserver").code(player)

    imported(player, player.see(won_in_play(player, bo), "record/"))
    ok(player.post("matches/", headers={"Idempotency-Key": "zebedee"}), 201)
    ok(player.post(f"puzzles/{player.read('puzzles/next/')['id']}/skip/"), 204)
    Society(player, name="Zebedee's club", description="Zebedee")
    ok(player.send(player.create(), "remarks", {"phrase": "hello"}), 201)
    for one, other in ((player, bo), (bo, player)):
        ok(one.request("PUT", f"me/following/{other.username}/"), 204)
    player.read("me/next-commitment/")
    Event(player).enter(player, bo).start()
    work()
    # After the work, so that its mail is still in the outbox.
    ok(player.request("PUT", "me/email/", {"email": "zebedee@example.org", **password}), 202)
    subscribe(player, f"{receiver.url}zebedee")

    for one, other in ((player, cy), (cy, player)):
        report = {"username": other.username, "reason": "other", "text": "Zebedee was there"}
        ok(one.post("reports/", report), 201)
        ok(one.request("PUT", f"me/blocks/{other.username}/"), 204)

    Player.objects.update(is_staff=True)
    admin = Client()
    admin.post("/admin/login/", {"username": "Zebedee", "password": PASSWORD})
    admin.post(f"/admin/players/player/{cy.player['id']}/ban/")
    presence.store_notes()

    assert relations_with_rows(player) == set(RELATIONS)
    return player


def test_every_relation_to_a_player_has_a_rule():
    assert set(RULES) == set(RELATIONS)
    for name, rule in RULES.items():
        assert bool(rule.exported_as) != bool(rule.not_exported_because), name


def test_the_export_holds_each_unless_a_reason_is_given(everything):
    export = everything.read("me/export/")

    for name, rule in RULES.items():
        if rule.exported_as:
            found = reduce(getitem, rule.exported_as.split("."), export)
            if rule.exported_as.startswith("links."):
                found = everything.get(found).raise_for_status().text
            assert found, name


def test_deleting_the_account_erases_each_unless_a_reason_is_given(everything):
    ok(everything.request("DELETE", "me/", {"current_password": PASSWORD}), 204)

    kept = {name for name, rule in RULES.items() if rule.kept_because}
    assert relations_with_rows(everything) == kept
    assert [model for model, rows in stored().items() if "zebedee" in repr(rows).lower()] == []
