from games.play.selectors.tables import Table
from games.records import Fairness, commitment_to


def fairness_of(table: Table) -> Fairness | None:
    """What can be shown of the shuffle: the seed only once the match is over."""
    match = table.match
    if match.is_practice or match.seed is None:
        return None
    return Fairness(commitment_to(match.seed), table.entropy, match.seed if match.is_over else None)
