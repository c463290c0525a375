from bergen_api.openapi.operation import Answer, Operation, answer
from bergen_api.openapi.shapes import TEXT, about
from bergen_api.openapi.types.examples import RECORD
from games.api.queries import FilterQuery

_LINES = {
    "application/x-ndjson": about("A `Record` on each line.", TEXT),
    # Generators that do not know NDJSON would otherwise drop the answer.
    "application/octet-stream": about("The same bytes.", {**TEXT, "format": "binary"}),
}

OPERATIONS = {
    "GET /api/v1/matches/{match_id}/replay/": Operation(
        "get_replay",
        "Replay a finished match",
        "Each deal and each move, with the position that followed.",
        {200: answer("Replay", "The match, all face up.")},
        errors=["match_not_finished"],
    ),
    "GET /api/v1/matches/{match_id}/review/": Operation(
        "get_review",
        "Review a finished match",
        "Judges each move that had an alternative, on what its seat could see. The figures are "
        "estimates, and may change between releases.",
        {
            200: answer("Review", "The review."),
            202: answer("PendingReview", "It is being computed. Ask again.", "Retry-After"),
        },
        errors=["match_not_finished"],
    ),
    "GET /api/v1/matches/{match_id}/record/": Operation(
        "get_record",
        "Export a finished match",
        "`bergen verify` checks a record offline, and any Bergen service can import it.",
        {200: answer("Record", "The record.")},
        errors=["match_not_finished"],
    ),
    "GET /api/v1/players/{username}/records/": Operation(
        "export_records",
        "Export a player's finished matches",
        "Those that you may list, streamed as NDJSON. `since` and `until` go by `finished_at`.",
        {200: Answer("One record on each line, newest first.", _LINES)},
        query=FilterQuery,
    ),
    "POST /api/v1/records/": Operation(
        "import_record",
        "Import a record",
        "Makes a private, finished match that you can replay and review. It counts in no stats, "
        "and its names belong to no account.",
        {201: answer("Match", "The imported match.", "Location")},
        body="Record",
        examples={"Two moves and a resignation": RECORD},
        errors=["invalid_record"],
    ),
}
