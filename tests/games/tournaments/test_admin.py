from tests.operations.admin import results, text

TOURNAMENTS = "/admin/games/tournament/"
NAME = "<script>alert(1)</script> cup"


def test_an_operator_finds_a_tournament_and_cancels_it(operator, club, bo):
    event = club.start(bo, name=NAME, cpus=["easy"], visibility="unlisted")
    club.announce(name="Another")
    for term in ("CUP", event.id, "bjørn"):
        assert results(operator.get(TOURNAMENTS, {"q": term})) == {NAME}
    assert results(operator.get(TOURNAMENTS, {"q": "Ada"})) == {NAME, "Another"}

    page = f"{TOURNAMENTS}{event.id}/"
    shown = [text(operator.get(path)) for path in (TOURNAMENTS, f"{page}change/", f"{page}cancel/")]
    assert all("&lt;script&gt;alert(1)" in one and "<script>alert" not in one for one in shown)
    assert all(part in shown[1] for part in ("Bjørn", "cpu-easy", event.match_of(bo)["id"]))

    assert operator.post(f"{page}cancel/").status_code == 302
    assert (event.see()["status"], event.match_of(bo)["status"]) == ("cancelled", "active")
