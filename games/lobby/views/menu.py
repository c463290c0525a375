"""What a client reads before it starts a match."""

from django.conf import settings
from drf_spectacular.utils import OpenApiResponse, extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from bergen_core.api import pagination, parsers
from bergen_core.api.views import ApiView
from bergen_core.realtime import long_poll
from bergen_core.site import Site
from games import cpu, engine
from games.lobby import limits
from games.lobby.schemas import menu
from games.lobby.services import seeds
from games.play.schemas.rules import Options
from players.notifications import push_keys
from players.tokens.base import CallerView
from players.tokens.scopes import requires

_LIMITS = menu.Limits(
    body_bytes=parsers.MAX_BODY_BYTES,
    nesting=parsers.MAX_NESTING,
    page_size=pagination.MAX_LIMIT,
    wait_seconds=long_poll.MAX_WAIT_SECONDS,
    unfinished_matches=limits.MOST_UNFINISHED_MATCHES,
    invitations_to_one_player=limits.MOST_INVITATIONS,
    practice_deals=limits.MOST_PRACTICE_DEALS,
    shortest_turn_seconds=limits.SHORTEST_TURN_SECONDS,
    longest_turn_seconds=limits.LONGEST_TURN_SECONDS,
)


class RulesView(ApiView):
    @requires("anyone")
    @extend_schema(
        operation_id="get_rules",
        tags=["service"],
        auth=[],
        responses={200: OpenApiResponse(menu.RulesMenu, "What this service offers.")},
    )
    def get(self, request: Request) -> Response:
        """Read the presets, options, levels, limits and features, and who runs the site.

        All that a client needs to offer a new match.
        """
        return Response(
            menu.RulesMenu(
                presets={preset: _by_table_size(preset) for preset in engine.PRESETS},
                options={option: menu.OptionRange.of(option) for option in engine.OPTIONS},
                levels=[menu.RatedLevel(level, cpu.RATINGS[level]) for level in cpu.LEVELS],
                limits=_LIMITS,
                features=menu.Features(
                    email=settings.SENDS_MAIL, web_push_key=push_keys.public_key()
                ),
                site=Site.here(),
                languages=[menu.Language(*language) for language in settings.LANGUAGES],
            )
        )


def _by_table_size(preset: str) -> menu.PresetOptions:
    return {
        str(seats): Options(**engine.Rules.of(preset, seats=seats).options())
        for seats in engine.SEAT_COUNTS
    }


class NextCommitmentView(CallerView):
    @requires("play")
    @extend_schema(
        operation_id="get_next_commitment",
        tags=["lobby"],
        responses={
            200: OpenApiResponse(menu.NextCommitment, "The SHA-256 of the seed kept for you.")
        },
    )
    def get(self, request: Request) -> Response:
        """Read the commitment of your next match.

        Read it, then create a match with `entropy` of your own. If that match shows this
        commitment, the server cannot have picked its deals.
        """
        commitment = menu.NextCommitment(seeds.next_commitment(self.caller))
        return Response(commitment, headers={"Cache-Control": "no-store"})
