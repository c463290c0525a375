"""The refusals that concern matches, by code."""

from django.utils.translation import gettext_noop

from bergen_core.api.problems import Kind

GAMES_KINDS = {
    "not_seated": Kind(
        403,
        gettext_noop("You have no seat here"),
        gettext_noop("Join the match first, or only watch it."),
    ),
    "hints_not_allowed": Kind(
        403,
        gettext_noop("No hints here"),
        gettext_noop("Hints are for unrated matches against the computer, outside tournaments."),
    ),
    "not_organiser": Kind(
        403,
        gettext_noop("You are not the organiser"),
        gettext_noop("Ask whoever made the tournament."),
    ),
    "not_member": Kind(
        403,
        gettext_noop("You are not in the club"),
        gettext_noop("Join it. A closed one needs its invite."),
    ),
    "not_club_admin": Kind(
        403, gettext_noop("You are not the club's admin"), gettext_noop("Ask one of its admins.")
    ),
    "no_free_seat": Kind(
        409,
        gettext_noop("No seat is free"),
        gettext_noop("The seats left are kept for invited players."),
    ),
    "match_not_waiting": Kind(
        409,
        gettext_noop("The match is not waiting"),
        gettext_noop("It has been dealt or cancelled. Find another."),
    ),
    "match_not_active": Kind(
        409,
        gettext_noop("The match is not being played"),
        gettext_noop("It has not started, or is over. Read it again."),
    ),
    "match_not_finished": Kind(
        409, gettext_noop("The match is not finished"), gettext_noop("Ask again when it is.")
    ),
    "review_failed": Kind(
        409,
        gettext_noop("The review failed"),
        gettext_noop("It was tried several times. Give the operator the match's id."),
    ),
    "not_an_import": Kind(
        409,
        gettext_noop("The match is not your import"),
        gettext_noop("Only a match that you imported can be deleted."),
    ),
    "stale_version": Kind(
        409,
        gettext_noop("The match has moved on"),
        gettext_noop("Read the match and choose again."),
    ),
    "not_your_turn": Kind(
        409, gettext_noop("It is not your turn"), gettext_noop("Wait for it with `?wait=25`.")
    ),
    "too_many_matches": Kind(
        409,
        gettext_noop("Too many matches"),
        gettext_noop("Finish or leave a match, or wait for an invitation's answer."),
    ),
    "too_many_imports": Kind(
        409, gettext_noop("Too many imports"), gettext_noop("Delete some of your imports first.")
    ),
    "tournament_closed": Kind(
        409,
        gettext_noop("The tournament is closed"),
        gettext_noop("It is over, full, under way or not for bots."),
    ),
    "too_many_tournaments": Kind(
        409, gettext_noop("Too many tournaments"), gettext_noop("Leave or cancel one first.")
    ),
    "too_many_clubs": Kind(409, gettext_noop("Too many clubs"), gettext_noop("Leave one first.")),
    "club_full": Kind(
        409, gettext_noop("The club is full"), gettext_noop("Ask its admins to make room.")
    ),
    "tile_not_held": Kind(
        422,
        gettext_noop("You do not hold that tile"),
        gettext_noop("Post one of `you.legal_moves`."),
    ),
    "must_lead": Kind(
        422,
        gettext_noop("Another tile must open"),
        gettext_noop("Lead the tile in `you.legal_moves`."),
    ),
    "tile_does_not_fit": Kind(
        422, gettext_noop("That tile does not fit"), gettext_noop("Choose another tile or end.")
    ),
    "end_required": Kind(
        422,
        gettext_noop("Name an end"),
        gettext_noop("The tile fits both. Send `left` or `right`."),
    ),
    "must_play": Kind(
        422,
        gettext_noop("You must play"),
        gettext_noop("Nobody draws or passes while a tile fits."),
    ),
    "must_draw": Kind(
        422,
        gettext_noop("You must draw"),
        gettext_noop("Nobody passes while there is a tile to draw."),
    ),
    "boneyard_empty": Kind(
        422, gettext_noop("Nothing is left to draw"), gettext_noop("Pass instead.")
    ),
    "idempotency_key_reused": Kind(
        422,
        gettext_noop("That key was used for another request"),
        gettext_noop("Make a new key for each new request."),
    ),
    "invalid_record": Kind(
        422,
        gettext_noop("The record is not valid"),
        gettext_noop("`detail` names the first wrong field or move."),
    ),
}

GAMES_FAULT_CODES = {
    "unknown_player": "No player has this name, or their account is closed.",
    "opponent_closed": "An opponent's account is closed.",
    "seated_twice": "This player has a seat in the match already.",
    "private_open_seat": "A private or practice match has no open seats.",
    "must_be_private": "This match can only be private.",
    "cannot_be_rated": "A match on these terms cannot be rated.",
    "malformed_tile": "This cannot be read as a tile.",
    "malformed_deal": "This cannot be read as a deal of all the tiles.",
    "malformed_entropy": "Entropy is up to 64 of A-Z, a-z, 0-9, `_` and `-`.",
    "malformed_key": "The `Idempotency-Key` is empty or too long.",
    "unknown_move": "No move in the match has this `seq`.",
    "after_forfeit": "A match cannot be played on from after a forfeit.",
    "wrong_opponents": "Playing on from a position takes a CPU for each other seat.",
    "not_in_match": "The reported player has no seat in this match.",
    "time_out_of_range": "This time is in the past, or over a year away.",
    "not_in_club": "A club's match is between two of its members at least, and has no outsider.",
    "unknown_club": "No club has this id.",
    "unknown_time_zone": "This is not the name of an IANA time zone, such as `Europe/Oslo`.",
    "hello_first": "A socket's first message is a `hello`, and no later one is.",
}
