"""Known deals, and moves made through the API, to set the scene for a browser."""

from games import engine
from harness.processes import eventually

# Seat 0 leads 4-4 and is answered with 1-4. After its 1-2, seat 1 draws and passes, and 2-4 then
# scores 2 on the left or 3 on the right. Both seats' next draws fit neither end.
LESSON = "4-4 1-2 2-4 0-3 0-5 3-5  1-4 5-5 5-6 6-6 0-6 3-6  0-0 1-1 3-3"
# Four seats that always take their first legal move lay 25 tiles, the most that four can.
LONG_LINE = (
    "4-4 2-5 3-6 2-2 2-6 1-1 3-5 5-6 2-3 6-6 5-5 0-0 1-6 1-4 "
    "1-3 2-4 0-5 3-4 0-6 4-5 0-4 0-1 4-6 1-2 0-2 3-3 0-3 1-5"
)
# Under `traditional`, first legal moves block this in 22. Seat 1 has more pips, but no double.
WON_ON_DOUBLES = (
    "1-1 2-5 6-6 0-0 0-1 5-5 1-2 5-6 4-6 2-2 2-3 4-4 0-5 1-4 "
    "3-6 1-3 1-6 3-3 0-4 0-3 2-4 4-5 3-5 2-6 0-6 3-4 1-5 0-2"
)


def deal(first_tiles):
    first = first_tiles.split()
    return first + [str(tile) for tile in engine.TILES if str(tile) not in first]


def move(player, match, choice=0):
    """Waits for the player's turn and makes one of its legal moves."""
    return player.do(match, "moves", player.see(match, wait=20)["you"]["legal_moves"][choice])


def start_lesson(me, rival, **settings):
    """The lesson deal, played to just before seat 0's 1-2."""
    match = me.invite(rival, deals=[deal(LESSON)], **settings)
    move(me, match)
    move(rival, match, choice=-1)
    return match


def play_a_hand(*accounts):
    """A match whose first hand has just ended, far from the target."""
    match = accounts[0].invite(*accounts[1:], rules={"target": 50})
    while not match["hand_result"]:
        match = move(accounts[match["turn"]], match)
    return match


def lose_the_answer(route):
    """Lets a request take effect, and then cuts its connection."""
    route.fetch()
    route.abort()


def hold(page, address, times=1):
    """Keeps requests from the server, in a list from which a test can answer or release them."""
    held = []
    page.route(address, lambda route: held.append(route), times=times)
    return held


def first_held(page, held, pause=20):
    """Playwright notes a request only while it is itself waiting."""
    return eventually(lambda: page.wait_for_timeout(pause) or held, pause=0)[0]
