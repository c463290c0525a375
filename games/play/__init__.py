"""One match: the change, moves, clocks, the finish, ratings, and the match as it is seen."""
