"""What a client needs to offer a new match, without knowing the rules itself."""

from rest_framework.request import Request
from rest_framework.response import Response

from bergen_core.api import pagination, parsers
from bergen_core.api.renderers import Json
from bergen_core.api.views import ApiView
from bergen_core.realtime import long_poll
from games import cpu, engine
from games.lobby import match_settings
from games.lobby.services import seating


class RulesView(ApiView):
    def get(self, request: Request) -> Response:
        return Response(
            {
                "presets": {preset: _by_table_size(preset) for preset in engine.PRESETS},
                "options": {name: _option(allowed) for name, allowed in engine.OPTIONS.items()},
                "levels": [{"level": level, "rating": cpu.RATINGS[level]} for level in cpu.LEVELS],
                "limits": {
                    "body_bytes": parsers.MAX_BODY_BYTES,
                    "nesting": parsers.MAX_NESTING,
                    "page_size": pagination.MAX_LIMIT,
                    "wait_seconds": long_poll.MAX_WAIT_SECONDS,
                    "unfinished_matches": seating.MOST_UNFINISHED_MATCHES,
                    "invitations_to_one_player": seating.MOST_INVITATIONS,
                    "practice_deals": match_settings.MOST_PRACTICE_DEALS,
                    "shortest_turn_seconds": match_settings.SHORTEST_TURN_SECONDS,
                    "longest_turn_seconds": match_settings.LONGEST_TURN_SECONDS,
                },
            }
        )


def _by_table_size(preset: str) -> Json:
    return {
        str(seats): engine.Rules.of(preset, seats=seats).options() for seats in engine.SEAT_COUNTS
    }


def _option(allowed: range | tuple[object, ...]) -> Json:
    if isinstance(allowed, range):
        return {"minimum": allowed[0], "maximum": allowed[-1], "choices": None}
    return {"minimum": None, "maximum": None, "choices": allowed}
