from bergen_api.openapi.operation import Operation, answer
from bergen_core.api.serializers import Form
from games import engine
from games.api.forms import NewMatchForm, QuickMatchForm, SittingForm
from games.api.queries import MatchesQuery

_CREATED = answer("Match", "The new match. You have seat 0.", "Location")
_SITTING = {"Defaults": {}, "With entropy": {"entropy": "my-own-text", "auto_draw": True}}

OPERATIONS = {
    "POST /api/v1/matches/": Operation(
        "create_match",
        "Start a match",
        "`{}` is a standard game against the `medium` CPU. A match with invited or open seats is "
        "`waiting`, and deals when the last is taken.",
        {201: _CREATED},
        body=NewMatchForm,
        examples={
            "Against the computer": {"opponents": [{"kind": "cpu", "level": "medium"}]},
            "Invite a player": {"opponents": [{"kind": "invite", "username": "kari"}]},
            "Invite by link": {"opponents": [{"kind": "open"}], "visibility": "unlisted"},
            "Three seats and house rules": {
                "opponents": [{"kind": "cpu", "level": "expert"}, {"kind": "open"}],
                "rules": {"preset": "short", "blocked": "doubles"},
                "turn_seconds": 60,
            },
            "Practice with a chosen deal": {"deals": [engine.tile_names(engine.TILES)]},
        },
        errors=["blocked", "too_many_matches"],
    ),
    "GET /api/v1/matches/": Operation(
        "list_matches",
        "List matches",
        "Public matches and your own. The order, `since` and `until` go by `created_at`, or by "
        "`finished_at` with `status=finished`.",
        {200: answer("MatchPage", "Newest first.")},
        query=MatchesQuery,
    ),
    "POST /api/v1/matches/quick/": Operation(
        "quick_match",
        "Play whoever is waiting",
        "Joins the oldest open public table with these settings, or opens one. Bots are paired "
        "only with bots.",
        {200: answer("Match", "The table you joined, or already had open."), 201: _CREATED},
        body=QuickMatchForm,
        examples={"A duel": {}, "Four seats": {"seats": 4, "preset": "short", "turn_seconds": 30}},
        errors=["blocked", "too_many_matches"],
    ),
    "POST /api/v1/matches/{match_id}/join/": Operation(
        "join_match",
        "Take a seat",
        "Takes the seat you were invited to, or else the first open one. A guest cannot join a "
        "rated match.",
        {200: answer("Match", "You are seated, or already were.")},
        body=SittingForm,
        examples=_SITTING,
        errors=[
            "account_required",
            "blocked",
            "no_free_seat",
            "match_not_waiting",
            "too_many_matches",
        ],
    ),
    "POST /api/v1/matches/{match_id}/leave/": Operation(
        "leave_match",
        "Give up a seat, or decline an invitation",
        "Only before the deal. If you created the match or were invited to it, it is cancelled.",
        {200: answer("Match", "The match after you left.")},
        body=Form,
        errors=["not_seated", "match_not_waiting"],
    ),
    "POST /api/v1/matches/{match_id}/rematch/": Operation(
        "rematch",
        "Offer or accept a rematch",
        "The first to ask starts a match with the same settings, and the other people are "
        "invited. Those who ask later join it.",
        {200: answer("Match", "The rematch, which you have joined."), 201: _CREATED},
        body=SittingForm,
        examples=_SITTING,
        errors=["not_seated", "blocked", "match_not_finished", "too_many_matches"],
    ),
    "GET /api/v1/me/next-commitment/": Operation(
        "get_next_commitment",
        "Read the commitment of your next match",
        "Read it, then create a match with `entropy` of your own. If that match shows this "
        "commitment, the server cannot have picked its deals.",
        {200: answer("NextCommitment", "The SHA-256 of the seed that is set aside for you.")},
    ),
}
