"""The refusals that concern matches, by code."""

from bergen_core.api.problems import Kind

GAMES_KINDS = {
    "not_seated": Kind(403, "You have no seat here", "Join the match first, or only watch it."),
    "hints_not_allowed": Kind(
        403,
        "No hints here",
        "Hints are for unrated matches against the computer, outside tournaments.",
    ),
    "not_organiser": Kind(403, "You are not the organiser", "Ask whoever made the tournament."),
    "no_free_seat": Kind(409, "No seat is free", "The seats left are kept for invited players."),
    "match_not_waiting": Kind(
        409, "The match is not waiting", "It has been dealt or cancelled. Find another."
    ),
    "match_not_active": Kind(
        409, "The match is not being played", "It has not started, or is over. Read it again."
    ),
    "match_not_finished": Kind(409, "The match is not finished", "Ask again when it is."),
    "review_failed": Kind(
        409, "The review failed", "It was tried several times. Give the operator the match's id."
    ),
    "not_an_import": Kind(
        409, "The match is not your import", "Only a match that you imported can be deleted."
    ),
    "stale_version": Kind(409, "The match has moved on", "Read the match and choose again."),
    "not_your_turn": Kind(409, "It is not your turn", "Wait for it with `?wait=25`."),
    "too_many_matches": Kind(
        409, "Too many matches", "Finish or leave a match, or wait for an invitation's answer."
    ),
    "too_many_imports": Kind(409, "Too many imports", "Delete some of your imports first."),
    "tournament_closed": Kind(
        409, "The tournament is closed", "It is over, full, under way or not for bots."
    ),
    "too_many_tournaments": Kind(409, "Too many tournaments", "Leave or cancel one first."),
    "tile_not_held": Kind(422, "You do not hold that tile", "Post one of `you.legal_moves`."),
    "must_lead": Kind(422, "Another tile must open", "Lead the tile in `you.legal_moves`."),
    "tile_does_not_fit": Kind(422, "That tile does not fit", "Choose another tile or end."),
    "end_required": Kind(422, "Name an end", "The tile fits both. Send `left` or `right`."),
    "must_play": Kind(422, "You must play", "Nobody draws or passes while a tile fits."),
    "must_draw": Kind(422, "You must draw", "Nobody passes while there is a tile to draw."),
    "boneyard_empty": Kind(422, "Nothing is left to draw", "Pass instead."),
    "idempotency_key_reused": Kind(
        422, "That key was used for another request", "Make a new key for each new request."
    ),
    "invalid_record": Kind(
        422, "The record is not valid", "`detail` names the first wrong field or move."
    ),
}
