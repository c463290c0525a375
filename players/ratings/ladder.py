"""Who is on a leaderboard, and where. Ranks are counted when asked for, so none is ever stale."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from itertools import pairwise
from typing import Annotated, Any, Literal, NamedTuple
from uuid import UUID

from django.db import connection
from django.db.models import OuterRef, QuerySet, Subquery

from bergen_core.types import named
from players.models import PROVISIONAL_MATCHES, Player, Rating
from players.models.player import KEPT_OFF_BOARDS

UnrankedReason = Annotated[
    Literal["provisional", "few_rivals", "unfinished_matches", "operator"], named("UnrankedReason")
]
Places = dict[Rating, int | UnrankedReason]
PlayerIds = QuerySet[Any, Any]

_ABOVE_ALL = 2**31 - 1
# By hand, since the ORM takes longer to build a page of these than the database to run them.
# Counting a range of the index takes half as long as grouping it.
_COUNT_IN_RANGE = """(SELECT count(*) FROM players_rating
    WHERE pool = %s AND ranked AND shown > %s AND shown <= %s)"""

# By pool, a subquery for those who have too many of its matches unfinished. `games` fills it in.
with_unfinished_matches: dict[str, PlayerIds] = {}


class Board(NamedTuple):
    pool: str
    bots: bool

    def ratings(self) -> QuerySet[Rating]:
        ranked = Rating.objects.filter(pool=self.pool, ranked=True, player__bot=self.bots)
        return ranked.exclude(player__in=self._kept_off())

    def ranks(self, shown: Iterable[int]) -> dict[int, int]:
        """The rank that each of these ratings has here. Equals share one."""
        wanted = set(shown)
        if not wanted:
            return {}
        players_at = self._count_bots() if self.bots else self._count_people(sorted(wanted))
        ranks, ahead = {}, 0
        for rating in sorted(wanted | players_at.keys(), reverse=True):
            # An unlisted player's rating may have changed between two of the counts.
            ranks[rating] = max(ahead, 0) + 1
            ahead += players_at[rating]
        return ranks

    def _count_bots(self) -> Counter[int]:
        """By shown rating. They are few, so each one's is looked up."""
        rating = Rating.objects.filter(player=OuterRef("pk"), pool=self.pool, ranked=True)
        listed = Player.objects.filter(bot=True).exclude(pk__in=self._kept_off())
        shown = listed.values_list(Subquery(rating.values("shown")), flat=True)
        return Counter(one for one in shown if one is not None)

    def _count_people(self, steps: list[int]) -> Counter[int]:
        """Those above each step and no higher than the next, all put just above that step."""
        ranges = list(pairwise([*steps, _ABOVE_ALL]))
        with connection.cursor() as cursor:
            values = [value for bounds in ranges for value in (self.pool, *bounds)]
            cursor.execute("SELECT " + ", ".join([_COUNT_IN_RANGE] * len(ranges)), values)
            counts = zip(steps, cursor.fetchone(), strict=True)
        players_at = Counter({step + 1: players for step, players in counts})
        bots = Player.objects.filter(bot=True).values("pk")
        # With `ranked` as a filter, SQLite would go through the whole board to find these few.
        unlisted = Rating.objects.filter(pool=self.pool, player__in=self._kept_off(bots))
        players_at.subtract(
            shown for shown, ranked in unlisted.values_list("shown", "ranked") if ranked
        )
        return players_at

    def _kept_off(self, *others: PlayerIds) -> PlayerIds:
        if self.pool in with_unfinished_matches:
            others += (with_unfinished_matches[self.pool],)
        return Player.objects.filter(KEPT_OFF_BOARDS).values("pk").union(*others, all=True)


def places_of(ratings: Iterable[Rating]) -> Places:
    """The rank of each rating, or why it has none."""
    by_board = defaultdict(list)
    for rating in ratings:
        by_board[Board(rating.pool, rating.player.bot)].append(rating)
    places: Places = {}
    for board, its_ratings in by_board.items():
        unfinished = _with_unfinished_matches(board.pool, its_ratings)
        reasons = {rating: _unranked_reason(rating, unfinished) for rating in its_ratings}
        ranks = board.ranks(rating.shown for rating in its_ratings if not reasons[rating])
        places |= {rating: reasons[rating] or ranks[rating.shown] for rating in its_ratings}
    return places


def _with_unfinished_matches(pool: str, ratings: list[Rating]) -> set[UUID]:
    if pool not in with_unfinished_matches:
        return set()
    ranked = [rating.player_id for rating in ratings if rating.ranked]
    return set(with_unfinished_matches[pool].filter(player__in=ranked))


def _unranked_reason(rating: Rating, unfinished: set[UUID]) -> UnrankedReason | None:
    if not rating.ranked:
        return "provisional" if rating.matches < PROVISIONAL_MATCHES else "few_rivals"
    if rating.player.off_leaderboards or not rating.player.is_active:
        return "operator"
    return "unfinished_matches" if rating.player_id in unfinished else None
