import pytest

from games.tournaments import limits
from games.tournaments.serializers import NewTournamentSerializer
from harness.callers import ok, refused
from harness.scenes import NO_SUCH_ID, every_page, ids
from harness.tournaments import Event
from tests.players.test_scopes import with_scopes


def test_only_a_name_is_needed_and_the_organiser_is_not_entered(ada):
    response = ada.post("tournaments/", {"name": " Tuesday "})
    made = ok(response, 201)
    assert response.headers["Location"] == f"/api/v1/tournaments/{made['id']}/"
    assert made == ada.read(f"tournaments/{made['id']}/")
    assert made.pop("rules")["preset"] == "standard"
    del made["id"], made["created_at"]
    assert made == {
        "name": "Tuesday",
        "description": "",
        **dict.fromkeys(["club_id", "repeat", "time_zone", "next_id", "cancel_reason"]),
        "organiser": "Ada",
        "organiser_id": ada.player["id"],
        "format": "swiss",
        "rounds": None,
        "scoring": "wins",
        "turn_seconds": 60,
        "break_seconds": 30,
        "starts_at": None,
        "visibility": "public",
        "rated": False,
        "cpus": [],
        "bots": False,
        "status": "waiting",
        "round": 0,
        "next_round_at": None,
        "entrant_count": 0,
        "you": None,
        "standings": [],
    }


def test_the_terms_that_were_shown_can_be_sent_again(ada):
    shown = Event(ada).see()
    terms = {name: shown[name] for name in NewTournamentSerializer().fields.keys() - {"club"}}
    assert Event(ada, **terms).see().items() >= terms.items()


def test_words_and_times_are_taken_as_people_write_them(clock, ada):
    name = "<b>Ærø</b> & 'co' 🁫"
    terms = {"format": " Round_Robin", "cpus": ["HARD "], "starts_at": "2030-05-01 20:00+02:00"}
    made = Event(ada, name=name, rounds=None, **terms).see()
    assert (made["name"], made["format"], made["cpus"]) == (name, "round_robin", ["hard"])
    assert made["starts_at"] == made["next_round_at"] == "2030-05-01T18:00:00.000Z"
    assert [(row["level"], row["username"]) for row in made["standings"]] == [("hard", None)]


def test_a_wrong_term_is_named_and_makes_nothing(clock, ada):
    wrong = {
        "name": [None, " ", "\u200b", "two\nlines", "a\0b", "x" * 101, ["x"]],
        "format": ["knockout"],
        "rounds": [0, 31, 1.5],
        "scoring": ["points"],
        "turn_seconds": [None, 4, 10**9],
        "break_seconds": [-1, None, 10**9],
        "starts_at": ["2030-05-01T11:00Z", "2032-01-01", "soon", 5],
        "visibility": ["private"],
        "cpus": [["hard", "Hard"], "hard", ["easy"] * 1000],
        "prize": [1],
    }
    for field, values in wrong.items():
        for value in values:
            problem = refused(ada.post("tournaments/", {"name": "x", field: value}), 400, "invalid")
            assert [*problem["errors"]] == [field], value
    body = {"name": "x", "format": "round_robin", "rounds": 3}
    assert [*refused(ada.post("tournaments/", body), 400, "invalid")["errors"]] == ["rounds"]
    assert ada.read("tournaments/")["results"] == []


def test_a_guest_cannot_organise(anyone):
    refused(anyone.guest().post("tournaments/", {"name": "x"}), 403, "account_required")


def test_only_the_organiser_starts_cancels_and_removes(club, bo, cy):
    event = club.announce(bo, cy)
    before = event.see()
    removal = f"{event.path}entrants/{event.standing_of(cy)['entrant']}/"
    for response in (
        event.send(bo, "start"),
        event.send(bo, "cancel"),
        bo.request("DELETE", removal),
    ):
        refused(response, 403, "not_organiser")
    assert event.see() == before

    ok(club.organiser.request("DELETE", removal), 204)
    assert event.see(cy)["you"] == {"withdrawn": True, "match_id": None, "bye": False}


def test_an_entrant_of_another_tournament_is_not_found(club, ada, bo):
    own, other = club.announce(), Event(bo).enter(bo)
    for entrant in (other.standing_of(bo)["entrant"], NO_SUCH_ID):
        refused(ada.request("DELETE", f"{own.path}entrants/{entrant}/"), 404, "not_found")
    assert not other.standing_of(bo)["withdrawn"]


def test_starting_twice_deals_once(club, bo, cy):
    event = club.start(bo, cy).start()
    assert (event.see()["status"], event.see()["round"], len(event.matches())) == ("active", 1, 1)


def test_it_starts_by_itself_and_is_cancelled_with_fewer_than_two(club, bo, cy):
    at = {"starts_at": "2030-05-01T13:00Z"}
    events = [club.announce(bo, cy, **at), club.announce(bo, **at)]
    club.clock.run(minutes=59)
    assert [event.see()["status"] for event in events] == ["waiting", "waiting"]
    club.clock.run(minutes=1)
    assert [event.see()["status"] for event in events] == ["active", "cancelled"]
    assert [event.see()["next_round_at"] for event in events] == [None, None]
    assert club.start(bo).see()["status"] == "cancelled"


def test_cancelling_stops_further_rounds_and_running_matches_still_count(club):
    event = club.start(*club.members(4))
    assert event.do(club.organiser, "cancel") == event.do(club.organiser, "cancel")
    assert len(event.matches(status="active")) == 2
    club.next_round(event)
    shown = event.see()
    assert (shown["status"], shown["round"], shown["next_round_at"]) == ("cancelled", 1, None)
    assert [row["wins"] for row in shown["standings"]] == [1, 1, 0, 0]
    refused(event.send(club.organiser, "start"), 409, "tournament_closed")


def test_a_finished_tournament_stays_as_it_is(club, ada, bo, cy):
    event = club.start(bo, cy)
    finished = club.finish(event)
    for caller, action in [(ada, "start"), (ada, "cancel"), (ada, "join"), (bo, "join")]:
        refused(event.send(caller, action), 409, "tournament_closed")
    event.do(bo, "leave")
    assert event.see() == finished


def test_lists_hold_public_tournaments_and_your_own(club, anyone, ada, bo, cy):
    def made(*people, **terms):
        club.clock.jump(seconds=1)
        return club.announce(*people, **terms)

    waiting, unlisted, active = made(), made(bo, visibility="unlisted"), made(bo, cy).start()

    def listed(caller, **filters):
        return ids(every_page(caller, "tournaments/", limit=2, **filters))

    assert listed(ada) == listed(bo) == [active.id, unlisted.id, waiting.id]
    for stranger in (anyone, cy, with_scopes(bo, "history")):
        assert listed(stranger) == [active.id, waiting.id]
        assert listed(stranger, player="bjørn") == [active.id]
    assert listed(bo, player="me") == [active.id, unlisted.id]
    assert listed(bo, status="waiting,finished") == [unlisted.id, waiting.id]
    assert listed(ada, player="me") == listed(bo, organiser="me") == []
    assert unlisted.see(anyone)["you"] is None
    whole = active.see(bo)
    del whole["standings"]
    assert bo.read("tournaments/")["results"][0] == whole


def test_the_etag_holds_until_something_changes(club, ada, bo):
    event = club.announce()
    known = {"If-None-Match": ada.get(event.path).headers["ETag"]}
    ok(ada.get(event.path, known), 304)
    event.enter(bo)
    ok(ada.get(event.path, known))


def test_a_player_has_only_so_many(settings, monkeypatch, club, ada, bo):
    settings.RATE_LIMITS = True
    monkeypatch.setattr(limits, "MOST_ORGANISED", 2)
    monkeypatch.setattr(limits, "MOST_ENTERED", 1)
    first, second = club.announce(bo), club.announce()
    refused(ada.post("tournaments/", {"name": "x"}), 409, "too_many_tournaments")
    refused(second.send(bo, "join"), 409, "too_many_tournaments")
    first.enter(bo).do(ada, "cancel")
    club.announce(bo)


@pytest.mark.parametrize(
    ("rate", "action"),
    [
        ("NEW_TOURNAMENTS", None),
        ("ENTRIES", "join"),
        ("ENTRIES", "leave"),
        ("ORGANISING", "cancel"),
    ],
)
def test_each_change_has_a_rate(settings, monkeypatch, club, ada, rate, action):
    event = club.announce()
    settings.RATE_LIMITS = True
    monkeypatch.setattr(limits, rate, getattr(limits, rate)._replace(limit=1, seconds=10**9))

    def send():
        return event.send(ada, action) if action else ada.post("tournaments/", {"name": "x"})

    assert send().is_success
    refused(send(), 429, "rate_limited")
