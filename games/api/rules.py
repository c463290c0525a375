"""What a client needs to offer a new match, without knowing the rules itself."""

from rest_framework.request import Request
from rest_framework.response import Response

from bergen_api.conventions import holding, paging, parsing
from bergen_api.conventions.rendering import Json
from bergen_api.conventions.views import ApiView
from games import cpu, engine
from games.services import lobby, terms


class RulesView(ApiView):
    def get(self, request: Request) -> Response:
        return Response(
            {
                "presets": {preset: _by_table_size(preset) for preset in engine.PRESETS},
                "options": {name: _option(allowed) for name, allowed in engine.OPTIONS.items()},
                "levels": [{"level": level, "rating": cpu.RATINGS[level]} for level in cpu.LEVELS],
                "limits": {
                    "body_bytes": parsing.MAX_BODY_BYTES,
                    "nesting": parsing.MAX_NESTING,
                    "page_size": paging.MAX_LIMIT,
                    "wait_seconds": holding.MAX_WAIT_SECONDS,
                    "unfinished_matches": lobby.MOST_UNFINISHED_MATCHES,
                    "invitations_to_one_player": lobby.MOST_INVITATIONS,
                    "practice_deals": terms.MOST_PRACTICE_DEALS,
                    "shortest_turn_seconds": terms.SHORTEST_TURN_SECONDS,
                    "longest_turn_seconds": terms.LONGEST_TURN_SECONDS,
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
