"""A club, its members and its standings, as the API shows them."""

from collections.abc import Sequence
from typing import Annotated
from uuid import UUID

from django.db.models import Count as CountOf
from msgspec import Struct

from bergen_core.api.schemas import Page
from bergen_core.times import Time, rfc3339
from bergen_core.types import Chance, Count, described
from games import models
from games.clubs.selectors import Tally
from games.models.club import ClubRole, present_members
from games.models.counters import mean_earned
from games.play.viewers import Viewer


class ClubYou(Struct):
    role: ClubRole


class Club(Struct):
    id: UUID
    name: str
    description: Annotated[str | None, described("Null for a stranger to a closed club.")]
    open: Annotated[bool, described("Whether anyone may see into it, and join without an invite.")]
    members: Annotated[Count | None, described("How many. Null for a stranger to a closed club.")]
    you: Annotated[ClubYou | None, described("Null unless you are a member.")]
    invite: Annotated[str | None, described("A secret. Null unless you are an admin, with `play`.")]

    @classmethod
    def of_each(cls, clubs: Sequence[models.Club], viewer: Viewer) -> "list[Club]":
        present = present_members().filter(club__in=clubs)
        counts = dict(present.values_list("club").annotate(CountOf("pk")))
        roles = {one.club_id: one.role for one in present.filter(player=viewer.player)}
        shown = []
        for club in clubs:
            role = roles.get(club.pk)
            sees_inside = club.open or role is not None
            shown.append(
                cls(
                    id=club.pk,
                    name=club.name,
                    description=club.description if sees_inside else None,
                    open=club.open,
                    members=counts.get(club.pk, 0) if sees_inside else None,
                    you=ClubYou(role) if role else None,
                    invite=club.invite if role == "admin" and viewer.can_play else None,
                )
            )
        return shown


class ClubPage(Page[Club]):
    pass


class Member(Struct):
    player_id: UUID
    username: str
    role: ClubRole
    joined_at: Time

    @classmethod
    def of(cls, membership: models.Membership) -> "Member":
        player = membership.player
        return cls(player.pk, str(player), membership.role, rfc3339(membership.joined_at))


class MemberPage(Page[Member]):
    pass


class ClubStanding(Struct):
    rank: Annotated[Count, described("From 1. Equals share one.")]
    player_id: UUID
    username: str
    matches: Count
    wins: Count
    win_rate: Chance
    earned: Annotated[Chance | None, described("The mean, as in stats. Null until reviewed.")]


class ClubStandings(Struct):
    results: Annotated[list[ClubStanding], described("By wins, and then by win rate.")]

    @classmethod
    def of(cls, tallies: list[Tally]) -> "ClubStandings":
        def merit(tally: Tally) -> tuple[int, float]:
            return -tally.wins, -tally.wins / tally.matches

        ranks: dict[tuple[int, float], int] = {}
        best_first = sorted(tallies, key=lambda tally: (merit(tally), tally.username))
        return cls(
            [
                ClubStanding(
                    rank=ranks.setdefault(merit(tally), place),
                    player_id=tally.player_id,
                    username=tally.username,
                    matches=tally.matches,
                    wins=tally.wins,
                    win_rate=tally.wins / tally.matches,
                    earned=mean_earned(tally.earned_sum, tally.judged_matches)
                    if tally.judged_matches
                    else None,
                )
                for place, tally in enumerate(best_first, 1)
            ]
        )
