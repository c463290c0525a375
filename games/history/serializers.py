import math
from uuid import UUID

from rest_framework import serializers

from bergen_core.api.pagination import CursorField, PageQuery
from bergen_core.api.serializers import ChoiceField, FlagField
from games.play.serializers import LARGEST_SEQ
from players.models import Pool


def _count(text: str) -> int:
    if not 0 <= int(text) <= LARGEST_SEQ:
        raise ValueError
    return int(text)


def _rating(text: str) -> float:
    if not math.isfinite(float(text)):
        raise ValueError
    return float(text)


class RatingsQuery(PageQuery):
    pool = ChoiceField(Pool, required=False, help_text="Every pool by default.")
    cursor = CursorField(_count)


class LeaderboardQuery(PageQuery):
    bots = FlagField(default=False, help_text="List bot accounts instead of people.")
    cursor = CursorField(_rating, UUID, _count)


class FeedQuery(PageQuery):
    cursor = None  # type: ignore[assignment]
    after = serializers.RegexField(
        r"^[0-9]{1,18}$",
        default="0",
        help_text="The `cursor` of the last answer. By default, the feed's start.",
        error_messages={"invalid": "Send the `cursor` of an earlier answer, as it is."},
    )
