"""Pages for other sites: the short links, which tell a chat where they lead, and the embed."""

from contextlib import suppress
from urllib.parse import quote
from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import render
from django.urls import path, re_path
from django.utils.decorators import method_decorator
from django.views.decorators.clickjacking import xframe_options_exempt
from rest_framework.request import Request

from bergen_core.api.links import link_to
from bergen_core.api.problems import Problem
from bergen_core.api.renderers import tagged_bytes
from bergen_core.api.views import ApiView
from bergen_core.realtime.lanes import Lane, in_lane
from games.models import Club
from games.play.selectors import tables
from games.sharing import drawing, previews
from games.sharing.api import KEPT_FOR_A_DAY
from games.sharing.previews import Preview, undisclosed
from games.tournaments import selectors as tournaments
from players.models import Player

# Unlike the site's, it has no `frame-ancestors`.
_EMBED_POLICY = "default-src 'self'; object-src 'none'; base-uri 'self'; form-action 'none'"


class SharedView(ApiView):
    """The same for everyone, since whatever one reader is shown may be shown to a whole chat."""

    schema = None
    authentication_classes = ()


class LinkView(SharedView):
    def page(self, preview: Preview, *destination: str) -> HttpResponse:
        """`destination` is the parts of an address in the web table."""
        context = {
            "preview": preview,
            "url": link_to(self.request, quote(self.request.path)),
            "picture": link_to(self.request, preview.picture),
            "width": drawing.WIDTH,
            "height": drawing.HEIGHT,
            "destination": "/#/" + "/".join(quote(part, safe="") for part in destination),
        }
        response = render(self.request, "sharing/link.html", context)
        response["Cache-Control"] = "no-cache"
        return response


class MatchLink(LinkView):
    def get(self, request: Request, match_id: str, seq: str | None = None) -> HttpResponse:
        # Where the match is not known, only the link can say whether it is to a replay.
        preview, is_replay = undisclosed(), seq is not None
        with suppress(Problem):
            table = tables.load_for(None, _id_in(match_id))
            preview = previews.of_match(table, int(seq) if seq else None)
            is_replay = table.match.status == "finished"
        if not is_replay:
            return self.page(preview, "match", match_id)
        return self.page(preview, "replay", match_id, *([f"move-{seq}"] if seq else []))


class PlayerLink(LinkView):
    def get(self, request: Request, username: str) -> HttpResponse:
        player = Player.objects.named(username)
        return self.page(
            previews.of_player(player) if player else undisclosed(), "player", username
        )


class TournamentLink(LinkView):
    def get(self, request: Request, tournament_id: str) -> HttpResponse:
        preview = undisclosed()
        with suppress(Problem):
            preview = previews.of_tournament(tournaments.load_for(None, _id_in(tournament_id)))
        return self.page(preview, "tournament", tournament_id)


class ClubLink(LinkView):
    def get(self, request: Request, club_id: str) -> HttpResponse:
        preview = undisclosed()
        with suppress(Problem):
            preview = previews.of_club(Club.load(_id_in(club_id)))
        return self.page(preview, "club", club_id)


class CoverView(SharedView):
    @in_lane(Lane.HEAVY)
    def get(self, request: Request) -> HttpResponse:
        response = tagged_bytes(request, drawing.cover(), "image/png")
        response["Cache-Control"] = KEPT_FOR_A_DAY
        return response


class EmbedView(SharedView):
    @method_decorator(xframe_options_exempt)
    def get(self, request: Request) -> HttpResponse:
        """One page for every match. Its script asks the API, as a stranger."""
        response = render(request, "sharing/embed.html")
        response["Content-Security-Policy"] = _EMBED_POLICY
        response["Cache-Control"] = "no-cache"
        return response


def _id_in(text: str) -> UUID:
    try:
        return UUID(text)
    except ValueError:
        raise Problem("not_found") from None


# A link that was cut short still leads to the web table, which says so in words.
urlpatterns = [
    re_path(r"^m/(?P<match_id>[^/]+)(?:/(?P<seq>[1-9][0-9]{0,8}))?/?$", MatchLink.as_view()),
    re_path(r"^p/(?P<username>[^/]+)/?$", PlayerLink.as_view()),
    re_path(r"^t/(?P<tournament_id>[^/]+)/?$", TournamentLink.as_view()),
    re_path(r"^c/(?P<club_id>[^/]+)/?$", ClubLink.as_view()),
    re_path(r"^embed/[^/]+/?$", EmbedView.as_view()),
    path(previews.COVER.removeprefix("/"), CoverView.as_view()),
]
