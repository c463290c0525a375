"""What clients wait on. A topic's version changes whenever they should look again.

A feature adds a kind of topic with one line, beside the query that reads its versions:

    tournaments = TopicKind("tournament", read_versions)
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable

# A topic whose subject does not exist, such as a revoked token, has the version None.
Versions = dict[str, Hashable]
ReadVersions = Callable[[list[str]], Iterable[tuple[object, Hashable]]]

# Every hold of a caller with a token also waits on a topic of this kind.
TOKEN_KIND = "token"

_readers: dict[str, ReadVersions] = {}


class TopicKind:
    def __init__(self, name: str, read_versions: ReadVersions) -> None:
        """`read_versions` is given some keys, and yields each that exists with its version."""
        self._name = name
        _readers[name] = read_versions

    def topic(self, key: object) -> str:
        return topic(self._name, key)


def topic(kind: str, key: object) -> str:
    return f"{kind}:{key}"


def topic_versions_of(topics: Iterable[str]) -> Versions:
    """From the database. Topics of a kind that no feature has registered are left out."""
    keys_by_kind = defaultdict(list)
    for name in topics:
        kind, _, key = name.partition(":")
        if kind in _readers:
            keys_by_kind[kind].append(key)
    versions: Versions = {}
    for kind, keys in keys_by_kind.items():
        found = {str(key): version for key, version in _readers[kind](keys)}
        versions |= {topic(kind, key): found.get(key) for key in keys}
    return versions
