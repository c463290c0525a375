"""Making a pairing's match. It needs no invitation, and no block or limit stands in its way."""

from games.accounts import withdrawal
from games.lobby.match_settings import MatchSettings, Opponent
from games.lobby.services import seating
from games.models import Entrant, Match, Pairing, Seat, Tournament
from games.play.services import actions
from games.records import new_seed
from players.accounts import services as accounts


def deal(tournament: Tournament, pairings: list[Pairing]) -> None:
    """The caller holds the tournament's lock."""
    entrants = [entrant for pairing in pairings for entrant in pairing.entrants]
    # Locked, so that an account which is being deleted either finds its new seat or is gone.
    players = accounts.lock([entrant.player_id for entrant in entrants if entrant.player_id])
    for entrant in entrants:
        if entrant.player_id:
            entrant.player = players[entrant.player_id]
    for pairing in pairings:
        pairing.match = _deal_match(tournament, pairing)
        pairing.save(update_fields=["match"])


def match_settings(tournament: Tournament, opponent: Opponent) -> MatchSettings:
    return MatchSettings(
        (opponent,),
        tournament.preset,
        tournament.rules,
        tournament.turn_seconds,
        tournament.match_visibility,
        tournament.rated,
        club=tournament.club,
    )


def _deal_match(tournament: Tournament, pairing: Pairing) -> Match:
    first, second = pairing.entrants
    opponent = Opponent("cpu" if second.level else "invite", second.level, second.player)
    match = seating.new_match(match_settings(tournament, opponent), first.player, new_seed())
    match.tournament, match.tournament_round = tournament, pairing.round
    seats = [_seat_for(match, number, entrant) for number, entrant in enumerate(pairing.entrants)]
    change = seating.lay_full_table(match, seats)
    actions.start(change)
    # An account that was closed after the round was paired had no seat to forfeit then.
    if gone := next((seat for seat in seats if seat.player and not seat.player.is_active), None):
        withdrawal.forfeit(change, gone, "resigned" if gone.username else "deleted")
    change.save()
    return match


def _seat_for(match: Match, number: int, entrant: Entrant) -> Seat:
    return Seat(
        number=number,
        kind="cpu" if entrant.level else "human",
        player=entrant.player,
        level=entrant.level,
        auto_draw=entrant.auto_draw,
        rating=seating.rating_on_sitting(match, entrant.player, entrant.level),
    )
