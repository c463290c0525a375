"""What becomes of a player's reviews and puzzles when something happens to their account."""

from typing import Any

from django.dispatch import receiver

from games import models
from games.models import Puzzle, Seat
from games.study.api.puzzles import PuzzleTally
from games.study.services.puzzles import tally_of
from players.accounts.signals import account_erased, account_exported, guest_signed_up
from players.models import Player


@receiver(guest_signed_up)
def have_matches_reviewed(player: Player, **_: Any) -> None:
    unreviewed = Seat.objects.filter(player=player, status="finished", earned=None)
    unreviewed.update(review_considered=False)


@receiver(account_erased)
def erase_puzzles(player: Player, **_: Any) -> None:
    Puzzle.objects.filter(player=player).delete()
    models.PuzzleTally.objects.filter(player=player).delete()


@receiver(account_exported)
def export_puzzles(player: Player, **_: Any) -> dict[str, object]:
    """Without the computer's states, which hold tiles that the player was not shown."""
    puzzles = Puzzle.objects.filter(player=player).order_by("answer_number", "id")
    return {
        "puzzles": list(puzzles.values("id", "status", "match_id", "seq", "loss")),
        "puzzle_tally": PuzzleTally.of(tally_of(player)),
    }
