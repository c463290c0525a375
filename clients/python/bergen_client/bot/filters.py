"""Which invitations and tournaments the owner wants."""

from dataclasses import dataclass
from unicodedata import normalize

from bergen_client.answers import as_json
from bergen_client.types import ListedMatch, ListedTournament, PresetOptions, Rules


@dataclass
class Filters:
    """An empty list, or None, accepts anything. Each objection names the option behind it."""

    hosts: list[str]
    opponents: str | None
    rated: bool | None
    presets: list[str]
    seats: list[int]
    min_turn_seconds: int | None
    max_turn_seconds: int | None
    # The service's own, by name.
    preset_options: dict[str, PresetOptions]

    def objection_to_match(self, match: ListedMatch) -> str | None:
        others = [seat for seat in match.seats if seat.seat != match.your_seat and seat.player_id]
        if self.opponents and any(seat.bot != (self.opponents == "bots") for seat in others):
            return "--opponents"
        return self._objection(match, match.seats[0].username, len(match.seats))

    def objection_to_tournament(self, tournament: ListedTournament) -> str | None:
        return self._objection(tournament, tournament.organiser, 2)

    def _objection(
        self, terms: ListedMatch | ListedTournament, host: str | None, seats: int
    ) -> str | None:
        seconds = terms.turn_seconds or float("inf")
        is_wanted = {
            "--from": not self.hosts or _folded(host or "") in map(_folded, self.hosts),
            "--rated": self.rated is not True or terms.rated,
            "--unrated": self.rated is not False or not terms.rated,
            "--preset": not self.presets or self._is_wanted_preset(terms.rules, seats),
            "--seats": not self.seats or seats in self.seats,
            "--min-turn-seconds": seconds >= (self.min_turn_seconds or 0),
            "--max-turn-seconds": seconds <= (self.max_turn_seconds or seconds),
        }
        return next((option for option, holds in is_wanted.items() if not holds), None)

    def _is_wanted_preset(self, rules: Rules, seats: int) -> bool:
        """By the options, since house rules keep the name of the preset that they alter."""
        return any(
            as_json(self.preset_options[name][str(seats)]).items() <= as_json(rules).items()
            for name in self.presets
        )


def _folded(name: str) -> str:
    return normalize("NFKC", name.strip()).casefold()
