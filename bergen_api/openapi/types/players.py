"""Accounts and tokens, and how their players stand."""

from bergen_api.openapi.shapes import (
    CHANCE,
    COUNT,
    FLAG,
    ID,
    INTEGER,
    TEXT,
    TIME,
    about,
    object_of,
    or_null,
    page_of,
    ref,
)
from games import engine
from players.models import POOLS, PROVISIONAL_MATCHES

_SECRET = about("Send it as `Authorization: Bearer TOKEN`. It is never shown again.", TEXT)
_RATING = {"rating": INTEGER, "deviation": about("How unsure the rating is.", COUNT)}

TYPES = {
    "Player": object_of(
        {
            "id": ID,
            "username": TEXT,
            "guest": FLAG,
            "bot": FLAG,
            "created_at": TIME,
            "ratings": ref("Ratings"),
        }
    ),
    "PlayerPage": page_of("Player"),
    "Ratings": about(
        "Null in a pool where the player has no rated match.",
        object_of({pool: or_null(ref("Rating")) for pool in POOLS}),
    ),
    "Rating": object_of(
        {
            **_RATING,
            "matches": COUNT,
            "provisional": about(f"True under {PROVISIONAL_MATCHES} matches.", FLAG),
        }
    ),
    "NewPlayer": object_of({"player": ref("Player"), "token": _SECRET}),
    "NewToken": object_of({"id": ID, "name": or_null(TEXT), "token": _SECRET}),
    "Token": object_of(
        {
            "id": ID,
            "name": or_null(TEXT),
            "created_at": TIME,
            "current": about("Whether this request was made with it.", FLAG),
        }
    ),
    "TokenPage": page_of("Token"),
    "Stats": object_of(
        {
            "matches": COUNT,
            "wins": COUNT,
            "forfeits": COUNT,
            "win_rate": about("Null with no matches.", or_null(CHANCE)),
            "points_for": COUNT,
            "points_against": about("Scored by all opponents together.", COUNT),
            "hands": about("Those that were played to their end.", COUNT),
            "hands_won": COUNT,
            "went_out": COUNT,
            "blocks_won": COUNT,
            "tiles_drawn": COUNT,
            "headers": ref("HeaderCounts"),
            "streak": ref("Streak"),
        }
    ),
    "HeaderCounts": object_of(dict.fromkeys(engine.HEADERS, COUNT)),
    "Streak": about("Wins in a row.", object_of({"current": COUNT, "best": COUNT})),
    "RatingChange": object_of(
        {"match_id": ID, "at": TIME, "pool": ref("Pool"), **_RATING, "change": INTEGER}
    ),
    "RatingChangePage": page_of("RatingChange"),
    "Standing": object_of({"rank": COUNT, "username": TEXT, **_RATING, "matches": COUNT}),
    "StandingPage": page_of("Standing"),
}
