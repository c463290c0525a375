"""The feed of public records."""

from games.history.services import feed
from games.history.services import feed as pages
from harness.callers import refused
from harness.scenes import OPEN, every_page, ids, imported, played, resigned_to_cpu, won_by


def test_a_reader_gets_each_result_once_oldest_first(anyone, ada, clock, monkeypatch):
    monkeypatch.setattr(feed, "MAX_LIMIT", 2)
    slow, made = ada.create(), []
    for _ in range(5):
        clock.jump(seconds=1)
        made.append(resigned_to_cpu(ada))

    assert every_page(anyone, "records/", limit=2) == [ada.see(one, "record/") for one in made]

    cursor = anyone.read("records/")["cursor"]
    assert anyone.read("records/", after=cursor) == {"results": [], "next": None, "cursor": cursor}
    clock.jump(hours=-1)
    ada.do(slow, "resign")
    assert ids(anyone.read("records/", after=cursor)["results"]) == [slow["id"]]


def test_a_page_ends_where_its_matches_grow_too_long(anyone, ada, bo, clock, monkeypatch):
    made = []
    for is_long in (False, False, False, True, False):
        clock.jump(seconds=1)
        made.append(played(ada, bo, target=8) if is_long else won_by(ada, bo, rated=False))
    monkeypatch.setattr(pages, "MOST_PAGE_EVENTS", 2 * made[0]["version"])

    page, found = {"next": "records/?limit=100"}, []
    while page["next"]:
        page = anyone.read(page["next"])
        found.append(ids(page["results"]))

    assert found == [ids(made[:2]), *([one["id"]] for one in made[2:])]


def test_a_filtered_reader_is_led_past_what_is_left_out(anyone, ada, clock, monkeypatch):
    monkeypatch.setattr(feed, "MAX_LIMIT", 1)
    made = []
    for is_rated in (False, False, False, True, False):
        clock.jump(seconds=1)
        made.append(resigned_to_cpu(ada, rated=is_rated))

    assert ids(every_page(anyone, "records/", rated=True)) == [made[3]["id"]]
    assert anyone.read("records/", rated=True)["cursor"] == anyone.read("records/")["cursor"]


def test_what_is_not_a_public_result_leaves_no_trace(ada):
    record = ada.see(resigned_to_cpu(ada), "record/")
    before = ada.read("records/")

    for visibility in ("private", "unlisted"):
        resigned_to_cpu(ada, visibility=visibility)
    imported(ada, record)
    ada.do(ada.create(opponents=[OPEN]), "leave")
    ada.create()

    assert ada.read("records/") == before
    later = resigned_to_cpu(ada)
    assert ids(ada.read("records/", after=before["cursor"])["results"]) == [later["id"]]


def test_a_cursor_that_the_feed_never_gave_is_refused(anyone):
    assert [*refused(anyone.get("records/", after="-1"), 400, "invalid")["errors"]] == ["after"]
