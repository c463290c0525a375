import pytest

from harness.callers import refused
from harness.scenes import (
    OPEN,
    cpu,
    every_page,
    ids,
    imported,
    invited,
    listed,
    resigned_to_cpu,
    won_by,
)


def test_every_filter(anyone, ada, bo, cy, clock):
    makers = {
        "slow": lambda: ada.invite(bo),
        "table": lambda: won_by(bo, cy, ada),
        "expert": lambda: cy.create(opponents=[cpu("expert")]),
        "open": lambda: bo.create(opponents=[OPEN, OPEN]),
        "invitation": lambda: cy.create(opponents=[invited(bo)]),
        "cancelled": lambda: bo.do(bo.create(opponents=[OPEN]), "leave"),
        "private": lambda: ada.invite(cy, visibility="private"),
        "unlisted": lambda: bo.create(opponents=[OPEN], visibility="unlisted"),
    }
    made = {}
    # One a day at noon, from the 1st of May. The first of them finishes on the 9th.
    for name, make in makers.items():
        made[name] = make()
        clock.jump(days=1)
    bo.do(made["slow"], "resign")
    names = {match["id"]: name for name, match in made.items()}

    for caller, query, expected in [
        (anyone, "", "cancelled invitation open expert table slow"),
        (ada, "", "private cancelled invitation open expert table slow"),
        (anyone, "status=Waiting", "invitation open"),
        (cy, "status=active", "private expert"),
        (anyone, "status=cancelled", "cancelled"),
        (anyone, "status=finished", "slow table"),
        (ada, "player=me", "private table slow"),
        (bo, "player=ADA", "table slow"),
        (cy, "player=Ada", "private table slow"),
        (ada, "player=me&opponent=cyrus", "private table"),
        (ada, "player=me&opponent=Ada", ""),
        (anyone, "opponent=cpu-expert", "expert"),
        (anyone, "opponent=cpu-easy", ""),
        (anyone, "pool=table", "open table"),
        (anyone, "pool=cpu", "expert"),
        (anyone, "seats=3&player=Ada", "table"),
        (anyone, "open=true", "open"),
        (bo, "open=true", "unlisted open"),
        (anyone, "open=false&status=waiting", "invitation"),
        (anyone, "since=2030-05-02&until=2030-05-03", "expert table"),
        (anyone, "since=2030-05-05T12:00:01Z", "cancelled"),
        (anyone, "until=2030-05-02T13:00:00%2B02:00", "slow"),
        (anyone, "since=2030-05-09", ""),
        (anyone, "since=2030-05-09&status=finished", "slow"),
        (ada, "until=2030-05-08&status=finished&player=me", "table"),
    ]:
        for limit in (25, 1):
            found = ids(every_page(caller, f"matches/?{query}&limit={limit}"))
            assert [names[key] for key in found] == expected.split(), query


@pytest.mark.parametrize(
    "query",
    [
        "status=done",
        "player=nobody",
        "opponent=cpu-god",
        "pool=x",
        "seats=5",
        "since=May",
        "open=x",
    ],
)
def test_an_unknown_filter_value_is_named(anyone, query):
    problem = refused(anyone.get(f"matches/?{query}"), 400, "invalid")

    assert [*problem["errors"]] == [query.partition("=")[0]]


def test_your_seat(anyone, ada, bo):
    ada.invite(bo)

    seats = [caller.read("matches/")["results"][0]["your_seat"] for caller in (ada, bo, anyone)]

    assert seats == [0, 1, None]
    refused(anyone.get("matches/", player="me"), 401, "unauthenticated")


def test_imports_are_listed_to_their_importer_alone(ada, bo):
    original = resigned_to_cpu(ada)
    copy = imported(bo, ada.see(original, "record/"))

    assert listed(bo) == [copy["id"], original["id"]]
    assert listed(bo, imported="true") == [copy["id"]]
    assert listed(bo, imported="false") == listed(ada) == [original["id"]]
    assert listed(bo, player="me") == listed(ada, imported="true") == []


@pytest.mark.parametrize("filters", [{}, {"player": "me"}, {"status": "finished"}], ids=str)
def test_paging_never_skips_or_repeats_while_new_matches_arrive(ada, clock, rng, filters):
    def another():
        return resigned_to_cpu(ada, visibility=rng.choice(["public", "private"]))

    def another_later():
        clock.jump(seconds=1)
        another()

    made = []
    # Pages end among matches of the same instant.
    for _ in range(3):
        made += [another() for _ in range(4)]
        clock.jump(milliseconds=1)

    found = every_page(ada, "matches/", between=another_later, limit=3, **filters)

    assert sorted(ids(found)) == sorted(ids(made))
    assert [match["created_at"] for match in found] == [m["created_at"] for m in made[::-1]]
