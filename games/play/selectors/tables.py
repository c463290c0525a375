"""A match with its seats and their players, which is what most code works on."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from copy import copy
from dataclasses import dataclass, field
from uuid import UUID

from django.utils.functional import cached_property
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from bergen_core.api.problems import Problem
from games import engine
from games.engine.storage import load_state
from games.models import Match, Move, Seat
from games.models.club import is_member
from games.records import Fairness, commitment_to
from players.models import Player, Subscription

_STATUSES = {
    "waiting": gettext_noop("This match is waiting."),
    "active": gettext_noop("This match is active."),
    "finished": gettext_noop("This match is finished."),
    "cancelled": gettext_noop("This match is cancelled."),
}
# Enough for a reader who is a few changes behind.
RECENT_ENTRIES = 20


@dataclass(repr=False)
class Table:
    match: Match
    seats: list[Seat]
    # The last rows of the log, where they are at hand.
    recent_log: list[Move] = field(default_factory=list)

    @cached_property
    def state(self) -> engine.State:
        return load_state(self.match.rules, self.match.snapshot["state"])

    @cached_property
    def subscriptions(self) -> list[Subscription]:
        """Those of its players."""
        player_ids = [seat.player_id for seat in self.seats if seat.player_id]
        return list(Subscription.objects.filter(player__in=player_ids))

    def has_log_after(self, after: int) -> bool:
        """Whether `log_after` can do without the database."""
        known_from = self.recent_log[0].first_seq if self.recent_log else self.match.version + 1
        return known_from <= after + 1

    def log_after(self, after: int) -> list[Move]:
        """The rows that hold a later event, oldest first, and none newer than this table."""
        if self.has_log_after(after):
            return [entry for entry in self.recent_log if entry.seq > after]
        entries = Move.objects.filter(match=self.match, seq__gt=after, seq__lte=self.match.version)
        return list(entries.order_by("seq"))

    def for_a_move(self) -> "Table":
        """A copy that a move can change. It shares the seats, which only a locked change alters."""
        table = copy(self)
        table.match = copy(self.match)
        return table

    @property
    def start(self) -> engine.State:
        self.require_known_rules()
        cpus = [seat.number for seat in self.seats if seat.kind == "cpu"]
        return engine.new_match(self.match.rules, seats=len(self.seats), cpus=cpus)

    @property
    def entropy(self) -> str:
        return ",".join([seat.entropy for seat in self.seats])

    @property
    def people(self) -> list[Player]:
        """Those who have sat down."""
        return [seat.player for seat in self.seats if seat.player and seat.kind == "human"]

    def seat_kept_for(self, player: Player | None) -> Seat | None:
        """The seat that `player` has taken or is invited to."""
        if player is None:
            return None
        return next((seat for seat in self.seats if seat.player_id == player.pk), None)

    def seat_of(self, player: Player | None) -> Seat | None:
        seat = self.seat_kept_for(player)
        return seat if seat and seat.kind == "human" else None

    def is_turn_of(self, seat: Seat) -> bool:
        return self.match.turn == seat.number and not seat.forfeit

    def require_seat(self, player: Player) -> Seat:
        if seat := self.seat_of(player):
            return seat
        raise Problem("not_seated", _("You have no seat in this match. Join it, or only watch."))

    def require_active(self) -> None:
        self._require_status("active", "match_not_active", gettext_noop("Nobody can move in it."))

    def require_waiting(self) -> None:
        self._require_status("waiting", "match_not_waiting", gettext_noop("Its seats are fixed."))

    def require_finished(self) -> None:
        self._require_status("finished", "match_not_finished", gettext_noop("It must be finished."))

    def _require_status(self, status: str, code: str, consequence: str) -> None:
        if self.match.status != status:
            raise Problem(code, f"{_(_STATUSES[self.match.status])} {_(consequence)}")

    def require_turn(self, seat: Seat) -> None:
        if seat.forfeit:
            raise Problem(
                "not_your_turn", _("You have forfeited, and the computer plays your seat.")
            )
        if seat.number != self.match.turn:
            raise Problem(
                "not_your_turn",
                _("It is seat {turn}'s turn. Wait for yours.").format(turn=self.match.turn),
            )

    def require_known_rules(self) -> None:
        if (version := self.match.rules_version) != engine.RULES_VERSION:
            detail = _(
                "This match has version {version} of the rules, and this server knows only version "
                "{rules_version}. Its operator must upgrade it."
            ).format(version=version, rules_version=engine.RULES_VERSION)
            raise Problem("unavailable", detail, retry_after=60)

    def is_hidden_unless_member(self, viewer: Player | None) -> bool:
        is_importer = viewer is not None and self.match.importer_id == viewer.pk
        return self.match.visibility == "private" and not (
            is_importer or self.seat_kept_for(viewer)
        )

    def require_visible(self, viewer: Player | None) -> None:
        """Asks the database only if `is_hidden_unless_member`."""
        if self.is_hidden_unless_member(viewer) and not is_member(viewer, self.match.club_id):
            raise _no_such_match()


def load(match_id: UUID) -> Table:
    """For the house. One statement, so the match and its seats are of the same moment."""
    found = Seat.objects.filter(match=match_id).select_related("match", "player")
    if seats := sorted(found, key=lambda seat: seat.number):
        return Table(seats[0].match, seats)
    raise _no_such_match()


def load_for(viewer: Player | None, match_id: UUID) -> Table:
    table = load(match_id)
    table.require_visible(viewer)
    return table


def load_many(match_ids: Sequence[UUID]) -> list[Table]:
    """In the order given."""
    matches = Match.objects.in_bulk(match_ids)
    seats = defaultdict(list)
    for seat in (
        Seat.objects.filter(match__in=match_ids).select_related("player").order_by("number")
    ):
        seats[seat.match_id].append(seat)
    return [Table(matches[key], seats[key]) for key in match_ids if key in matches and seats[key]]


@contextmanager
def unless_deleted() -> Iterator[None]:
    """Gives up work on something, such as an import, that its owner deletes meanwhile."""
    try:
        yield
    except Problem as problem:
        if problem.code != "not_found":
            raise


def _no_such_match() -> Problem:
    return Problem("not_found", _("No match has that id, or it is private to other people."))


def fairness_of(table: Table) -> Fairness | None:
    """What can be shown of the shuffle: the seed only once the match is over."""
    match = table.match
    if match.is_practice or match.seed is None:
        return None
    return Fairness(commitment_to(match.seed), table.entropy, match.seed if match.is_over else None)
