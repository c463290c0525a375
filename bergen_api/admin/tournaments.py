from django.db.models import Q, QuerySet
from django.http import HttpRequest

from bergen_api.admin.base import Operation, ReadOnlyAdmin, as_id, link_to, table_of
from bergen_api.admin.clubs import RenameForm
from games.models import Tournament
from games.tournaments import selectors
from games.tournaments.services import organising
from players.models import Player


class TournamentAdmin(ReadOnlyAdmin):
    list_display = ["name", "organised_by", "status", "format", "round", "visibility", "created_at"]
    list_filter = ["status", "format", "visibility"]
    list_select_related = ["organiser"]
    search_fields = ["name"]
    search_help_text = "Part of its name, its id, or an organiser's or entrant's whole username."
    fields = [
        ("id", "name", "organised_by"),
        "description",
        ("status", "round", "rounds", "next_round_at"),
        ("created_at", "starts_at"),
        ("format", "scoring", "visibility", "rated", "bots"),
        ("preset", "turn_seconds", "break_seconds"),
        "standings",
        "awaited_matches",
    ]
    operations = (
        Operation(
            "Cancel",
            "No further round is paired. Running matches play on. This cannot be undone.",
            applies=lambda tournament: not tournament.is_over,
            perform=lambda tournament: organising.call_off(tournament.pk, "operator"),
        ),
        Operation(
            "Rename",
            "The name and the description are replaced.",
            applies=lambda tournament: True,
            perform=lambda tournament, **words: organising.reword(tournament.pk, **words),
            form=RenameForm,
        ),
    )

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Tournament], search_term: str
    ) -> tuple[QuerySet[Tournament], bool]:
        found = Q(name__icontains=search_term.strip()) | Q(pk=as_id(search_term))
        if player := Player.objects.named(search_term):
            found |= selectors.involving(player)
        return queryset.filter(found), False

    def organised_by(self, tournament: Tournament) -> str:
        return link_to(tournament.organiser)

    def standings(self, tournament: Tournament) -> str:
        entrants = tournament.entrants.select_related("player").in_bulk()
        rows = [
            (
                standing.rank,
                link_to(entrant.player) if entrant.player else str(entrant),
                standing.points,
                standing.matches,
                "yes" if row.withdrawn else "",
            )
            for standing, row in selectors.standings_of(tournament)
            if (entrant := entrants.get(row.id))
        ]
        headings = ("Rank", "Entrant", "Points", "Matches", "Withdrawn")
        return table_of(headings, rows)

    def awaited_matches(self, tournament: Tournament) -> str:
        """Those that the round waits for. One that is finished waits for its review."""
        uncounted = tournament.pairings.filter(scores=None).select_related("match")
        matches = [pairing.match for pairing in uncounted.order_by("board") if pairing.match]
        rows = [(link_to(match), match.status, match.deadline or "") for match in matches]
        headings = ("Match", "Status", "Deadline")
        return table_of(headings, rows)
