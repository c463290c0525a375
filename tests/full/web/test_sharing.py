"""Short links and the embed, as a visitor follows them."""

import pytest
from playwright.sync_api import expect

from harness.callers import play_out
from harness.scenes import NO_SUCH_ID, won_by
from harness.tournaments import Event
from tests.full.web.scenes import move

CLIPBOARD = ["clipboard-read", "clipboard-write"]
NOTE_USE_OF_STORAGE = """Object.defineProperty(window, "localStorage", {
    get() { console.error("localStorage was used"); }
})"""


@pytest.fixture
def finished(sign_up):
    people = [sign_up(), sign_up()]
    match = play_out(people[0].invite(people[1], rules={"target": 25}), people)
    return people[0], people[0].see(match, "replay/")


def copied(visitor, button):
    visitor.button(button).click()
    visitor.sees("copied.")
    return visitor.page.evaluate("navigator.clipboard.readText()")


def framed(visitor, code, folder):
    """Shows `code` on a page of another origin."""
    (folder / "blog.html").write_text(code)
    visitor.page.goto((folder / "blog.html").as_uri())
    return visitor.page.frame_locator("iframe")


def test_a_profile_and_a_tournament_give_short_links_that_lead_back(visit, sign_up, service):
    me = sign_up("Bjørn")
    event = Event(me, name="<b>Club</b> night", visibility="unlisted")
    visitor = visit("nowhere", permissions=CLIPBOARD)
    name = me.username.replace("ø", "%C3%B8")

    for address, short in [
        (f"player/{name}", f"p/{name}"),
        (f"tournament/{event.id}", f"t/{event.id}"),
    ]:
        visitor.page.goto(f"{service.url}/{short}")
        visitor.page.wait_for_url(f"{service.url}/#/{address}")
        assert copied(visitor, "Copy link") == f"{service.url}/{short}"
    visitor.sees("<b>Club</b> night")
    visitor.page.go_back()
    visitor.sees("Match history")


def test_the_link_to_each_kind_of_position_opens_that_position(visit, finished):
    _, replay = finished
    assert len(replay["hands"]) > 1
    address = f"replay/{replay['match']['id']}"
    first_end = len(replay["hands"][0]["steps"])
    last = sum(len(hand["steps"]) + 1 for hand in replay["hands"]) - 1
    visitor = visit("nowhere", permissions=CLIPBOARD)

    for position in (first_end, first_end + 1, last):
        visitor.go(f"{address}/{position}")
        visitor.sees(f"{position} / {last}")
        visitor.page.goto(copied(visitor, "Copy link"))
        visitor.sees(f"{position} / {last}")


def test_without_a_clipboard_the_link_is_shown_to_copy_by_hand(visit, sign_up, service):
    me = sign_up()
    visitor = visit(f"player/{me.username}")
    visitor.page.evaluate("delete Navigator.prototype.clipboard")

    visitor.button("Copy link").click()

    box = visitor.page.get_by_role("dialog").get_by_role("textbox")
    expect(box).to_have_value(f"{service.url}/p/{me.username}")
    expect(box).to_be_focused()


def test_a_private_match_opens_for_its_player_but_not_in_an_embed(visit, sign_up, service):
    me = sign_up()
    match = won_by(me, sign_up(), visibility="private")
    owner = visit("nowhere", me)
    owner.page.goto(f"{service.url}/m/{match['id']}/1")
    owner.sees("You won the match")
    expect(owner.button("Copy embed code")).to_have_count(0)

    def embedded(match_id):
        owner.page.goto(f"{service.url}/embed/{match_id}")
        owner.sees("This match is private, or does not exist.")
        return owner.page.content().replace(match_id, "ID")

    assert embedded(match["id"]) == embedded(NO_SUCH_ID)
    owner.expect_logged("404")


def test_the_embed_code_shows_the_replay_on_another_site(visit, finished, tmp_path):
    me, replay = finished
    visitor = visit(f"replay/{replay['match']['id']}/2", me, permissions=CLIPBOARD)
    steps = replay["hands"][0]["steps"]

    frame = framed(visitor, copied(visitor, "Copy embed code"), tmp_path)

    frame.get_by_role("button", name="Next move").click()
    tiles = ", ".join(f"{left}-{right}" for left, right in steps[2]["line"])
    expect(frame.get_by_role("img", name="The line")).to_have_accessible_name(
        f"The line, from left to right: {tiles}"
    )
    with visitor.page.context.expect_page() as opened:
        frame.get_by_role("link", name="Open in Bergen").click()
    opened.value.wait_for_url(f"**/#/replay/*/move-{steps[3]['seq']}")


def test_an_embed_follows_a_match_as_a_stranger_even_for_one_who_sits_in_it(
    visit, sign_up, service
):
    me, rival = sign_up(), sign_up()
    match = me.create(opponents=[{"kind": "open"}], visibility="unlisted")
    address, requests = f"{service.url}/embed/{match['id']}", []
    player, stranger = visit("nowhere", me), visit("nowhere")
    for visitor in (player, stranger):
        visitor.page.add_init_script(NOTE_USE_OF_STORAGE)
        visitor.page.goto(address)
        visitor.sees("waiting for its players")
    player.page.on("request", lambda request: requests.append(request))

    turn = rival.do(match, "join")["turn"]
    lead = move([me, rival][turn], match)["hand"]["history"][0]["tile"]

    for visitor in (player, stranger):
        visitor.sees(f"led {lead}")
    assert player.page.aria_snapshot() == stranger.page.aria_snapshot()
    expect(player.page.locator(".seats .tile")).to_have_count(0)
    player.expect_accessible()

    rival.do(match, "resign")
    player.sees(f"{me.username} won the match")
    player.button("Replay").click()
    player.sees("Hand 1 is dealt")
    player.expect_accessible()
    assert any("/replay/" in request.url for request in requests)
    assert not any("authorization" in request.headers for request in requests)
