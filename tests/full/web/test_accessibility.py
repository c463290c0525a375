"""axe-core on every page. One that needs a scene of its own calls `expect_accessible` there."""

from harness.callers import PASSWORD, play_out

# Each address, with some text that shows that the page has been drawn.
PAGES = {
    "": "Recently finished",
    "news": "Your match against",
    "how-to-play": "Count the suits",
    "leaderboards": "Leaderboards",
    "log-in": "Create an account",
    "sign-up": "I have an account",
    "delete-account": "You are logged in as",
    "player/{name}": "Match history",
    "invite/{name}": "Set up a match",
    "match/{waiting}": "Waiting for players",
    "match/{active}": "Hand 1 is dealt",
    "match/{finished}": "won the match",
    "replay/{finished}/3": "Earned",
    "nowhere": "No such page",
}
MAKE_OPERATOR = (
    "from players.models import Player; Player.objects.filter(pk={!r}).update(is_staff=True)"
)


def test_no_page_has_a_serious_fault_or_is_wider_than_a_small_phone(visit, sign_up):
    me, rival = sign_up(), sign_up()
    blanks = {
        "name": me.username,
        "finished": play_out(me.invite(rival, rules={"target": 4}), [me, rival])["id"],
        "waiting": me.create(opponents=[{"kind": "open"}], visibility="unlisted")["id"],
        "active": me.invite(rival, turn_seconds=600)["id"],
    }
    visitor = visit("nowhere", me)
    for address, text in PAGES.items():
        visitor.go(address.format(**blanks))
        visitor.page.locator("main:not([inert])").get_by_text(text).first.wait_for()
        visitor.expect_accessible()


def test_the_admin_has_no_serious_fault(visit, sign_up, service):
    operator = sign_up()
    match = operator.invite(sign_up())
    service.output_of("shell", "-c", MAKE_OPERATOR.format(operator.player["id"]))
    visitor = visit("nowhere")
    visitor.page.goto(f"{service.url}/admin/players/player/?q={operator.username}")
    visitor.submit_credentials(operator.username, PASSWORD, "Log in")
    visitor.page.wait_for_url("**/admin/players/player/?q=*")
    visitor.expect_accessible()
    visitor.page.goto(f"{service.url}/admin/games/match/{match['id']}/change/")
    visitor.expect_accessible()
