"""Reading tournaments, their rounds and their standings."""

from collections import Counter
from collections.abc import Collection, Hashable, Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple
from uuid import UUID

from django.db.models import Case, Count, Exists, OuterRef, Q, QuerySet, Subquery, UUIDField, When
from django.utils.translation import gettext as _

from bergen_core.api.pagination import Key, Slice, newest_first
from bergen_core.api.problems import Problem
from bergen_core.realtime.topics import TopicKind
from games import cpu
from games.models import Entrant, Pairing, Tournament
from games.models.club import clubs_of
from games.tournaments.standings import Result, Score, Standing, tally
from players.models import Player

# A closed account counts at once, though storing its withdrawal may have been cut short.
IS_WITHDRAWN = Q(withdrawn=True) | Q(player__is_active=False)
BY_BANNED = Q(organiser__is_active=False, organiser__username__isnull=False)
# What may have been made only for its name to be read.
_IS_SHUNNED = BY_BANNED | Q(cancel_reason__in=["operator", "account_closed"], round=0)
WAS_PAIRED = Q(Exists(Pairing.objects.filter(first=OuterRef("pk")))) | Q(
    Exists(Pairing.objects.filter(second=OuterRef("pk")))
)


class Participation(NamedTuple):
    """One player's part in a tournament. Their match or their bye is in the latest round."""

    withdrawn: bool
    match_id: UUID | None
    bye: bool


class Overview(NamedTuple):
    tournament: Tournament
    entrant_count: int
    viewer: Participation | None


class EntrantRow(NamedTuple):
    """Far quicker to read than an entrant with its player, and a page may show hundreds."""

    id: UUID
    player_id: UUID | None
    username: str | None
    level: cpu.Level | None
    withdrawn: bool


class TournamentFilters(NamedTuple):
    statuses: Collection[str] = ()
    player: Player | None = None
    organiser: Player | None = None
    club: UUID | None = None


def load(tournament_id: UUID) -> Tournament:
    """For the house."""
    return _one_of(Tournament.objects.filter(pk=tournament_id))


def load_for(viewer: Player | None, tournament_id: UUID) -> Tournament:
    return _one_of(Tournament.objects.filter(visible_to(viewer), pk=tournament_id))


def visible_to(viewer: Player | None) -> Q:
    """A closed club's is for its members, and for whoever has a part in it and was not removed."""
    condition = Q(club=None) | Q(club__open=True)
    if viewer:
        entries = Entrant.objects.filter(Q(withdrawn=False) | WAS_PAIRED, player=viewer)
        is_entrant = Q(pk__in=entries.values("tournament"))
        is_entrant &= ~Q(club__in=clubs_of(viewer, removed=True))
        condition |= Q(club__in=clubs_of(viewer)) | is_entrant
    return condition


def listed(
    viewer: Player | None, filters: TournamentFilters, limit: int, cursor: Key | None
) -> Slice[Tournament]:
    """One page of the public tournaments and those of the viewer and their clubs, newest first."""
    condition = Q(visibility="public") & ~_IS_SHUNNED
    if viewer:
        condition |= involving(viewer) | Q(club__in=clubs_of(viewer))
    condition &= visible_to(viewer)
    if filters.club:
        condition &= Q(club=filters.club)
    if filters.statuses:
        condition &= Q(status__in=filters.statuses)
    if filters.player:
        condition &= _entered_by(filters.player)
    if filters.organiser:
        condition &= Q(organiser=filters.organiser)
    found = Tournament.objects.filter(condition).select_related("organiser")
    return newest_first(found, ("created_at", "id"), limit, cursor)


def involving(player: Player) -> Q:
    """Tournaments that `player` has organised or entered."""
    return Q(organiser=player) | _entered_by(player)


def overviews_of(tournaments: Sequence[Tournament], viewer: Player | None) -> list[Overview]:
    entrants = Entrant.objects.filter(tournament__in=tournaments)
    counts = dict(entrants.filter(withdrawn=False).values_list("tournament").annotate(Count("pk")))
    parts = _participations(entrants.filter(player=viewer)) if viewer else {}
    return [Overview(one, counts.get(one.pk, 0), parts.get(one.pk)) for one in tournaments]


def standings_of(tournament: Tournament) -> list[tuple[Standing[UUID], EntrantRow]]:
    standings = _tally_at(tournament, tournament.version)
    has_left = IS_WITHDRAWN if tournament.has_rounds_to_come else Q(withdrawn=True)
    stored = tournament.entrants.annotate(
        is_withdrawn=Case(When(has_left, then=True), default=False)
    )
    columns = ("id", "player", "player__username", "level", "is_withdrawn")
    entrants = {row[0]: EntrantRow(*row) for row in stored.values_list(*columns)}
    return [(row, entrants[row.entrant]) for row in standings if row.entrant in entrants]


def tally_of(tournament: Tournament) -> Sequence[Standing[UUID]]:
    counted = dealt_pairings(tournament).exclude(scores=None)
    results = [
        Result(pairing.entrant_ids, scores_in(pairing)) for pairing in counted if pairing.scores
    ]
    # Read second, so that it has everyone who is in a result.
    field = tournament.entrants.order_by("joined_at", "level", "id").values_list("pk", flat=True)
    return tally(list(field), results, tournament.scoring, _ranked_last(tournament, results))


def dealt_pairings(tournament: Tournament, round_number: int | None = None) -> QuerySet[Pairing]:
    pairings = tournament.pairings.filter(round__lte=tournament.round).order_by("round", "board")
    return pairings.filter(round=round_number) if round_number else pairings


def upcoming_pairings(tournament: Tournament) -> QuerySet[Pairing]:
    """The next round's, while it has been paired and is not yet wholly dealt."""
    return tournament.pairings.filter(round=tournament.round + 1)


def scores_in(pairing: Pairing) -> list[Score]:
    """Empty until they have been counted, and for a match that was cancelled."""
    return [Score(*score) for score in pairing.scores or ()]


def _one_of(found: QuerySet[Tournament]) -> Tournament:
    if tournament := found.select_related("organiser", "club").first():
        return tournament
    raise Problem("not_found", _("No tournament has that id."))


def _ranked_last(tournament: Tournament, results: list[Result[UUID]]) -> set[UUID]:
    """Those who left without playing, whatever byes and forfeits have given them."""
    if tournament.is_over and not tournament.ended_with_leavers_last:
        return set()
    matches = Counter(one for pair, _ in results if len(pair) == 2 for one in pair)
    leavers = tournament.entrants.filter(withdrawn=True).values_list("pk", "absences")
    return {entrant for entrant, absences in leavers if matches[entrant] <= absences}


def _entered_by(player: Player) -> Q:
    return Q(pk__in=Entrant.objects.filter(player=player).values("tournament"))


def _participations(entrants: QuerySet[Entrant]) -> dict[UUID, Participation]:
    """By tournament."""
    latest = Pairing.objects.filter(
        Q(first=OuterRef("pk")) | Q(second=OuterRef("pk")), round=OuterRef("tournament__round")
    )
    rows = entrants.annotate(
        match_id=Subquery(latest.values("match"), output_field=UUIDField()),
        bye=Exists(latest.filter(second=None)),
    )
    return {row.tournament_id: Participation(row.withdrawn, row.match_id, row.bye) for row in rows}


# Everyone who waits on a tournament asks for the same version at the same moment.
@lru_cache(maxsize=64)
def _tally_at(tournament: Tournament, version: int) -> Sequence[Standing[UUID]]:
    return tally_of(tournament)


def _versions(tournament_ids: list[str]) -> Iterable[tuple[object, Hashable]]:
    return Tournament.objects.filter(pk__in=tournament_ids).values_list("pk", "version")


tournament_topics = TopicKind("tournament", _versions)
