from html.parser import HTMLParser
from urllib.parse import quote

import pytest

from harness.callers import PASSWORD, ok
from harness.scenes import NO_SUCH_ID, OPEN, cpu, invited, played, won_by
from harness.tournaments import Event
from players.models import Player, Rating

SITE = "http://testserver"
MARKUP = """"><script>alert('x')</script><meta a='&amp;"""


class Page(HTMLParser):
    """A short link, as a chat's crawler reads it."""

    def __init__(self, caller, path, **headers):
        super().__init__()
        self.elements, self.tags, self.words = [], {}, []
        self.response = caller.get(f"{SITE}{path}", headers)
        assert self.response.status_code == 200
        self.feed(self.response.text)
        self.title, self.description = self.tags["og:title"], self.tags["og:description"]

    def handle_starttag(self, tag, attrs):
        found = dict(attrs)
        self.elements.append((tag, *found))
        if tag == "meta":
            self.tags[found.get("property") or found.get("name")] = found.get("content")
        elif tag == "a":
            self.destination = found["href"]

    def handle_data(self, data):
        self.words.append(data)


def test_an_invitation_says_who_invites_you_and_to_what(anyone, ada, bo):
    match = ada.create(opponents=[invited(bo), OPEN], turn_seconds=120)

    page = Page(anyone, f"/m/{match['id']}")

    assert page.title == "Ada invites you to play Bergen"
    assert page.description == (
        "A rated match of dominoes for 3, to 15 points. You have 2 minutes for each move. "
        "A seat is kept for Bjørn."
    )
    assert page.destination == f"/#/match/{match['id']}"
    assert anyone.get(page.tags["og:image"]).headers["Content-Type"] == "image/png"
    ada.do(match, "leave")
    assert Page(anyone, f"/m/{match['id']}").description == "This match of Bergen was cancelled."


def test_a_running_match_has_a_new_picture_for_each_position(anyone, ada):
    match = ada.create(opponents=[cpu("hard")])

    page = Page(anyone, f"/m/{match['id']}")

    assert page.title == "Ada v Computer (hard)"
    assert page.description.startswith("Ada 0, Computer (hard) 0. Watch this match")
    assert page.tags["og:image"].endswith(f"/picture/?seq={match['version'] + 1}")
    assert Page(anyone, f"/m/{match['id']}/2").destination == f"/#/match/{match['id']}"


def test_a_replay_gives_its_result_and_a_position_does_not(anyone, ada, bo):
    match = played(ada, bo, target=5)
    first, second = match["result"]["scores"]
    winner = match["seats"][match["result"]["winner"]]["username"]
    seq = anyone.see(match, "replay/")["hands"][0]["steps"][0]["seq"]

    whole, position = (Page(anyone, f"/m/{match['id']}{end}") for end in ("", f"/{seq}"))

    assert whole.description.startswith(f"Ada {first}, Bjørn {second}. {winner} won. Replay")
    assert whole.destination == f"/#/replay/{match['id']}"
    assert position.description == "Ada 0, Bjørn 0. A position from a match of Bergen to 5 points."
    assert position.destination == f"/#/replay/{match['id']}/move-{seq}"
    assert position.tags["og:image"] == f"{SITE}/api/v1/matches/{match['id']}/picture/?seq={seq}"
    assert Page(anyone, f"/m/{match['id']}/9999").tags["og:image"] == whole.tags["og:image"]


def test_it_follows_a_rename_and_a_deletion(anyone, ada, bo):
    path = f"/m/{won_by(ada, bo)['id']}"
    ok(ada.request("PATCH", "me/", {"username": "Adele", "current_password": PASSWORD}))
    ok(bo.request("DELETE", "me/", {"current_password": PASSWORD}), 204)

    assert Page(anyone, path).description.startswith("Adele 0, Former player 0. Adele won by forf")
    assert Page(anyone, "/p/Bjørn").title == Page(anyone, "/p/Ada").title == "Bergen"


@pytest.mark.parametrize("status", ["waiting", "active", "finished"])
def test_a_private_match_is_no_different_from_none_even_to_its_owner(anyone, ada, bo, status):
    match = ada.create(opponents=[invited(bo)], visibility="private")
    for action in ["join", "resign"][: ["waiting", "active", "finished"].index(status)]:
        bo.do(match, action)

    def answer(caller, path, match_id):
        response = caller.get(SITE + path.format(match_id))
        return response.status_code, response.headers, response.text.replace(match_id, "ID")

    for path in ("/m/{}", "/m/{}/3"):
        absent = answer(anyone, path, NO_SUCH_ID)
        assert answer(anyone, path, match["id"]) == answer(ada, path, match["id"]) == absent
    assert Page(ada, f"/m/{match['id']}").destination == f"/#/match/{match['id']}"
    assert Page(ada, f"/m/{match['id']}/3").destination == f"/#/replay/{match['id']}/move-3"


def test_a_profile_counts_public_matches_alone(anyone, ada, bo):
    won_by(bo, ada, rated=False)
    before = Page(bo, "/p/BJØRN")
    for visibility in ("private", "unlisted"):
        won_by(bo, ada, visibility=visibility)

    assert Page(bo, "/p/BJØRN").response.text == before.response.text
    assert (before.title, before.destination) == ("Bjørn plays Bergen", "/#/player/BJ%C3%98RN")
    assert before.description.startswith("Won 1 of 1 match. ")
    assert anyone.get(before.tags["og:image"]).headers["Content-Type"] == "image/png"


def test_a_profile_gives_a_rating_once_it_has_settled(anyone, ada):
    rating = {"player": Player.objects.get(), "mu": 1612, "sigma": 50}
    Rating.objects.create(pool="cpu", matches=1, **rating)
    assert "Rated" not in Page(anyone, "/p/Ada").description

    Rating.objects.create(pool="duel", matches=40, **rating)
    shown = ada.read("players/Ada/")["ratings"]["duel"]["rating"]
    assert Page(anyone, "/p/Ada").description.startswith(f"Rated {shown} in duels. ")


def test_a_tournament_says_what_it_is_and_how_far_it_has_come(anyone, ada, bo, cy):
    event = Event(ada, format="round_robin").enter(bo, cy)

    page = Page(anyone, f"/t/{event.id}")

    assert (page.title, page.destination) == ("Club night", f"/#/tournament/{event.id}")
    assert page.description == (
        "A round robin of Bergen, the dominoes game, with matches to 2. "
        "It is open to enter, and has 2 entrants so far."
    )
    assert "under way" in Page(anyone, f"/t/{event.start().id}").description


def test_search_engines_may_list_only_what_is_public(anyone, ada, bo):
    for visibility, robots in [("public", None), ("unlisted", "noindex")]:
        match, event = won_by(ada, bo, visibility=visibility), Event(ada, visibility=visibility)
        for path in (f"/m/{match['id']}", f"/t/{event.id}"):
            assert Page(anyone, path).tags.get("robots") == robots


def test_a_name_stays_text_in_every_tag(anyone, ada, bo):
    match, event = ada.create(opponents=[invited(bo)]), Event(ada, name=MARKUP)
    finished, usual = won_by(ada, bo), Page(anyone, "/p/Ada").elements
    # No username may hold markup, but the page must not depend on that.
    Player.objects.filter(username="Ada").update(username=MARKUP[:30])

    for path in (f"/m/{match['id']}", f"/m/{finished['id']}", "/p/Ada", f"/t/{event.id}"):
        page = Page(anyone, path)
        assert page.elements == usual
        assert MARKUP[:30] in page.title
        assert page.words.count(page.title) == 2
    assert Page(anyone, f"/t/{event.id}").title == MARKUP


@pytest.mark.parametrize(("kind", "name"), [("m", "match"), ("p", "player"), ("t", "tournament")])
def test_a_mangled_link_leads_only_to_the_web_table(anyone, kind, name):
    usual = Page(anyone, f"/{kind}/{NO_SUCH_ID}")
    for text in (NO_SUCH_ID[:20], "\"><img src=x>'", "\\\\example.org", "\0", "é" * 300):
        page = Page(anyone, f"/{kind}/{quote(text, safe='')}")
        assert (page.elements, page.title) == (usual.elements, "Bergen")
        assert page.destination == f"/#/{name}/{quote(text, safe='')}"


def test_a_link_survives_what_chats_add_to_it(anyone, ada):
    match = ada.create(opponents=[OPEN])

    page = Page(anyone, f"/m/{match['id'].upper()}/?fbclid=x", Authorization="Bearer stale")

    assert page.title == "Ada invites you to play Bergen"
    assert "fbclid" not in page.response.text


def test_links_begin_with_the_public_url(anyone, bo, settings):
    settings.PUBLIC_URL = "https://bergen.example"

    page = Page(anyone, "/p/Bjørn")

    assert page.tags["og:url"] == "https://bergen.example/p/Bj%C3%B8rn"
    assert page.tags["og:image"] == "https://bergen.example/cover.png"
    assert "Set-Cookie" not in page.response.headers


def test_the_embed_alone_can_be_framed_and_is_one_page_for_every_match(anyone, ada, bo):
    def may_be_framed(path):
        headers = ada.get(f"{SITE}{path}").headers
        is_allowed = "frame-ancestors" not in headers["Content-Security-Policy"]
        assert is_allowed == ("X-Frame-Options" not in headers)
        return is_allowed

    public, private = (won_by(ada, bo, visibility=kind)["id"] for kind in ("public", "private"))
    pages = {ada.get(f"{SITE}/embed/{key}").text for key in (public, private, NO_SUCH_ID)}

    assert len(pages) == 1
    assert may_be_framed(f"/embed/{public}")
    others = ["/", "/docs/", "/admin/login/", "/oauth/authorize/", f"/m/{public}", "/embed/a/b"]
    assert not any(map(may_be_framed, others))
