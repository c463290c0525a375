from django.contrib import admin
from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.utils.html import conditional_escape
from django.utils.safestring import SafeString
from msgspec.structs import asdict

from bergen_api.admin.base import Operation, ReadOnlyAdmin, as_id, link_to, table_of
from bergen_core.api.renderers import to_json
from games.lobby.services import seating
from games.models import Match, Seat
from games.play.schemas.events import Event, events_of
from players.models import Player

_OWN_COLUMNS = ("seq", "at", "hand_number")


class MatchAdmin(ReadOnlyAdmin):
    """An operator may also be playing, so this shows no more of a deal than a spectator sees."""

    list_display = ["id", "players", "status", "pool", "visibility", "created_at"]
    list_filter = ["status", "pool", "visibility"]
    search_fields = ["id"]
    search_help_text = "A match's id, or a player's whole username or id."
    fields = [
        ("status", "turn", "deadline"),
        ("created_at", "finished_at"),
        ("pool", "unrated_reason", "visibility"),
        ("preset", "turn_seconds"),
        "seating",
        "events",
    ]
    operations = (
        Operation(
            "Cancel",
            "The match ends with no result and is not rated. This cannot be undone.",
            applies=lambda match: not match.is_over,
            perform=lambda match: seating.call_off(match.pk),
        ),
    )

    def name_of(self, row: Match) -> str:
        return f"match of {', '.join(map(_name_at, _seats_of(row)))}"

    def get_queryset(self, request: HttpRequest) -> QuerySet[Match]:
        return super().get_queryset(request).prefetch_related("seats__player")

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Match], search_term: str
    ) -> tuple[QuerySet[Match], bool]:
        if not search_term.strip():
            return queryset, False
        key = as_id(search_term)
        player = key or Player.objects.named(search_term)
        seats = Seat.objects.filter(player=player) if player else Seat.objects.none()
        return queryset.filter(Q(pk=key) | Q(pk__in=seats.values("match"))), False

    def players(self, match: Match) -> str:
        return occupants(_seats_of(match))

    @admin.display(description="seats")
    def seating(self, match: Match) -> str:
        rows = [
            (seat.number, _occupant(seat), seat.kind, seat.place, seat.forfeit, seat.rating_change)
            for seat in _seats_of(match)
        ]
        headings = ("Seat", "Player", "Kind", "Place", "Forfeit", "Rating change")
        return table_of(headings, rows)

    @admin.display(description="log")
    def events(self, match: Match) -> str:
        rows = [
            (event.seq, event.at, entry.actor, event.__struct_config__.tag, _details(event))
            for entry in match.log.order_by("seq")
            for event in events_of([entry])
        ]
        headings = ("Seq", "At", "By", "Event", "Details")
        return table_of(headings, rows)


def occupants(seats: list[Seat]) -> str:
    return SafeString(", ".join(map(_occupant, seats)))


def _seats_of(match: Match) -> list[Seat]:
    return sorted(match.seats.all(), key=lambda seat: seat.number)


def _occupant(seat: Seat) -> str:
    return link_to(seat.player) if seat.player else conditional_escape(_name_at(seat))


def _name_at(seat: Seat) -> str:
    return f"cpu-{seat.level}" if seat.level else str(seat.player or seat.label or "(nobody)")


def _details(event: Event) -> str:
    return ", ".join(
        f"{name} {to_json(value).decode()}"
        for name, value in asdict(event).items()
        if name not in _OWN_COLUMNS and value is not None
    )
