"""Following players, and what a block does to that."""

from harness.callers import PASSWORD, ok, refused
from harness.scenes import every_page, invited
from players import presence
from players.following import services
from tests.players.test_scopes import with_scopes


def follow(player, name, method="PUT"):
    return player.request(method, f"me/following/{name}/")


def followed(player, **filters):
    return {one["username"] for one in every_page(player, "me/following/", limit=1, **filters)}


def test_the_list_is_its_owners_and_outlasts_a_rename(anyone, ada, bo, cy):
    for name in ("bjørn", "@Cyrus", "Cyrus"):
        ok(follow(ada, name), 204)
    ok(bo.request("PATCH", "me/", {"username": "Bear", "current_password": PASSWORD}))
    assert (followed(ada), followed(bo)) == ({"Bear", "Cyrus"}, set())

    def relation(reader):
        seen = reader.read("players/Bear/")
        return seen["following"], seen["blocked"]

    assert [*map(relation, (ada, cy))] == [(True, False), (False, False)]
    assert relation(anyone) == relation(with_scopes(ada, "history")) == (None, None)
    ok(follow(ada, "Bear", "DELETE"), 204)
    assert followed(ada) == {"Cyrus"}
    refused(follow(ada, "Ada"), 400, "invalid")
    refused(follow(ada, "nobody"), 404, "not_found")


def test_whoever_hides_is_not_among_those_online(ada, bo, cy):
    for other in (bo, cy):
        ok(follow(ada, other.username), 204)
    ok(cy.request("PATCH", "me/", {"show_online": False}))
    presence.store_notes()
    assert (followed(ada, online=True), followed(ada, online=False)) == ({"Bjørn"}, {"Cyrus"})


def test_a_block_ends_following_and_invitations_in_both_directions(ada, bo):
    pairs = ((ada, bo), (bo, ada))
    offers = [one.create(opponents=[invited(other)]) for one, other in pairs]
    for one, other in pairs:
        ok(follow(one, other.username), 204)

    ok(ada.request("PUT", "me/blocks/Bjørn/"), 204)

    assert [ada.see(offer)["status"] for offer in offers] == ["cancelled"] * 2
    assert [one.read(f"players/{other.username}/")["blocked"] for one, other in pairs] == [
        True,
        False,
    ]
    for one, other in pairs:
        assert followed(one) == set()
        refused(follow(one, other.username), 403, "blocked")
        refused(one.post("matches/", {"opponents": [invited(other)]}), 403, "blocked")


def test_the_limit(ada, bo, cy, monkeypatch):
    monkeypatch.setattr(services, "MOST_FOLLOWED", 1)
    for _ in range(2):
        ok(follow(ada, "Bjørn"), 204)
    refused(follow(ada, "Cyrus"), 409, "too_many_followed")
