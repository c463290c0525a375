"""News of a tournament."""

from django.db.models import Q

from games.models import Membership, Tournament
from players.models import News, NewsType, Player
from players.news import services as news


def tell_entrants(tournament: Tournament, type_: NewsType, by: Player | None) -> None:
    """Those who have not left, and its organiser."""
    entrants = tournament.entrants.filter(withdrawn=False)
    concerned = Q(pk__in=entrants.values("player")) | Q(pk=tournament.organiser_id)
    if tournament.club_id:
        removed = Membership.objects.filter(club=tournament.club_id, removed=True)
        concerned &= ~Q(pk__in=removed.values("player"))
    _tell(concerned, tournament, type_, by)


def tell_club(tournament: Tournament, by: Player | None) -> None:
    if club := tournament.club:
        _tell(Q(pk__in=club.members.values("player")), tournament, "club_tournament", by)


def _tell(concerned: Q, tournament: Tournament, type_: NewsType, by: Player | None) -> None:
    about = {"tournament_id": tournament.pk, "club_id": tournament.club_id}
    news.tell(
        (News(player=player, type=type_, by=by, **about), about)
        for player in Player.objects.filter(concerned)
    )
