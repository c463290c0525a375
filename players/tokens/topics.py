"""Every held connection waits on its token's topic, so that revoking the token ends it."""

from collections.abc import Hashable, Iterable

from bergen_core.realtime.topics import TOKEN_KIND, TopicKind
from players.models import Token


def _token_versions(token_ids: list[str]) -> Iterable[tuple[object, Hashable]]:
    existing = Token.objects.filter(pk__in=token_ids).values_list("pk", flat=True)
    return [(token_id, True) for token_id in existing]


token_topics = TopicKind(TOKEN_KIND, _token_versions)
