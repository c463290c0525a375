"""What a link says of a match, a player, a tournament or a club. All of it is a stranger's view."""

from collections.abc import Sequence
from functools import reduce
from typing import NamedTuple

from django.conf import settings
from django.utils.formats import number_format
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop, ngettext

from games.models import Club, Match, Seat, Totals, Tournament
from games.play.selectors.tables import Table
from games.sharing.scenes import Scene, scene_before
from players.models import PROVISIONAL_MATCHES, Player

COVER = "/cover.png"

_RATED = {
    "duel": gettext_noop("Rated {rating} in duels."),
    "table": gettext_noop("Rated {rating} at tables of three or four."),
    "cpu": gettext_noop("Rated {rating} against the computer."),
}
_FORMATS = {
    "swiss": gettext_noop(
        "A Swiss tournament of Bergen, the dominoes game, with matches to {target}."
    ),
    "round_robin": gettext_noop(
        "A round robin of Bergen, the dominoes game, with matches to {target}."
    ),
}
_COMPUTERS = {
    "easy": gettext_noop("Computer (easy)"),
    "medium": gettext_noop("Computer (medium)"),
    "hard": gettext_noop("Computer (hard)"),
    "expert": gettext_noop("Computer (expert)"),
}


class Preview(NamedTuple):
    title: str
    description: str
    picture: str = COVER
    # Whether search engines may list it.
    is_public: bool = False


def undisclosed() -> Preview:
    """For what is private and what does not exist alike."""
    about = _("Play Bergen, the dominoes game, against people or the computer.")
    return Preview(settings.SITE_NAME, about)


def of_match(table: Table, seq: int | None) -> Preview:
    """With `seq`, of the position before that step, which does not give the result away."""
    match, names = table.match, _names_of(table.seats)
    if seq is not None and seq > match.version:
        seq = None
    title = reduce(lambda one, other: _("{one} v {other}").format(one=one, other=other), names)
    if match.status == "waiting":
        title = _("{name} invites you to play Bergen").format(name=names[0])
        description = _invitation(table)
    elif match.status == "cancelled":
        description = _("This match of Bergen was cancelled.")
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
    sentences = [_("See their matches at Bergen, the dominoes game, or invite them to one.")]
    if totals and totals.matches:
        record = ngettext(
            "Won {wins} of {count} match.", "Won {wins} of {count} matches.", totals.matches
        )
        sentences.insert(0, record.format(wins=_number(totals.wins), count=_number(totals.matches)))
    settled = player.ratings.filter(matches__gte=PROVISIONAL_MATCHES)
    if rating := settled.order_by("-matches", "pool").first():
        sentences.insert(0, _(_RATED[rating.pool]).format(rating=rating.shown))
    title = _("{name} plays Bergen").format(name=player)
    return Preview(title, " ".join(sentences), is_public=player.is_active)


def of_tournament(tournament: Tournament) -> Preview:
    sentences = [
        _(_FORMATS[tournament.format]).format(target=tournament.rules.target),
        _progress(tournament.status, tournament.entrants.filter(withdrawn=False).count()),
    ]
    if tournament.status == "waiting" and (start := tournament.starts_at):
        when = _("It starts on {day} at {time} UTC.")
        sentences.append(when.format(day=f"{start:%Y-%m-%d}", time=f"{start:%H:%M}"))
    is_public = tournament.visibility == "public" and not tournament.organiser.is_banned
    return Preview(tournament.name, " ".join(sentences), is_public=is_public)


def of_club(club: Club) -> Preview:
    if not (club.open and (members := club.members.count())):
        return undisclosed()
    about = ngettext(
        "A club for Bergen, the dominoes game, with {count} member.",
        "A club for Bergen, the dominoes game, with {count} members.",
        members,
    ).format(count=_number(members))
    return Preview(club.name, " ".join([about, *club.description.split()]), is_public=True)


def _progress(status: str, entrants: int) -> str:
    sentences = {
        "waiting": ngettext(
            "It is open to enter, and has {count} entrant so far.",
            "It is open to enter, and has {count} entrants so far.",
            entrants,
        ),
        "active": ngettext(
            "It is under way, with {count} entrant.",
            "It is under way, with {count} entrants.",
            entrants,
        ),
        "finished": ngettext(
            "It is over, and had {count} entrant.",
            "It is over, and had {count} entrants.",
            entrants,
        ),
        "cancelled": _("It was called off."),
    }
    return sentences[status].format(count=entrants)


def _invitation(table: Table) -> str:
    match = table.match
    kind = (
        _("A rated match of dominoes for {seats}, to {points}.")
        if match.pool
        else _("An unrated match of dominoes for {seats}, to {points}.")
    )
    sentences = [kind.format(seats=match.seat_count, points=_points(match))]
    if match.turn_seconds:
        sentences.append(
            _("You have {time} for each move.").format(time=_duration(match.turn_seconds))
        )
    kept = _("A seat is kept for {name}.")
    sentences += [kept.format(name=seat.username) for seat in table.seats if seat.kind == "invite"]
    return " ".join(sentences)


def _standing(scene: Scene, names: list[str]) -> str:
    """In the order of the picture's cards, which have no names."""
    scores = zip(names, scene.scores, strict=True)
    return ", ".join(f"{name} {score}" for name, score in scores) + "."


def _state(table: Table, names: list[str], seq: int | None) -> str:
    match = table.match
    if seq is not None:
        return _("A position from a match of Bergen to {points}.").format(points=_points(match))
    if match.status == "active":
        watch = _("Watch this match of Bergen to {points} as it is played.")
        return watch.format(points=_points(match))
    result = match.snapshot["result"]
    if result["winner"] is None:
        verdict = _("First place was shared.")
    else:
        won = _("{name} won by forfeit.") if result["reason"] == "forfeit" else _("{name} won.")
        verdict = won.format(name=names[result["winner"]])
    return " ".join([verdict, _("Replay this match of Bergen, move by move.")])


def _names_of(seats: Sequence[Seat]) -> list[str]:
    def name_of(seat: Seat) -> str:
        if seat.kind == "open":
            return _("Open seat")
        return _(_COMPUTERS[seat.level]) if seat.level else seat.username or _("Former player")

    return [name_of(seat) for seat in seats]


def _points(match: Match) -> str:
    target = match.rules.target
    return ngettext("{count} point", "{count} points", target).format(count=target)


def _duration(seconds: int) -> str:
    size = next(size for size in (86_400, 3600, 60, 1) if seconds % size == 0)
    count = seconds // size
    phrases = {
        86_400: ngettext("{count} day", "{count} days", count),
        3600: ngettext("{count} hour", "{count} hours", count),
        60: ngettext("{count} minute", "{count} minutes", count),
        1: ngettext("{count} second", "{count} seconds", count),
    }
    return phrases[size].format(count=_number(count))


def _number(amount: int) -> str:
    return number_format(amount, force_grouping=True)
