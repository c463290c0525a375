from bergen_api.openapi.operation import Operation, answer
from games.api.queries import LeaderboardQuery, RatingsQuery, StatsQuery

OPERATIONS = {
    "GET /api/v1/players/{username}/": Operation(
        "get_player",
        "Read a player",
        "With their rating in each pool.",
        {200: answer("Player", "The player.")},
        ignores_caller=True,
    ),
    "GET /api/v1/players/{username}/stats/": Operation(
        "get_stats",
        "Read a player's stats",
        "Counts finished public matches, and your other matches too if the player is you. "
        "Practice and imported matches never count.",
        {200: answer("Stats", "The totals.")},
        query=StatsQuery,
    ),
    "GET /api/v1/players/{username}/ratings/": Operation(
        "list_rating_changes",
        "Read a player's rating history",
        "An entry for each rated match, with the rating after it.",
        {200: answer("RatingChangePage", "Newest first.")},
        query=RatingsQuery,
        ignores_caller=True,
    ),
    "GET /api/v1/leaderboards/{pool}/": Operation(
        "get_leaderboard",
        "Read a leaderboard",
        "A player is ranked once their rating is no longer provisional and, outside the `cpu` "
        "pool, they have met five different opponents.",
        {200: answer("StandingPage", "Best first.")},
        query=LeaderboardQuery,
        ignores_caller=True,
    ),
}
