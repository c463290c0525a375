"""Beginning and ending rounds. `next_round_at` says that one is due, until all of it is dealt."""

import random
from datetime import timedelta
from uuid import UUID

from bergen_core.times import now
from games.models import Entrant, Pairing, Tournament
from games.tournaments import pairing, selectors, standings
from games.tournaments.pairing import Pair
from games.tournaments.services import dealing, entering
from games.tournaments.services.changes import attend_to_each, locked_tournament
from players.models import Player

# To a transaction, which holds its players' locks, and on SQLite keeps every move waiting.
MATCHES_AT_ONCE = 8


def deal_due_rounds() -> None:
    due = Tournament.objects.filter(next_round_at__lte=now()).order_by("next_round_at")
    attend_to_each(due.values_list("pk", flat=True), deal_if_due)


def deal_if_due(tournament_id: UUID, by: Player | None = None) -> None:
    """Safe to repeat, to run twice at once, and to take up again after a crash."""
    while True:
        with locked_tournament(tournament_id, by) as tournament:
            if tournament.next_round_at is None or tournament.next_round_at > now():
                return
            if selectors.upcoming_pairings(tournament).exists():
                _deal_some(tournament)
            else:
                _pair(tournament)


def end_if_counted(tournament: Tournament) -> None:
    """Once the round's last score is in, start the break or finish the tournament."""
    is_in_a_round = tournament.status == "active" and tournament.next_round_at is None
    if not is_in_a_round or tournament.pairings.filter(scores=None).exists():
        return
    playing = _playing(tournament)
    was_last = tournament.format == "swiss" and tournament.round == tournament.rounds
    if was_last or not pairing.any_yet_to_meet(playing, _pairs_so_far(tournament)):
        _finish(tournament, playing)
        return
    tournament.next_round_at = now() + timedelta(seconds=tournament.break_seconds)
    # A round robin goes on until every pair has met, even if a round had to be made up.
    tournament.rounds = max(tournament.rounds or 0, tournament.round + 1)


def _finish(tournament: Tournament, playing: dict[UUID, Entrant]) -> None:
    """What is left of a round robin's schedule has no match, and is a bye for all who stayed."""
    if tournament.format == "round_robin" and playing:
        while tournament.round < (tournament.rounds or 0):
            _store_round(tournament, [[entrant] for entrant in playing.values()])
            tournament.round += 1
    tournament.finish()


def _pair(tournament: Tournament) -> None:
    is_first_round = tournament.round == 0
    if is_first_round:
        entering.forget_unpaired_leavers(tournament)
    playing = _playing(tournament)
    pairs = _next_pairs(tournament, playing)
    if not pairs:
        tournament.next_round_at = None
        if is_first_round:
            tournament.cancel("too_few")
        else:
            _finish(tournament, playing)
        return
    if tournament.rounds is None:
        length = (
            pairing.swiss_length if tournament.format == "swiss" else pairing.round_robin_length
        )
        tournament.rounds = length(len(playing))
    _store_round(tournament, [[playing[entrant] for entrant in pair] for pair in pairs])


def _store_round(tournament: Tournament, boards: list[list[Entrant]]) -> None:
    Pairing.objects.bulk_create(
        _new_pairing(tournament, board, entrants) for board, entrants in enumerate(boards, 1)
    )


def _next_pairs(tournament: Tournament, playing: dict[UUID, Entrant]) -> list[Pair[UUID]]:
    earlier = _pairs_so_far(tournament)
    if tournament.format == "round_robin":
        field = sorted(tournament.entrants.values_list("pk", flat=True))
        return pairing.round_robin_round(field, playing, earlier)
    points = {row.entrant: row.points for row in selectors.tally_of(tournament)}
    # Equals are drawn by lot, so nobody can choose an opponent by when they enter.
    drawn = random.sample(list(playing), len(playing))
    is_last = tournament.round + 1 == tournament.rounds
    return pairing.swiss_round({one: points[one] for one in drawn}, earlier, is_last=is_last)


def _new_pairing(tournament: Tournament, board: int, entrants: list[Entrant]) -> Pairing:
    # As in any match against the computer, the person has seat 0.
    first, *others = sorted(entrants, key=lambda entrant: entrant.player_id is None)
    return Pairing(
        tournament=tournament,
        round=tournament.round + 1,
        board=board,
        first=first,
        second=others[0] if others else None,
        scores=None if others else [list(standings.BYE)],
    )


def _deal_some(tournament: Tournament) -> None:
    undealt = selectors.upcoming_pairings(tournament).filter(match=None, second__isnull=False)
    batch = undealt.select_related("first", "second").order_by("board")[:MATCHES_AT_ONCE]
    dealing.deal(tournament, list(batch))
    if not undealt.exists():
        tournament.round += 1
        tournament.next_round_at = None
        if tournament.status == "waiting":
            tournament.status = "active"


def _playing(tournament: Tournament) -> dict[UUID, Entrant]:
    entering.withdraw_those_gone(tournament)
    return tournament.entrants.exclude(selectors.IS_WITHDRAWN).in_bulk()


def _pairs_so_far(tournament: Tournament) -> list[Pair[UUID]]:
    return [earlier.entrant_ids for earlier in tournament.pairings.all()]
