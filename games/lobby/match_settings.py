"""What a new match is to be, and whether that can be rated."""

from dataclasses import dataclass
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from bergen_core.api.problems import invalid
from games import engine
from games.models import Club
from players.models import Player

_WHY_UNRATED = {
    "practice": gettext_noop("It has chosen deals."),
    "guest": gettext_noop("A guest is playing."),
    "not_public": gettext_noop("It is not public."),
    "no_clock": gettext_noop("It has no clock."),
    "custom_rules": gettext_noop("Its options equal no preset's."),
    "mixed_seats": gettext_noop("It is neither people alone, nor one person against one CPU."),
    "unfinished_matches": gettext_noop(
        "You have three rated matches against the computer to finish first."
    ),
}


class Opponent(NamedTuple):
    kind: str
    level: str | None = None
    player: Player | None = None


class SeatOptions(NamedTuple):
    """What a player brings to their own seat."""

    player: Player
    entropy: str = ""
    auto_draw: bool = False


@dataclass(frozen=True)
class MatchSettings:
    opponents: tuple[Opponent, ...]
    preset: str
    rules: engine.Rules
    turn_seconds: int | None
    visibility: str = "public"
    # None: rated if it can be.
    rated: bool | None = None
    deals: tuple[tuple[engine.Tile, ...], ...] | None = None
    quick: bool = False
    with_guests: bool = False
    club: Club | None = None
    # Its creator could otherwise keep wins back until their losses had been rated.
    has_unfinished_matches: bool = False

    @property
    def seat_count(self) -> int:
        return len(self.opponents) + 1

    @property
    def invited(self) -> list[Player]:
        return [opponent.player for opponent in self.opponents if opponent.player]

    @property
    def pool(self) -> str | None:
        """The pool that these seats would be rated in."""
        if any(opponent.kind == "cpu" for opponent in self.opponents):
            return "cpu" if self.seat_count == 2 else None
        return "duel" if self.seat_count == 2 else "table"

    def unrated_reason(self, first: Player | None) -> str | None:
        """`first` has seat 0. It is None for a CPU, which sits there only against another."""
        reasons = {
            "practice": self.deals is not None,
            "by_choice": self.rated is False,
            "guest": any(player and player.guest for player in (first, *self.invited)),
            "not_public": self.visibility != "public",
            "no_clock": self.turn_seconds is None,
            "custom_rules": self.rules.equal_preset(self.seat_count) is None,
            "mixed_seats": self.pool is None or first is None,
            "unfinished_matches": self.has_unfinished_matches,
        }
        return next((reason for reason, holds in reasons.items() if holds), None)

    def check(self, creator: Player) -> None:
        """Refuse settings that contradict themselves."""
        if self.deals and self.visibility != "private":
            raise invalid(
                "visibility", "must_be_private", _("A match with chosen deals is always private.")
            )
        if self.club and not self.club.open and self.visibility != "private":
            raise invalid(
                "visibility", "must_be_private", _("A closed club's matches are private.")
            )
        if self.with_guests and (self.rated or self.seat_count > 2):
            advice = _("This is for two seats, and cannot go with `rated: true`.")
            raise invalid("with_guests", "conflicting", advice)
        seated = [creator]
        for index, (kind, _level, player) in enumerate(self.opponents):
            if kind == "open" and self.visibility == "private" and not self.club:
                advice = _(
                    "A private or practice match has no open seats. Invite a player by name."
                )
                raise invalid(f"opponents.{index}.kind", "private_open_seat", advice)
            if player in seated:
                raise invalid(
                    f"opponents.{index}.username", "seated_twice", _("Nobody can take two seats.")
                )
            if player:
                seated.append(player)
        if self.rated and (reason := self.unrated_reason(creator)):
            refusal = _("This cannot be rated ({reason}).").format(reason=reason)
            raise invalid("rated", "cannot_be_rated", f"{refusal} {_(_WHY_UNRATED[reason])}")
