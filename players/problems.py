"""The refusals that concern accounts, by code."""

from bergen_core.api.problems import Kind

PLAYERS_KINDS = {
    "bad_credentials": Kind(401, "Wrong name or password", "Check both, and try again."),
    "account_required": Kind(
        403, "Guests cannot do this", "Set a username and a password with `PATCH me/`."
    ),
    "insufficient_scope": Kind(
        403, "The token may not do this", "Get a token with the scope that `detail` names."
    ),
    "blocked": Kind(403, "You are blocked", "That player does not want to play you."),
    "too_many_subscriptions": Kind(
        409, "Too many subscriptions", "End one, or revoke a token that has some."
    ),
    "email_disabled": Kind(
        409, "This service sends no mail", "Ask its operator to reset a lost password."
    ),
    "username_taken": Kind(
        409, "That name is taken", "Choose another. A name that is given up rests for 90 days."
    ),
}
