from typing import Annotated

from msgspec import Struct
from msgspec.structs import astuple

from bergen_core.types import Chance, described
from games import cpu, engine
from games.play.schemas.positions import LegalMove
from games.study.schemas.positions import CHANCE_DECIMALS


class HintedMove(LegalMove, kw_only=True):
    win_chance: Annotated[Chance, described("Of winning the match after this move.")]


class Hint(Struct):
    moves: Annotated[list[HintedMove], described("Best first. Post any one.")]

    @classmethod
    def of(cls, seen: engine.SeatView, version: int) -> "Hint":
        return cls(
            [
                HintedMove(
                    *astuple(LegalMove.of(seen, move, version)),
                    win_chance=round(chance, CHANCE_DECIMALS),
                )
                for move, chance in cpu.hint(seen)
            ]
        )
