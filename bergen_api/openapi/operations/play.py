from bergen_api.openapi.operation import UNCHANGED, Answer, Operation, answer
from bergen_core.api.serializers import Form
from games.api.forms import MoveForm
from games.api.queries import AfterQuery, WaitQuery, WatchQuery

# No type: some tools take it for the whole body, and others for each message.
_STREAM = {
    "examples": [
        'id: 7\ndata: {"seq":7,"type":"passed","at":"2026-12-25T10:00:00.000Z",'
        '"hand_number":1,"seat":1}\n\n'
    ],
}

OPERATIONS = {
    "GET /api/v1/matches/{match_id}/": Operation(
        "get_match",
        "Read a match, or wait for your turn",
        "With `wait`, the answer comes when it is your turn or the match is over, and for a "
        "spectator at the next change. With `after` as well, it comes at the first later event.",
        {200: answer("Match", "The match as you may see it.", "ETag"), 304: UNCHANGED},
        query=WatchQuery,
        headers=["If-None-Match"],
    ),
    "POST /api/v1/matches/{match_id}/moves/": Operation(
        "make_move",
        "Play, draw or pass",
        "Post an entry of `you.legal_moves`, or of a hint, unchanged. Its `version` keeps a "
        "repeated request from landing on a later turn.",
        {200: answer("Match", "The move is saved. No CPU has replied yet.")},
        body=MoveForm,
        examples={
            "A legal move, unchanged": {
                "type": "play",
                "tile": "2-4",
                "end": "right",
                "points": 3,
                "version": 6,
            },
            "A tile that fits one end": {"tile": "2-4"},
            "Draw": {"type": "draw"},
        },
        errors=[
            "not_seated",
            "match_not_active",
            "stale_version",
            "not_your_turn",
            "tile_not_held",
            "must_lead",
            "tile_does_not_fit",
            "end_required",
            "must_play",
            "must_draw",
            "boneyard_empty",
        ],
    ),
    "GET /api/v1/matches/{match_id}/hint/": Operation(
        "get_hint",
        "Ask for a hint",
        "On your turn, in an unrated match against CPUs alone. It uses only what you can see.",
        {200: answer("Hint", "Each legal move, with its chance of winning the match.")},
        errors=["not_seated", "hints_not_allowed", "match_not_active", "not_your_turn"],
    ),
    "POST /api/v1/matches/{match_id}/resign/": Operation(
        "resign",
        "Resign",
        "On anyone's turn. If the others play on, a CPU plays your tiles.",
        {200: answer("Match", "The match after your forfeit.")},
        body=Form,
        errors=["not_seated", "match_not_active"],
    ),
    "GET /api/v1/matches/{match_id}/events/": Operation(
        "list_events",
        "Read events, or wait for the next",
        "Every event after `after`, unpaged. With `wait`, the answer comes as soon as one exists.",
        {200: answer("EventList", "The events as you may see them.")},
        query=WatchQuery,
    ),
    "GET /api/v1/matches/{match_id}/stream/": Operation(
        "stream_events",
        "Follow a match as Server-Sent Events",
        "Each message has an `Event` as its `data` and that event's `seq` as its `id`. A comment "
        "comes every 15 seconds, and the stream closes after the last event. `EventSource` cannot "
        "send a token, so a seated player's browser uses `fetch`.",
        {
            200: Answer("The stream.", {"text/event-stream": _STREAM}),
            204: Answer("The match is over, and you have all of its events."),
        },
        query=AfterQuery,
        headers=["Last-Event-ID"],
    ),
    "GET /api/v1/me/inbox/": Operation(
        "get_inbox",
        "See which matches need you",
        "With `wait` and `If-None-Match`, the answer comes when the inbox changes, so one request "
        "watches all of your matches.",
        {200: answer("Inbox", "Your turns, invitations and results.", "ETag"), 304: UNCHANGED},
        query=WaitQuery,
        headers=["If-None-Match"],
    ),
}
