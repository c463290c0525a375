"""`clubs/`."""

from datetime import time
from typing import Any
from uuid import UUID

from django.dispatch import receiver
from django.urls import path
from django.utils.translation import gettext_noop
from drf_spectacular.utils import OpenApiResponse, extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from bergen_core.api import rates
from bergen_core.api.openapi import LOCATION, examples, refusals
from bergen_core.api.pagination import PageQuery
from bergen_core.api.serializers import (
    ChoiceField,
    DescriptionField,
    FlagField,
    LabelField,
    MomentField,
    QuerySerializer,
    StrictSerializer,
    TextField,
)
from bergen_core.api.views import reads_query
from bergen_core.times import rfc3339
from games import models
from games.clubs import selectors, services
from games.clubs.schemas import Club, ClubPage, ClubStandings, Member, MemberPage
from games.models.club import LONGEST_NAME, ClubRole
from games.play.views.base import ViewerView
from games.play.views.idempotency import IDEMPOTENT, IdempotentView
from players.accounts.signals import account_exported
from players.fields import InviteField
from players.models import Player
from players.tokens.scopes import requires

_TAGS = ["clubs"]
_NEW_CLUBS = rates.Rate(gettext_noop("Too many new clubs by one player"), 10, 3600)
_CHANGES = rates.Rate(
    gettext_noop("Too many changes to clubs and their members by one player"), 120, 60
)
_OPEN = "Whether anyone may see into it, and join without an invite."
_MOMENT = "A time, or a whole day, by which matches finished."


class NewClubSerializer(StrictSerializer):
    name = LabelField(max_length=LONGEST_NAME, help_text="One line of plain text.")
    description = DescriptionField()
    open = FlagField(default=False, help_text=_OPEN)


class ClubChangeSerializer(StrictSerializer):
    name = LabelField(max_length=LONGEST_NAME, required=False)
    description = DescriptionField()
    open = FlagField(required=False, help_text=_OPEN)
    new_invite = FlagField(required=False, help_text="Ends the old invite.")


class ClubEntrySerializer(StrictSerializer):
    invite = InviteField("A closed club's.")


class RoleSerializer(StrictSerializer):
    role = ChoiceField(ClubRole)


class ClubsQuery(PageQuery):
    q = TextField(max_length=LONGEST_NAME, required=False, help_text="Part of a name, in any case.")
    mine = FlagField(required=False, help_text="Whether you are a member.")


class MembersQuery(PageQuery):
    removed = FlagField(default=False, help_text="For admins: those who were removed, instead.")


class PeriodQuery(QuerySerializer):
    since = MomentField(of_day=time.min, required=False, help_text=_MOMENT)
    until = MomentField(of_day=time.max, required=False, help_text=_MOMENT)


class _ClubBase(ViewerView):
    def shown(self, club_id: UUID) -> Club:
        return Club.of_each([models.Club.load(club_id)], self.viewer)[0]


class ClubsView(_ClubBase, IdempotentView):
    @requires("anyone")
    @reads_query(ClubsQuery)
    @extend_schema(
        operation_id="list_clubs",
        tags=_TAGS,
        responses={200: OpenApiResponse(ClubPage, "Newest first.")},
    )
    def get(self, request: Request) -> Response:
        """List clubs.

        Open ones, and your own.
        """
        page = selectors.listed(self.viewer.player, **self.query)
        return Response(ClubPage(Club.of_each(page.rows, self.viewer), page.next_link(request)))

    @requires("play")
    @extend_schema(
        operation_id="create_club",
        tags=_TAGS,
        parameters=[*IDEMPOTENT, LOCATION],
        request=NewClubSerializer,
        examples=examples({"Among friends": {"name": "Thursday dominoes"}}),
        responses={201: OpenApiResponse(Club, "The new club, with you as its admin.")},
        extensions=refusals("account_required", "too_many_clubs", "not_found"),
    )
    def post(self, request: Request) -> Response:
        """Make a club.

        A guest cannot. It is closed unless you say otherwise.
        """
        created = self.create_once(self._create)
        return Response(self.shown(created), 201, headers={"Location": f"/api/v1/clubs/{created}/"})

    def _create(self) -> UUID:
        fields = self.body(NewClubSerializer)
        self.spend(_NEW_CLUBS)
        return services.create(self.caller, **fields)


class ClubView(_ClubBase):
    @requires("anyone")
    @extend_schema(
        operation_id="get_club", tags=_TAGS, responses={200: OpenApiResponse(Club, "The club.")}
    )
    def get(self, request: Request, club_id: UUID) -> Response:
        """Read a club.

        A closed one shows a stranger its name, and nothing more.
        """
        return Response(self.shown(club_id))

    @requires("play")
    @extend_schema(
        operation_id="update_club",
        tags=_TAGS,
        request=ClubChangeSerializer,
        examples=examples({"End the old invite": {"new_invite": True}}),
        responses={200: OpenApiResponse(Club, "As it now is.")},
        extensions=refusals("not_club_admin"),
    )
    def patch(self, request: Request, club_id: UUID) -> Response:
        """Change your club.

        Opening or closing it leaves each earlier match as public or private as it was.
        """
        fields = self.body(ClubChangeSerializer)
        self.spend(_CHANGES)
        services.change(self.caller, club_id, **fields)
        return Response(self.shown(club_id))

    @requires("play")
    @extend_schema(
        operation_id="delete_club",
        tags=_TAGS,
        responses={204: OpenApiResponse(description="The club is gone.")},
        extensions=refusals("not_club_admin"),
    )
    def delete(self, request: Request, club_id: UUID) -> Response:
        """Delete your club.

        Its tournaments and waiting tables are cancelled. Those who sat in its matches keep them.
        """
        self.spend(_CHANGES)
        services.delete(self.caller, club_id)
        return Response(status=204)


class JoinView(_ClubBase):
    @requires("play")
    @extend_schema(
        operation_id="join_club",
        tags=_TAGS,
        request=ClubEntrySerializer,
        examples=examples({"An open club": {}}),
        responses={200: OpenApiResponse(Club, "You are a member, or already were.")},
        extensions=refusals("not_member", "too_many_clubs", "club_full"),
    )
    def post(self, request: Request, club_id: UUID) -> Response:
        """Join a club.

        A closed one needs its invite. Someone whom an admin has removed cannot.
        """
        invite = self.body(ClubEntrySerializer)["invite"]
        self.spend(_CHANGES)
        services.join(self.caller, club_id, invite)
        return Response(self.shown(club_id))


class LeaveView(_ClubBase):
    @requires("play")
    @extend_schema(
        operation_id="leave_club",
        tags=_TAGS,
        responses={200: OpenApiResponse(Club, "As a stranger sees it.")},
    )
    def post(self, request: Request, club_id: UUID) -> Response:
        """Leave a club.

        You leave its waiting tables and its tournaments too. Its last member takes it with them.
        """
        self.body(StrictSerializer)
        self.spend(_CHANGES)
        club = models.Club.load(club_id)
        services.leave(self.caller, club_id)
        return Response(Club.of_each([club], self.viewer)[0])


class MembersView(_ClubBase):
    @requires("anyone")
    @reads_query(MembersQuery)
    @extend_schema(
        operation_id="list_club_members",
        tags=_TAGS,
        responses={200: OpenApiResponse(MemberPage, "The latest to join first.")},
        extensions=refusals("not_member", "not_club_admin"),
    )
    def get(self, request: Request, club_id: UUID) -> Response:
        """List a club's members.

        For members, or for anyone if the club is open.
        """
        club, removed = selectors.load_inside(self.viewer.player, club_id), self.query["removed"]
        if removed:
            club.require_admin(self.viewer.player)
        page = selectors.members_of(club, self.query["limit"], self.query.get("cursor"), removed)
        return Response(MemberPage([*map(Member.of, page.rows)], page.next_link(request)))


class MemberView(_ClubBase):
    @requires("play")
    @extend_schema(
        operation_id="set_club_role",
        tags=_TAGS,
        request=RoleSerializer,
        examples=examples({"Make an admin": {"role": "admin"}}),
        responses={200: OpenApiResponse(Member, "As they now are.")},
        extensions=refusals("not_club_admin"),
    )
    def patch(self, request: Request, club_id: UUID, player_id: UUID) -> Response:
        """Set a member's role.

        If the last admin steps down, the longest-standing member takes over.
        """
        role = self.body(RoleSerializer)["role"]
        self.spend(_CHANGES)
        return Response(Member.of(services.set_role(self.caller, club_id, player_id, role)))

    @requires("play")
    @extend_schema(
        operation_id="remove_club_member",
        tags=_TAGS,
        responses={204: OpenApiResponse(description="They are removed, or already were.")},
        extensions=refusals("not_club_admin"),
    )
    def delete(self, request: Request, club_id: UUID, player_id: UUID) -> Response:
        """Remove a member.

        No invite lets them back in until an admin lifts the removal.
        """
        self.spend(_CHANGES)
        services.remove(self.caller, club_id, player_id)
        return Response(status=204)


class RemovalView(_ClubBase):
    @requires("play")
    @extend_schema(
        operation_id="lift_club_removal",
        tags=_TAGS,
        responses={204: OpenApiResponse(description="Nothing keeps them out.")},
        extensions=refusals("not_club_admin"),
    )
    def delete(self, request: Request, club_id: UUID, player_id: UUID) -> Response:
        """Lift a removal.

        They can then join again, as anyone would.
        """
        self.spend(_CHANGES)
        services.lift_removal(self.caller, club_id, player_id)
        return Response(status=204)


class StandingsView(_ClubBase):
    @requires("anyone")
    @reads_query(PeriodQuery)
    @extend_schema(
        operation_id="get_club_standings",
        tags=_TAGS,
        responses={200: OpenApiResponse(ClubStandings, "All who played, on one page.")},
        extensions=refusals("not_member"),
    )
    def get(self, request: Request, club_id: UUID) -> Response:
        """Read a club's standings.

        Over its finished matches, in tournaments too. For members, or for anyone if it is open.
        """
        club = selectors.load_inside(self.viewer.player, club_id)
        tallies = selectors.tallies_of(club, self.query.get("since"), self.query.get("until"))
        return Response(ClubStandings.of(tallies))


urlpatterns = [
    path("clubs/", ClubsView.as_view()),
    path("clubs/<id:club_id>/", ClubView.as_view()),
    path("clubs/<id:club_id>/join/", JoinView.as_view()),
    path("clubs/<id:club_id>/leave/", LeaveView.as_view()),
    path("clubs/<id:club_id>/members/", MembersView.as_view()),
    path("clubs/<id:club_id>/members/<id:player_id>/", MemberView.as_view()),
    path("clubs/<id:club_id>/removals/<id:player_id>/", RemovalView.as_view()),
    path("clubs/<id:club_id>/standings/", StandingsView.as_view()),
]


@receiver(account_exported)
def export_clubs(player: Player, **_: Any) -> dict[str, object]:
    own = models.Membership.objects.filter(player=player).select_related("club")
    return {
        "clubs": [
            {
                "id": membership.club_id,
                "name": membership.club.name,
                "role": membership.role,
                "joined_at": rfc3339(membership.joined_at),
                "removed": membership.removed,
            }
            for membership in own.order_by("joined_at")
        ]
    }
