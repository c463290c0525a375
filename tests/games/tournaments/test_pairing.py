"""Whole tournaments on paper, with entrants coming and going. Nothing here needs Django."""

import random
from collections import Counter
from itertools import combinations
from typing import NamedTuple

import pytest

from games.tournaments import pairing, standings
from games.tournaments.standings import BYE, DESERTED, Result, Score

SIZES = range(2, 41)


class Round(NamedTuple):
    points: dict
    earlier: list
    pairs: list
    is_last: bool


class Evening(NamedTuple):
    scoring: str
    field: list
    rounds: list
    results: list
    away: set


def random_result(rng, pair):
    if len(pair) == 1:
        return Result(pair, [BYE])
    if rng.random() < 0.05:
        return Result(pair, [DESERTED, DESERTED])
    # Sixty-fourths add up exactly, and tie often.
    won, earned = rng.randint(0, 1), rng.randint(24, 40) / 64
    return Result(pair, [Score(won, earned), Score(1 - won, 1 - earned)])


def play(rng, size, format, churn):
    """In each break, `churn` is the chance that an entrant leaves, or comes back to a Swiss."""
    evening = Evening(rng.choice(["wins", "earned"]), list(range(size)), [], [], set())
    for rounds_left in reversed(range(rng.randint(1, 12) if format == "swiss" else 99)):
        table = standings.tally(evening.field, evening.results, evening.scoring)
        points = {row.entrant: row.points for row in table if row.entrant not in evening.away}
        earlier = [result.entrants for result in evening.results]
        if format == "swiss":
            pairs = pairing.swiss_round(points, earlier, is_last=not rounds_left)
        else:
            pairs = pairing.round_robin_round(evening.field, points, earlier)
        assert bool(pairs) == pairing.any_yet_to_meet(points, earlier)
        if not pairs:
            break
        evening.rounds.append(Round(points, earlier, pairs, not rounds_left))
        evening.results.extend(random_result(rng, pair) for pair in pairs)
        movers = {entrant for entrant in evening.field if rng.random() < churn}
        returning = movers & evening.away if format == "swiss" else set()
        evening.away.update(movers)
        evening.away.difference_update(returning)
        if format == "swiss" and rng.random() < 3 * churn:
            evening.field.append(len(evening.field))
    return evening


def evenings_of(format, churn):
    rng = random.Random(1)
    return [play(rng, size, format, churn) for size in SIZES]


@pytest.fixture(scope="module")
def swiss():
    return [*evenings_of("swiss", 0), *evenings_of("swiss", 0.1), *evenings_of("swiss", 0.3)]


@pytest.fixture(scope="module")
def round_robins():
    return evenings_of("round_robin", 0.03)


def played_in(pairs):
    return Counter(entrant for pair in pairs if len(pair) == 2 for entrant in pair)


def byes_in(pairs):
    return Counter(pair[0] for pair in pairs if len(pair) == 1)


def every_pairing(entrants, met):
    if not entrants:
        yield []
        return
    one, *rest = entrants
    yield from ([(one,), *others] for others in every_pairing(rest, met))
    for other in rest:
        if {one, other} not in met:
            left = [entrant for entrant in rest if entrant != other]
            yield from ([(one, other), *others] for others in every_pairing(left, met))


def leaves_a_full_round(pairs, full_rounds):
    meetings = [set(pair) for pair in pairs if len(pair) == 2]
    return any(all(set(pair) not in meetings for pair in other) for other in full_rounds)


@pytest.mark.parametrize(("size", "length"), [(6, 4), (6, 5), (8, 7), (10, 6), (12, 8)])
def test_a_long_swiss_of_an_even_field_has_no_bye(size, length):
    for seed in range(40):
        rng, results = random.Random(seed), []
        for number in range(1, length + 1):
            table = standings.tally(rng.sample(range(size), size), results, "wins")
            points = {row.entrant: row.points for row in table}
            earlier = [result.entrants for result in results]
            pairs = pairing.swiss_round(points, earlier, is_last=number == length)
            assert [len(pair) for pair in pairs] == [2] * (size // 2)
            results += [random_result(rng, pair) for pair in pairs]


def test_a_round_is_paired_though_none_leaves_a_full_one():
    # One entrant has a single opponent left, and the others have millions of ways to be paired.
    earlier = [(0, other) for other in range(2, 24)]
    pairs = pairing.swiss_round(dict.fromkeys(range(24), 0.0), earlier, is_last=False)
    assert [len(pair) for pair in pairs] == [2] * 12


def test_everyone_who_is_playing_appears_once_in_a_round(swiss, round_robins):
    for evening in swiss + round_robins:
        for points, _, pairs, _ in evening.rounds:
            assert sorted(entrant for pair in pairs for entrant in pair) == sorted(points)


def test_nobody_meets_twice(swiss, round_robins):
    for evening in swiss + round_robins:
        meetings = [frozenset(pair) for pair, _ in evening.results if len(pair) == 2]
        assert len(meetings) == len(set(meetings))


def test_a_swiss_round_is_as_good_as_the_best_found_by_trying_them_all(swiss):
    small = [one for evening in swiss for one in evening.rounds if len(one.points) <= 9]
    assert len(small) > 100
    for points, earlier, pairs, is_last in small:
        steps = {entrant: round(score * 1000) for entrant, score in points.items()}

        def faults(pairs, steps=steps, earlier=earlier):
            resting = byes_in(pairs)
            return (
                len(resting),
                -sum(played_in(earlier)[entrant] for entrant in resting),
                sum(steps[entrant] for entrant in resting),
                sum((steps[pair[0]] - steps[pair[-1]]) ** 2 for pair in pairs),
            )

        met = [set(pair) for pair in earlier]
        possible = sorted(every_pairing(list(points), met), key=faults)
        full = [one for one in possible if len(byes_in(one)) <= 1 and not is_last]
        best = next((one for one in full if leaves_a_full_round(one, full)), possible[0])
        assert faults(pairs) == faults(best)
        assert leaves_a_full_round(pairs, full) == leaves_a_full_round(best, full)


def test_a_bye_goes_to_someone_who_has_played_the_most_while_the_field_has_room(swiss):
    # Whoever sits out, the rest can be paired while each has met under half of the others.
    roomy = [
        one
        for evening in swiss
        for number, one in enumerate(evening.rounds)
        if 2 * number + 4 <= len(one.points)
    ]
    assert len(roomy) > 100
    for points, earlier, pairs, _ in roomy:
        played = played_in(earlier)
        assert len(byes_in(pairs)) == len(points) % 2
        for entrant in byes_in(pairs):
            assert played[entrant] == max(played[other] for other in points)


def test_a_round_robin_has_every_pair_and_one_bye_each_if_the_field_is_odd():
    for evening in evenings_of("round_robin", 0):
        field, pairs = evening.field, [pair for pair, _ in evening.results]
        meetings = sorted(tuple(sorted(pair)) for pair in pairs if len(pair) == 2)
        assert meetings == list(combinations(field, 2))
        assert byes_in(pairs) == Counter(field if len(field) % 2 else [])
        assert len(evening.rounds) == pairing.round_robin_length(len(field))


def test_those_who_stay_in_a_round_robin_all_meet_within_its_length(round_robins):
    for evening in round_robins:
        met = {frozenset(pair) for pair, _ in evening.results}
        stayed = set(evening.field) - evening.away
        assert met >= set(map(frozenset, combinations(stayed, 2)))
        assert len(evening.rounds) <= pairing.round_robin_length(len(evening.field))


def test_standings_equal_a_tally_of_the_matches_alone(swiss, round_robins):
    for scoring, field, _, results, _ in swiss + round_robins:
        wins, earned, opposition, matches = Counter(), Counter(), Counter(), Counter()
        for pair, scores in results:
            for entrant, score in zip(pair, scores, strict=True):
                wins[entrant] += score.wins
                earned[entrant] += score.earned
        points, other = (wins, earned) if scoring == "wins" else (earned, wins)
        for one, two in (pair for pair, _ in results if len(pair) == 2):
            opposition.update({one: points[two], two: points[one]})
            matches.update([one, two])
        byes = byes_in([pair for pair, _ in results])
        merit = {each: (points[each], other[each], opposition[each]) for each in field}
        ranks = {each: 1 + sum(rival > merit[each] for rival in merit.values()) for each in field}

        assert standings.tally(field, results, scoring) == [
            (
                each,
                ranks[each],
                points[each],
                wins[each],
                earned[each],
                opposition[each],
                matches[each],
                wins[each] - byes[each],
                byes[each],
            )
            for each in sorted(field, key=ranks.get)
        ]


def test_equal_sums_share_a_rank_however_they_were_added_up():
    results = [
        Result(("a",), [Score(0, 0.1)]),
        Result(("a",), [Score(0, 0.2)]),
        Result(("b",), [Score(0, 0.3)]),
    ]
    assert [row.rank for row in standings.tally("abc", results, "earned")] == [1, 1, 3]


@pytest.mark.parametrize(
    ("won", "by_forfeit", "earned", "score"),
    [
        (True, False, 0.4, (1, 0.4)),
        (False, False, 0.6, (0, 0.6)),
        (True, True, 0.4, (1, 0.5)),
        (True, True, 0.7, (1, 0.7)),
        (False, True, 0.6, (0, 0)),
        (True, False, None, (1, 1)),
        (False, False, None, (0, 0)),
    ],
)
def test_what_a_match_is_worth(won, by_forfeit, earned, score):
    assert standings.score_of(won=won, by_forfeit=by_forfeit, earned=earned) == score


@pytest.mark.parametrize(("entrants", "rounds"), [(2, 1), (3, 3), (4, 3), (8, 3), (9, 4), (256, 8)])
def test_a_swiss_is_long_enough_for_its_field(entrants, rounds):
    assert pairing.swiss_length(entrants) == rounds
