"""What a picture shows, gathered from the events as a spectator is given them."""

from typing import NamedTuple

from django.utils.translation import gettext as _

from bergen_core.api.problems import Problem
from games import engine
from games.models import Match, Move
from games.play.schemas.events import (
    DrewEvent,
    Event,
    HandEndedEvent,
    HandStartedEvent,
    MatchEndedEvent,
    PlayedEvent,
    events_of,
)


class Scene(NamedTuple):
    target: int
    scores: tuple[int, ...]
    tile_counts: tuple[int, ...]
    line: engine.Line = ()
    # An index into the line.
    newest: int | None = None
    winner: int | None = None

    def after(self, event: Event) -> "Scene":
        match event:
            case HandStartedEvent():
                return Scene(self.target, self.scores, tuple(event.tile_counts))
            case PlayedEvent():
                return self._holding(event.seat, -1)._replace(
                    scores=tuple(event.scores),
                    line=engine.lay(self.line, engine.parse_tile(event.tile), event.end),
                    newest=0 if event.end == "left" else len(self.line),
                )
            case DrewEvent():
                return self._holding(event.seat, 1)
            case HandEndedEvent():
                return self._replace(scores=tuple(event.scores))
            case MatchEndedEvent():
                return self._replace(winner=event.winner)
        return self

    def _holding(self, seat: int, more: int) -> "Scene":
        counts = list(self.tile_counts)
        counts[seat] += more
        return self._replace(tile_counts=tuple(counts))


def scene_before(match: Match, seq: int | None = None) -> Scene:
    """Before the action that holds the event `seq`, or by default as the match stands."""
    upcoming = match.version + 1
    if seq is not None and seq > upcoming:
        raise Problem("not_found", _("The match has not come as far as that seq."))
    earlier = Move.objects.filter(match=match, seq__lt=seq or upcoming).order_by("seq")
    zeros = (0,) * match.seat_count
    scene = Scene(match.rules.target, scores=zeros, tile_counts=zeros)
    if hand := earlier.values_list("hand_number", flat=True).last():
        # The hand before gives the scores with which this one began.
        for event in events_of(earlier.filter(hand_number__gte=hand - 1)):
            scene = scene.after(event)
    return scene
