"""A number for each topic, which changes when its waiting clients should look again."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Any

from django.db.models import Sum

from bergen_core.realtime.notices import topic
from games.models import Match, Seat
from games.models.match import UNFINISHED
from players.models import Token

_BATCH = 500


def topic_versions_of(topics: Iterable[str]) -> dict[str, int]:
    """What does not exist, such as a revoked token, has 0."""
    stamps = dict.fromkeys(topics, 0)
    keys_by_kind = defaultdict(list)
    for name in stamps:
        kind, _, key = name.partition(":")
        keys_by_kind[kind].append(key)
    for kind, keys in keys_by_kind.items():
        for start in range(0, len(keys), _BATCH):
            for key, stamp in _read(kind, keys[start : start + _BATCH]):
                stamps[topic(kind, key)] = stamp
    return stamps


def _read(kind: str, keys: list[str]) -> Iterator[tuple[Any, int]]:
    if kind == "match":
        yield from Match.objects.filter(pk__in=keys).values_list("pk", "version")
    elif kind == "player":
        seats = Seat.objects.filter(player__in=keys, status__in=UNFINISHED)
        yield from seats.values_list("player").annotate(stamp=Sum("match__version"))
    else:
        yield from (
            (key, 1) for key in Token.objects.filter(pk__in=keys).values_list("pk", flat=True)
        )
