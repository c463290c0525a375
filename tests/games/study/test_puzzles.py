"""Puzzles from a player's own mistakes, and from self-play."""

import pytest

from games.models import Puzzle, PuzzleTally
from games.study import limits
from games.study.services import puzzles
from harness.callers import PASSWORD, ok, refused
from harness.dumps import load_again
from harness.scenes import NO_SUCH_ID, TILES, played
from tests.games.database import nothing_changing, undone_afterwards


def next_for(caller):
    return caller.read("puzzles/next/")


def send(caller, puzzle, move):
    return caller.post(f"puzzles/{puzzle['id']}/answer/", move)


def answer(caller, puzzle, *, correctly):
    with undone_afterwards():
        moves = ok(send(caller, puzzle, puzzle["position"]["you"]["legal_moves"][0]))["moves"]
    verdict = ok(send(caller, puzzle, moves[0 if correctly else -1]))
    assert verdict["correct"] == correctly
    return verdict


@pytest.fixture
def match(ada, bo, catch_up, rng):
    finished = played(ada, bo, rng=rng, target=20)
    catch_up()
    return finished


def mistakes_in(caller, match, seat):
    choices = caller.see(match, "review/")["choices"]
    own = [c for c in choices if c["seat"] == seat and c["judgement"] in ("mistake", "blunder")]
    return sorted(own, key=lambda choice: -choice["loss"])


def test_a_guest_on_a_new_server_has_the_same_puzzle_until_they_answer(anyone):
    guest = anyone.guest()
    puzzle = next_for(guest)
    assert puzzle["source"] == "computer"
    assert next_for(guest) == puzzle
    position = puzzle["position"]
    for event in position["hand"]["history"]:
        if event["type"] == "drew":
            assert (event["tile"] is not None) == (event["seat"] == position["turn"])

    verdict = answer(guest, puzzle, correctly=True)

    assert (verdict["loss"], verdict["match_id"], verdict["seq"]) == (0, None, None)
    assert len(verdict["moves"]) == len(position["you"]["legal_moves"])
    assert next_for(guest)["id"] != puzzle["id"]


def test_own_mistakes_come_worst_first_and_then_the_computers(ada, match):
    mistakes = mistakes_in(ada, match, seat=0)
    assert len(mistakes) > 1
    for mistake in mistakes:
        puzzle = next_for(ada)
        assert puzzle["source"] == "own"
        assert puzzle["position"] == ada.see(match, f"positions/{mistake['seq']}/")["position"]
        verdict = answer(ada, puzzle, correctly=True)
        assert (verdict["match_id"], verdict["seq"]) == (match["id"], mistake["seq"])
        again = ok(send(ada, puzzle, mistake["played"]))
        assert (again["correct"], again["loss"]) == (False, mistake["loss"])
    assert next_for(ada)["source"] == "computer"


def test_a_failed_puzzle_comes_back_later_and_a_solved_one_never(ada):
    failed = next_for(ada)
    best = answer(ada, failed, correctly=False)["moves"][0]
    # Having been shown the answer, it is too late to give it.
    with nothing_changing():
        assert ok(send(ada, failed, best))["correct"]
    later = []
    for _ in range(13):
        later.append(next_for(ada))
        answer(ada, later[-1], correctly=True)
    assert later.index(failed) == puzzles.ANSWERS_BEFORE_A_RETRY
    assert len({puzzle["id"] for puzzle in later}) == len(later)


def test_the_computers_solved_puzzles_do_not_pile_up(ada, monkeypatch):
    monkeypatch.setattr(puzzles, "ANSWERS_KEPT", 2)
    for _ in range(4):
        answer(ada, next_for(ada), correctly=True)
    assert Puzzle.objects.count() == 2


def test_a_bad_answer_or_somebody_elses_changes_nothing(anyone, ada, bo):
    puzzle = next_for(ada)
    you = puzzle["position"]["you"]
    unheld = next(tile for tile in TILES if tile not in you["tiles"])
    with nothing_changing():
        refused(send(ada, puzzle, {"tile": unheld}), 422, "tile_not_held")
        refused(send(ada, puzzle, {"type": "pass"}), 422, "must_play")
        refused(send(ada, puzzle, {"tile": "9-9"}), 400, "invalid")
        refused(send(ada, {"id": NO_SUCH_ID}, you["legal_moves"][0]), 404, "not_found")
        refused(send(bo, puzzle, you["legal_moves"][0]), 404, "not_found")
        refused(anyone.get("puzzles/next/"), 401, "unauthenticated")


def test_mistakes_before_a_position_that_was_played_on_are_not_the_players(
    ada, cy, match, catch_up
):
    last = max(mistakes_in(ada, match, seat=0), key=lambda choice: choice["seq"])
    copy = cy.create(**{"from": {"match_id": match["id"], "seq": last["seq"]}})
    cy.do(copy, "moves", last["played"])
    cy.send(copy, "resign")
    catch_up()
    assert mistakes_in(cy, copy, seat=0) == [last]

    assert answer(cy, next_for(cy), correctly=True)["seq"] == last["seq"]
    assert next_for(cy)["source"] == "computer"


def test_the_same_mistake_made_again_is_set_once(ada, match, catch_up):
    mistakes = mistakes_in(ada, match, seat=0)
    copy = ada.create(**{"from": {"match_id": match["id"], "seq": mistakes[0]["seq"]}})
    ada.do(copy, "moves", mistakes[0]["played"])
    ada.send(copy, "resign")
    catch_up()

    seqs = [answer(ada, next_for(ada), correctly=True)["seq"] for _ in range(len(mistakes) + 1)]

    assert seqs == [*(mistake["seq"] for mistake in mistakes), None]


def test_the_latest_matchs_mistakes_go_before_an_unanswered_puzzle(
    ada, bo, match, catch_up, rng, clock
):
    unanswered = next_for(ada)
    clock.jump(seconds=1)
    latest = played(ada, bo, rng=rng, target=12)
    catch_up()
    assert next_for(ada) != unanswered

    for mistake in mistakes_in(ada, latest, seat=0):
        verdict = answer(ada, next_for(ada), correctly=True)
        assert (verdict["match_id"], verdict["seq"]) == (latest["id"], mistake["seq"])

    assert next_for(ada) == unanswered


def test_a_puzzle_that_gave_way_can_still_be_answered(ada, bo, catch_up, rng):
    on_screen = next_for(ada)
    played(ada, bo, rng=rng, target=12)
    catch_up()
    assert next_for(ada)["source"] == "own"
    answer(ada, on_screen, correctly=True)
    assert ada.read("puzzles/tally/")["solved"] == 1


def test_failed_puzzles_take_turns_with_new_ones(ada):
    ids = []
    for _ in range(12):
        puzzle = next_for(ada)
        answer(ada, puzzle, correctly=False)
        ids.append(puzzle["id"])
    assert [one in ids[:at] for at, one in enumerate(ids)] == [False] * 6 + [True, False] * 3


def test_the_tally_counts_first_answers_and_a_skip_ends_the_streak(ada, bo):
    def tally():
        return tuple(ada.read("puzzles/tally/").values())

    assert tally() == (0, 0, 0)
    for correctly in (True, True, False, True):
        puzzle = next_for(ada)
        best = answer(ada, puzzle, correctly=correctly)["moves"][0]
        with nothing_changing():
            ok(send(ada, puzzle, best))
            ok(ada.post(f"puzzles/{puzzle['id']}/skip/"), 204)
    assert tally() == (3, 1, 2)
    PuzzleTally.objects.all().delete()
    for _ in range(2):
        load_again()
        assert tally() == (3, 1, 2)

    skipped = next_for(ada)
    refused(bo.post(f"puzzles/{skipped['id']}/skip/"), 404, "not_found")
    ok(ada.post(f"puzzles/{skipped['id']}/skip/"), 204)

    assert tally() == (3, 0, 2)
    for _ in range(7):
        puzzle = next_for(ada)
        assert puzzle != skipped
        answer(ada, puzzle, correctly=True)


def test_a_guest_can_try_a_replays_mistake_and_nothing_is_counted(anyone, ada, bo, match):
    guest = anyone.guest()
    mistake = mistakes_in(ada, match, seat=1)[0]
    path = f"matches/{match['id']}/positions/{mistake['seq']}/answer/"
    private = played(ada, bo, visibility="private")
    running = ada.invite(bo)
    with nothing_changing():
        wrong, right = (ok(guest.post(path, mistake[name])) for name in ("played", "best"))
        refused(guest.post(path, {"type": "pass"}), 422, "must_play")
        refused(
            guest.post(path.replace(match["id"], private["id"]), mistake["best"]), 404, "not_found"
        )
        unfinished = path.replace(match["id"], running["id"])
        refused(ada.post(unfinished, mistake["best"]), 409, "match_not_finished")
    assert (wrong["correct"], wrong["loss"]) == (False, mistake["loss"])
    assert (right["correct"], right["loss"]) == (True, 0)


def test_puzzles_are_exported_and_erased_with_the_account(ada, bo, match, catch_up, rng):
    solved = next_for(ada)
    answer(ada, solved, correctly=True)
    exported = {puzzle["id"]: puzzle for puzzle in ada.read("me/export/")["puzzles"]}
    assert len(exported) == len(mistakes_in(ada, match, seat=0))
    assert exported[solved["id"]]["status"] == "solved"
    assert list(exported) == [*sorted(exported.keys() - {solved["id"]}), solved["id"]]
    played(ada, bo, rng=rng, target=15)

    ok(ada.request("DELETE", "me/", {"current_password": PASSWORD}), 204)
    catch_up()

    assert {str(puzzle.player_id) for puzzle in Puzzle.objects.all()} == {bo.player["id"]}


def test_past_the_rate_limit_no_puzzle_is_looked_for(ada, settings, monkeypatch):
    monkeypatch.setattr(limits, "POSITIONS", limits.POSITIONS._replace(limit=0))
    settings.RATE_LIMITS = True
    with nothing_changing():
        refused(ada.get("puzzles/next/"), 429, "rate_limited")
