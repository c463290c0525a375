"""The refusals that concern accounts, by code."""

from django.utils.translation import gettext_noop

from bergen_core.api.problems import Kind

PLAYERS_KINDS = {
    "bad_credentials": Kind(
        401, gettext_noop("Wrong name or password"), gettext_noop("Check both, and try again.")
    ),
    "account_required": Kind(
        403,
        gettext_noop("Guests cannot do this"),
        gettext_noop("Set a username and a password with `PATCH me/`."),
    ),
    "banned": Kind(
        403,
        gettext_noop("This account is banned"),
        gettext_noop("Log in with the scope `account` alone to export or delete it."),
    ),
    "sign_up_closed": Kind(
        403,
        gettext_noop("Sign-up is not open"),
        gettext_noop("`site.sign_up` in `rules/` says whether an invite will do."),
    ),
    "insufficient_scope": Kind(
        403,
        gettext_noop("The token may not do this"),
        gettext_noop("Get a token with the scope that `detail` names."),
    ),
    "blocked": Kind(
        403,
        gettext_noop("A block stands in the way"),
        gettext_noop("That player has blocked you, or you them."),
    ),
    "too_many_followed": Kind(
        409, gettext_noop("You follow too many"), gettext_noop("Stop following someone first.")
    ),
    "too_many_subscriptions": Kind(
        409,
        gettext_noop("Too many subscriptions"),
        gettext_noop("End one, or revoke a token that has some."),
    ),
    "email_disabled": Kind(
        409,
        gettext_noop("This service sends no mail"),
        gettext_noop("Ask its operator to reset a lost password."),
    ),
    "username_taken": Kind(
        409,
        gettext_noop("That name is taken"),
        gettext_noop("Choose another. A name that is given up rests for 90 days."),
    ),
}

PLAYERS_FAULT_CODES = {
    "username_length": "A username has 3 to 30 characters. In CJK, 2 will do.",
    "username_start": "A username starts with a letter or a digit.",
    "username_characters": "A username holds only letters, digits, `_`, `-` and `.`.",
    "username_joiner": "The username has an invisible joiner where its script needs none.",
    "username_mixed_scripts": "The username mixes Latin, Greek and Cyrillic letters.",
    "username_reserved": "The username starts with `guest-` or `cpu-`.",
    "username_like_computer": "The username could be taken for the computer's.",
    "username_like_staff": "The username could be taken for the site's staff.",
    "password_too_short": "A password has at least 8 characters.",
    "password_too_common": "The password is among the most used ones.",
    "password_too_similar": "The password is too like the username.",
    "password_entirely_numeric": "The password has only digits.",
    "wrong_password": "This is not the account's password.",
    "password_changed": "The password was changed while this request ran.",
    "malformed_email": "This is not an e-mail address.",
    "unsupported_email": "The service cannot send to what stands before this address's @-sign.",
    "malformed_link": "This is neither a whole mailed link nor the code that ends one.",
    "link_spent": "The mailed link has been used, or is over an hour old.",
    "link_outdated": "The address or the password has changed since the link was mailed.",
    "link_for_other_purpose": "A link that confirms an address sets no password, and vice versa.",
    "yourself": "Players cannot do this to themselves.",
    "needs_after": "This works only together with `after`.",
    "too_many_apps": "The player has registered as many apps as one may.",
    "malformed_uri": "This is not one whole redirect URI.",
    "unusable_scheme": "A redirect URI is https, http on loopback, or of the app's own scheme.",
    "unusable_url": "The service will not send notifications to this URL.",
    "malformed_push_key": "This is not a key as `PushSubscription.toJSON()` gives it.",
}
