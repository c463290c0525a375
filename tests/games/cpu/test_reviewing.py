from itertools import permutations
from math import exp
from random import Random
from statistics import fmean

import pytest

from games import cpu, engine
from games.cpu.arena import play_match
from games.cpu.earning import Loss, earnings
from games.cpu.levels import PLAYERS
from harness.matches import with_hidden_tiles_swapped
from tests.games.cpu.positions import play
from tests.games.cpu.reviews import deal_of, random_reviews

RESIGN = engine.Forfeit("resigned")


def played(*levels, seed=0):
    rules = engine.Rules.of(seats=len(levels))
    return play_match(rules, [PLAYERS[level] for level in levels], Random(seed), Random(-1))


def reviewed(match, actions=None, **options):
    return cpu.review(match.start, match.deals, actions or match.actions, **options)


def starting_with(names):
    first = [engine.parse_tile(name) for name in names.split()]
    return first + [tile for tile in engine.TILES if tile not in first]


def test_accuracy_ranks_the_levels_and_the_expert_is_faultless():
    reviews = [reviewed(played(*cpu.LEVELS, seed=seed)) for seed in range(15)]
    accuracy = [fmean(review.seats[seat].accuracy for review in reviews) for seat in range(4)]
    assert accuracy[0] < accuracy[1] < accuracy[2] < accuracy[3] == 100


def test_each_choice_points_at_its_action_and_agrees_with_the_hint():
    match = played("easy", "medium")
    pauses = []
    review = reviewed(match, pause=lambda: pauses.append(None))
    steps = [step for step in engine.replay(match.start, match.deals, match.actions) if step.action]
    assert len(pauses) == len(review.choices) > 10
    for choice in review.choices:
        assert match.actions[choice.index] == (choice.seat, choice.played)
        chances = dict(cpu.hint(engine.view(steps[choice.index].before, choice.seat)))
        assert len(chances) > 1
        assert choice.win_chance == chances[choice.played]
        assert choice.loss == chances[choice.best] - choice.win_chance >= 0
        assert chances[choice.best] == max(chances.values())
    for seat in review.seats:
        judgements = [choice.judgement for choice in review.choices if choice.seat == seat.seat]
        assert seat.mistakes == judgements.count("mistake")
        assert seat.blunders == judgements.count("blunder")


def test_passing_up_a_win_is_a_blunder_and_one_tile_for_two_like_ends_is_no_choice():
    start = engine.new_match(engine.Rules(tiles_each=4, target=3))
    deal = starting_with("0-0 1-2 0-4 4-5  0-1 2-4 3-3 6-6")
    moves = play("0-0"), play("0-1"), play("1-2"), play("2-4"), play("4-5")
    actions = [engine.Action(turn % 2, move) for turn, move in enumerate(moves)]
    *earlier, last = cpu.review(start, [deal], actions).choices
    assert [choice.index for choice in earlier] == [2]
    assert (last.played, last.best.tile) == (play("4-5", "right"), engine.Tile(0, 4))
    assert last.judgement == "blunder"
    assert last.win_chance + last.loss == pytest.approx(1)


def test_a_choice_is_judged_the_same_whatever_the_hidden_tiles_were():
    start = engine.new_match()._replace(hand_number=1, last_hand_winner=0)
    dealt, _ = engine.deal(start, Random(1).sample(engine.TILES, 28))
    twin = with_hidden_tiles_swapped(Random(2), dealt, 0)
    lead = [engine.Action(0, engine.legal_moves(dealt)[0])]
    (choice,) = cpu.review(start, [deal_of(dealt)], lead).choices
    assert cpu.review(start, [deal_of(twin)], lead).choices == [choice]


def test_a_win_with_no_choice_in_it_is_all_luck():
    start = engine.new_match(engine.Rules(target=2))
    review = cpu.review(start, [engine.TILES], [engine.Action(0, play("0-0"))])
    assert [(seat.earned, seat.luck) for seat in review.seats] == [(0.5, 0.5), (0.5, -0.5)]


def test_a_forfeit_before_any_move_leaves_nothing_to_judge():
    review = cpu.review(engine.new_match(), [engine.TILES], [engine.Action(1, RESIGN)])
    assert [(seat.choices, seat.earned, seat.luck) for seat in review.seats] == [(0, 0.5, 0)] * 2


def test_a_stand_ins_moves_are_not_the_players():
    match = played("easy", "easy", "easy")
    actions = [*match.actions[:40], engine.Action(1, RESIGN), *match.actions[40:]]
    whole, cut = reviewed(match), reviewed(match, actions)
    assert any(choice.seat == 1 and choice.index >= 40 for choice in whole.choices)
    assert cut.choices == [
        choice._replace(index=choice.index + (choice.index >= 40))
        for choice in whole.choices
        if choice.seat != 1 or choice.index < 40
    ]
    assert cut.seats[1] == reviewed(match, actions[:41]).seats[1]
    assert (cut.seats[0].lost, cut.seats[0].accuracy) == (
        whole.seats[0].lost,
        whole.seats[0].accuracy,
    )


def test_the_figures_of_any_match_add_up():
    met = set()
    for end, review in random_reviews(seed=8, matches=60):
        met.add((end.seats, bool(end.forfeits)))
        assert all(0 <= choice.loss <= 1 - choice.win_chance for choice in review.choices)
        assert sum(seat.earned for seat in review.seats) == pytest.approx(1)
        for number, seat in enumerate(review.seats):
            losses = [choice.loss for choice in review.choices if choice.seat == number]
            assert (seat.seat, seat.choices) == (number, len(losses))
            assert seat.lost == pytest.approx(sum(losses))
            assert 0 <= seat.accuracy <= 100
            assert 0 < seat.earned < 1
            assert 0 <= seat.result <= 1
            assert seat.luck == seat.result - seat.earned
        stayed = [seat for seat in review.seats if seat.seat not in end.forfeits]
        for one, other in permutations(stayed, 2):
            assert one.earned / other.earned == pytest.approx(exp(5 * (other.lost - one.lost)))
        if not end.forfeits:
            assert [seat.result for seat in review.seats] == [place == 1 for place in end.places]
            assert sum(seat.earned_unbounded for seat in review.seats) == pytest.approx(1)
    assert len(met) == 6


def test_what_is_averaged_is_not_cut_off():
    careless, careful = earnings([1, 0], [Loss(1, 0, 0.9), Loss(2, 1, 0.1)], {})
    assert (careless.earned_unbounded, careful.earned_unbounded) == pytest.approx((-0.3, 1.3))
    assert (careless.earned, careless.luck) == pytest.approx((0.018, 0.982), abs=1e-3)


@pytest.mark.parametrize("seats", [3, 4])
def test_the_next_seat_gains_most_from_a_loss(seats):
    figures = earnings([0] * (seats - 1) + [1], [Loss(1, seats - 1, 0.1)], {})
    following, *others, loser = (seat.earned_unbounded - 1 / seats for seat in figures)
    assert following > max(others) > 0
    assert loser == pytest.approx(-0.1)


def test_resigning_does_not_change_what_was_earned_so_far():
    match = played("medium", "medium")
    so_far = match.actions[:20]
    resigned = reviewed(match, [*so_far, engine.Action(0, RESIGN)])
    assert resigned.seats == [pytest.approx(seat) for seat in reviewed(match, so_far).seats]
    assert resigned.seats[0].earned != 0.5


def test_copied_moves_are_not_judged():
    match = played("easy", "easy")
    whole, later = reviewed(match), reviewed(match, copied=30)
    assert [] != later.choices == [choice for choice in whole.choices if choice.index >= 30]
    assert all(part.lost < every.lost for part, every in zip(later.seats, whole.seats, strict=True))
