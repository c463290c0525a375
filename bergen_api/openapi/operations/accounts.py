from bergen_api.openapi.operation import Answer, Operation, answer
from bergen_core.api.pagination import PageQuery
from bergen_core.api.serializers import Form
from players.api.forms import ChangeAccountForm, DeleteAccountForm, LogInForm, SignUpForm

_CREDENTIALS = {"username": "kari", "password": "seven tiles in a row"}
_ADMITTED = {201: answer("NewPlayer", "The player and their first token.")}

OPERATIONS = {
    "POST /api/v1/guests/": Operation(
        "create_guest",
        "Play at once, as a guest",
        "A guest gets a made-up name and plays unrated. `PATCH me/` makes them a full player.",
        _ADMITTED,
        body=Form,
        ignores_caller=True,
    ),
    "POST /api/v1/players/": Operation(
        "sign_up",
        "Sign up",
        "Names are unique whatever their letter case. Common and all-digit passwords are refused.",
        _ADMITTED,
        body=SignUpForm,
        examples={
            "A person": _CREDENTIALS,
            "A bot": {**_CREDENTIALS, "username": "kari-bot", "bot": True},
        },
        errors=["username_taken"],
        ignores_caller=True,
    ),
    "POST /api/v1/tokens/": Operation(
        "log_in",
        "Log in",
        "Makes a token. Give each device its own, so that each can be revoked alone.",
        {201: answer("NewToken", "The new token.")},
        body=LogInForm,
        examples={"From a phone": {**_CREDENTIALS, "name": "phone"}},
        errors=["bad_credentials"],
        ignores_caller=True,
    ),
    "GET /api/v1/tokens/": Operation(
        "list_tokens",
        "List your tokens",
        "Their secrets are not stored, so none is shown.",
        {200: answer("TokenPage", "Newest first.")},
        query=PageQuery,
    ),
    "DELETE /api/v1/tokens/current/": Operation(
        "log_out",
        "Log out",
        "Revokes the token that this request carries.",
        {204: Answer("The token is revoked.")},
    ),
    "DELETE /api/v1/tokens/{token_id}/": Operation(
        "revoke_token",
        "Revoke one of your tokens",
        "Its long polls and streams end too.",
        {204: Answer("The token is revoked.")},
    ),
    "GET /api/v1/me/": Operation(
        "get_me",
        "Read your account",
        "Also the way to test a token.",
        {200: answer("Player", "You.")},
    ),
    "PATCH /api/v1/me/": Operation(
        "update_me",
        "Change your name or password",
        "A guest sets both at once, and keeps their history. A full player must give "
        "`current_password`. A new password revokes your other tokens.",
        {200: answer("Player", "You, as changed.")},
        body=ChangeAccountForm,
        examples={
            "A guest signs up": _CREDENTIALS,
            "A new name": {"username": "kari.n", "current_password": _CREDENTIALS["password"]},
        },
        errors=["username_taken"],
    ),
    "DELETE /api/v1/me/": Operation(
        "delete_me",
        "Delete your account",
        "Forfeits your running matches, and erases your name, password and tokens. Your "
        "opponents keep those matches, with your seat nameless.",
        {204: Answer("The account is gone.")},
        body=DeleteAccountForm,
        examples={"A full player": {"current_password": _CREDENTIALS["password"]}, "A guest": {}},
    ),
    "GET /api/v1/me/blocks/": Operation(
        "list_blocks",
        "List the players you have blocked",
        "Only you can read this list.",
        {200: answer("PlayerPage", "The latest block first.")},
        query=PageQuery,
    ),
    "PUT /api/v1/me/blocks/{username}/": Operation(
        "block_player",
        "Block a player",
        "They can no longer invite you, join your table or be paired with you.",
        {204: Answer("They are blocked, or already were.")},
        body=Form,
    ),
    "DELETE /api/v1/me/blocks/{username}/": Operation(
        "unblock_player",
        "Unblock a player",
        "They can play you again.",
        {204: Answer("They are not blocked.")},
    ),
}
