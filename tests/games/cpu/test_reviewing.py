from random import Random
from statistics import fmean

import pytest

from games import cpu, engine
from games.cpu.arena import play_match
from games.cpu.levels import PLAYERS
from harness.matches import random_rules, random_steps, with_hidden_tiles_swapped
from tests.games.cpu.positions import play

RESIGN = engine.Forfeit("resigned")


def played(*levels, seed=0):
    rules = engine.Rules.of(seats=len(levels))
    return play_match(rules, [PLAYERS[level] for level in levels], Random(seed), Random(-1))


def reviewed(match, actions=None, **options):
    return cpu.review(match.start, match.deals, actions or match.actions, **options)


def deal_of(state):
    return [tile for tiles in (*state.seat_tiles, state.boneyard) for tile in tiles]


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
    assert review == ([(0, 100, 0, 0, 0.5), (1, 100, 0, 0, -0.5)], [])


def test_luck_and_choices_add_up_to_the_result():
    match = played("expert", "easy", seed=3)
    review = reviewed(match)
    given_away = sum(choice.loss for choice in review.choices)
    assert given_away > 0
    assert 0.5 + given_away + review.seats[0].luck == pytest.approx(2 - match.places[0])
    assert review.seats[1].luck == pytest.approx(-review.seats[0].luck)


def test_a_forfeit_before_any_move_leaves_nothing_to_judge():
    review = cpu.review(engine.new_match(), [engine.TILES], [engine.Action(1, RESIGN)])
    assert review == ([(0, 100, 0, 0, 0), (1, 100, 0, 0, 0)], [])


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
    assert cut.seats[0] == whole.seats[0]


def test_any_match_can_be_reviewed():
    rng = Random(8)
    for _ in range(40):
        start = engine.new_match(random_rules(rng), seats=rng.choice(engine.SEAT_COUNTS))
        steps = list(random_steps(rng, start, forfeit_chance=0.01))
        deals = [deal_of(step.after) for step in steps if not step.action]
        review = cpu.review(start, deals, [step.action for step in steps if step.action])
        assert [seat.seat for seat in review.seats] == list(range(start.seats))
        assert all(0 <= seat.accuracy <= 100 for seat in review.seats)
        assert all(0 <= choice.loss <= 1 - choice.win_chance for choice in review.choices)


def earned(match, actions=None):
    luck = [seat.luck for seat in reviewed(match, actions).seats]
    return cpu.earned(match.start, match.deals, actions or match.actions, luck)


@pytest.mark.parametrize("seed", range(5))
def test_earned_is_a_half_less_own_losses_plus_the_opponents_within_0_to_1(seed):
    match = played("expert", "easy" if seed else "medium", seed=seed)
    given_away = sum(choice.loss for choice in reviewed(match).choices)
    expected = [min(0.5 + given_away, 1), max(0.5 - given_away, 0)]
    assert earned(match) == pytest.approx(expected)


def test_resigning_does_not_change_what_was_earned_so_far():
    match = played("medium", "medium")
    so_far = match.actions[:20]
    assert earned(match, [*so_far, engine.Action(0, RESIGN)]) == earned(match, so_far)
    assert 0 < earned(match, so_far)[0] < 1
