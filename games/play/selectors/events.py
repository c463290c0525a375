from games.models import Match, Move


def log_after(match: Match, after: int) -> list[Move]:
    """The rows that hold a later event, oldest first, and none newer than `match` as read."""
    if after >= match.version:
        return []
    entries = Move.objects.filter(match=match, seq__gt=after, seq__lte=match.version)
    return list(entries.order_by("seq"))
