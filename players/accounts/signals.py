"""How the features above accounts take part in promoting, closing and exporting one.

Each signal is sent with the `player`. A feature's receivers are connected if its `api.py` or
`receivers.py` holds or imports them.
"""

from django.dispatch import Signal

# Inside a sign-up's transaction, with its `invite`. Return whether that is a good one of yours.
invite_shown = Signal()
# Inside the change's transaction, with the player locked.
guest_signed_up = Signal()
# The player has a new password, and whatever was begun under the old one should end.
password_changed = Signal()
# A ban or a deletion has committed, and no transaction is open: leave what they take part in.
# `banned` is true for a ban, and for the deletion of an account that was banned.
account_closed = Signal()
# Inside the deletion's transaction. The player's row stays, so nothing cascades: erase it here.
account_erased = Signal()
# With the `request` too. Return your members of `GET me/export/` as a dict, less any secret.
account_exported = Signal()
