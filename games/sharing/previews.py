"""What a link says of a match, a player, a tournament or a club. All of it is a stranger's view."""

from collections.abc import Sequence
from typing import NamedTuple

from games.models import Club, Match, Seat, Totals, Tournament
from games.play.selectors.tables import Table
from games.sharing.scenes import Scene, scene_before
from players.models import PROVISIONAL_MATCHES, Player

COVER = "/cover.png"

_TIME_UNITS = (("day", 86_400), ("hour", 3600), ("minute", 60), ("second", 1))
_RATED = {
    "duel": "Rated {rating} in duels.",
    "table": "Rated {rating} at tables of three or four.",
    "cpu": "Rated {rating} against the computer.",
}
_FORMATS = {
    "swiss": "A Swiss tournament of Bergen, the dominoes game, with matches to {target}.",
    "round_robin": "A round robin of Bergen, the dominoes game, with matches to {target}.",
}
_PROGRESS = {
    "waiting": "It is open to enter, and has {entrants} so far.",
    "active": "It is under way, with {entrants}.",
    "finished": "It is over, and had {entrants}.",
    "cancelled": "It was called off.",
}


class Preview(NamedTuple):
    title: str
    description: str
    picture: str = COVER
    # Whether search engines may list it.
    is_public: bool = False


# For what is private and what does not exist alike.
UNDISCLOSED = Preview("Bergen", "Play Bergen, the dominoes game, against people or the computer.")


def of_match(table: Table, seq: int | None) -> Preview:
    """With `seq`, of the position before that step, which does not give the result away."""
    match, names = table.match, _names_of(table.seats)
    if seq is not None and seq > match.version:
        seq = None
    title = " v ".join(names)
    if match.status == "waiting":
        title, description = f"{names[0]} invites you to play Bergen", _invitation(table)
    elif match.status == "cancelled":
        description = "This match of Bergen was cancelled."
    else:
        scene = scene_before(match, seq)
        description = f"{_standing(scene, names)} {_state(table, names, seq)}"
    if seq is None and not match.is_over:
        # Chats keep a picture by its address, so each position needs one of its own.
        seq = match.version + 1
    picture = f"/api/v1/matches/{match.pk}/picture/" + (f"?seq={seq}" if seq else "")
    return Preview(title, description, picture, is_public=match.visibility == "public")


def of_player(player: Player) -> Preview:
    totals = Totals.objects.filter(player=player, scope="public").first()
    sentences = ["See their matches at Bergen, the dominoes game, or invite them to one."]
    if totals and totals.matches:
        sentences.insert(0, f"Won {totals.wins:,} of {_count(totals.matches, 'match', 'matches')}.")
    settled = player.ratings.filter(matches__gte=PROVISIONAL_MATCHES)
    if rating := settled.order_by("-matches", "pool").first():
        sentences.insert(0, _RATED[rating.pool].format(rating=rating.shown))
    return Preview(f"{player} plays Bergen", " ".join(sentences), is_public=player.is_active)


def of_tournament(tournament: Tournament) -> Preview:
    entrants = _count(tournament.entrants.filter(withdrawn=False).count(), "entrant", "entrants")
    sentences = [
        _FORMATS[tournament.format].format(target=tournament.rules.target),
        _PROGRESS[tournament.status].format(entrants=entrants),
    ]
    if tournament.status == "waiting" and tournament.starts_at:
        sentences.append(f"It starts on {tournament.starts_at:%Y-%m-%d at %H:%M} UTC.")
    return Preview(
        tournament.name, " ".join(sentences), is_public=tournament.visibility == "public"
    )


def of_club(club: Club) -> Preview:
    if not club.open:
        return UNDISCLOSED
    members = _count(club.members.count(), "member", "members")
    about = f"A club for Bergen, the dominoes game, with {members}."
    return Preview(club.name, " ".join([about, *club.description.split()]), is_public=True)


def _invitation(table: Table) -> str:
    match = table.match
    kind = "A rated match" if match.pool else "An unrated match"
    sentences = [f"{kind} of dominoes for {match.seat_count}, to {_points(match)}."]
    if match.turn_seconds:
        sentences.append(f"You have {_duration(match.turn_seconds)} for each move.")
    sentences += [
        f"A seat is kept for {seat.username}." for seat in table.seats if seat.kind == "invite"
    ]
    return " ".join(sentences)


def _standing(scene: Scene, names: list[str]) -> str:
    """In the order of the picture's cards, which have no names."""
    scores = zip(names, scene.scores, strict=True)
    return ", ".join(f"{name} {score}" for name, score in scores) + "."


def _state(table: Table, names: list[str], seq: int | None) -> str:
    match = table.match
    if seq is not None:
        return f"A position from a match of Bergen to {_points(match)}."
    if match.status == "active":
        return f"Watch this match of Bergen to {_points(match)} as it is played."
    result = match.snapshot["result"]
    if result["winner"] is None:
        return "First place was shared. Replay this match of Bergen, move by move."
    verdict = "{winner} won by forfeit." if result["reason"] == "forfeit" else "{winner} won."
    winner = names[result["winner"]]
    return f"{verdict.format(winner=winner)} Replay this match of Bergen, move by move."


def _names_of(seats: Sequence[Seat]) -> list[str]:
    def name_of(seat: Seat) -> str:
        if seat.kind == "open":
            return "Open seat"
        return f"Computer ({seat.level})" if seat.level else seat.username or "Former player"

    return [name_of(seat) for seat in seats]


def _points(match: Match) -> str:
    return _count(match.rules.target, "point", "points")


def _duration(seconds: int) -> str:
    unit, size = next((unit, size) for unit, size in _TIME_UNITS if seconds % size == 0)
    return _count(seconds // size, unit, f"{unit}s")


def _count(amount: int, one: str, many: str) -> str:
    return f"{amount:,} {one if amount == 1 else many}"
