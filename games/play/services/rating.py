"""Rating a finished match, exactly once."""

from uuid import UUID

from games import cpu
from games.engine.storage import Json
from games.models import Move, Seat
from games.models.seat import true_rivals
from games.play.selectors.tables import Table
from games.play.services.changes import locked_change
from players import skill
from players.accounts import services as accounts
from players.models import Rating
from players.ratings import services as ratings


def rate(match_id: UUID) -> None:
    """A repeated call does nothing, and the log's `rated_once` constraint stands behind that."""
    with locked_change(match_id) as change:
        table, pool = change.table, change.match.pool
        if pool is None or change.match.status != "finished" or change.match.is_settled:
            return
        players = accounts.lock([player.pk for player in table.people])
        stored = list(Rating.objects.filter(player__in=players))
        standing = {key: ratings.unplayed(key, pool) for key in players}
        standing |= {rating.player_id: rating for rating in stored if rating.pool == pool}
        before = [_skill_of(seat, standing) for seat in table.seats]
        after = skill.updated(before, [seat.place or 0 for seat in table.seats])

        changes: list[int | None] = [None] * len(table.seats)
        skills: list[Json | None] = [None] * len(table.seats)
        for seat, old, new in zip(table.seats, before, after, strict=True):
            if seat.player_id and _has_walkover(table, seat):
                changes[seat.number] = 0
            elif seat.player_id:
                rated = sum(one.matches for one in stored if one.player_id == seat.player_id)
                changes[seat.number] = round(new.mu) - round(old.mu)
                skills[seat.number] = {"order": rated + 1, "before": list(old), "after": list(new)}
                rating = standing[seat.player_id]
                ratings.count_match(rating, new, true_rivals(seat.player_id, table.seats))
                rating.save()
        # `skills` is never shown. It lets `bergen rebuild` restore ratings from the log alone.
        event = {"type": "ratings_updated", "changes": changes, "skills": skills}
        copy_to_seats(table, change.log("rating", "house", [event]))
        change.save_seats()
        change.wait_for(seconds=None)


def copy_to_seats(table: Table, entry: Move) -> None:
    (event,) = entry.events
    for seat, difference, logged in zip(
        table.seats, event["changes"], event["skills"], strict=True
    ):
        seat.rating_change = difference
        if logged:
            seat.rating_order, seat.rated_at = logged["order"], entry.at
            seat.rating_after, seat.deviation_after = map(round, logged["after"])


def _has_walkover(table: Table, seat: Seat) -> bool:
    """Others forfeited before one hand was over, which shows nothing of this seat's skill."""
    ended_by_forfeit = table.match.snapshot["result"]["reason"] == "forfeit"
    return ended_by_forfeit and table.state.hand_number == 1 and not seat.forfeit


def _skill_of(seat: Seat, standing: dict[UUID, Rating]) -> skill.Skill:
    if seat.player_id:
        return skill.Skill(standing[seat.player_id].mu, standing[seat.player_id].sigma)
    return skill.fixed(cpu.RATINGS[seat.level or ""])
