from players.passwords import Hasher


class QuickHasher(Hasher):
    """At its real cost, hashing would take most of the run. Live services use that cost."""

    time_cost = 1
    memory_cost = 8
