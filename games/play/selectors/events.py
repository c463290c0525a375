"""The log's events as one caller may see them."""

from games.engine.storage import Json
from games.models import Move
from games.play.selectors.tables import Table
from players.models import Player

# What everyone may see of each event. A stored field that is not named here is never shown.
_PUBLIC_FIELDS = {
    "seat_taken": ("seat",),
    "seat_left": ("seat",),
    "hand_started": ("leader", "boneyard_count"),
    "played": ("seat", "tile", "end", "header", "points", "scores"),
    "drew": ("seat",),
    "passed": ("seat",),
    "hand_ended": ("reason", "winner", "points", "scores", "seat_tiles", "line"),
    "forfeited": ("seat", "reason"),
    "match_ended": ("reason", "winner", "places", "scores"),
    "ratings_updated": ("changes",),
}


def events_after(table: Table, viewer: Player | None, after: int) -> list[Json]:
    """Oldest first, and none newer than the table as it was loaded."""
    match, seat = table.match, table.seat_of(viewer)
    if after >= match.version:
        return []
    entries = Move.objects.filter(match=match, seq__gt=after, seq__lte=match.version)
    return [
        event
        for entry in entries.order_by("seq")
        for event in events_of(entry, seat.number if seat else None, face_up=match.is_imported)
        if event["seq"] > after
    ]


def events_of(entry: Move, seat: int | None, *, face_up: bool = False) -> list[Json]:
    """The events of one log row for `seat`, or for a spectator if that is None."""
    shown = []
    for seq, stored in enumerate(entry.events, entry.first_seq):
        kind = stored["type"]
        event = {"seq": seq, "type": kind, "at": entry.at, "hand_number": entry.hand_number}
        event.update({name: stored[name] for name in _PUBLIC_FIELDS[kind]})
        if kind == "drew":
            event["tile"] = stored["tile"] if face_up or stored["seat"] == seat else None
        elif kind == "hand_started":
            event["tiles"] = None if seat is None else stored["seat_tiles"][seat]
            event["tile_counts"] = [len(tiles) for tiles in stored["seat_tiles"]]
        shown.append(event)
    return shown
