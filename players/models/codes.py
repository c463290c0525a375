"""Secrets that work once and briefly. Like tokens, they are stored only as digests."""

from django.db import models

from players.models.app import App
from players.models.mail import EmailAddress
from players.models.player import Player
from players.models.token import Token


class _Code(models.Model):
    digest = models.CharField(max_length=64, primary_key=True)
    expires_at = models.DateTimeField(db_index=True)
    # See `password_mark_of`.
    password_mark = models.CharField(max_length=64)

    class Meta:
        abstract = True


def password_mark_of(player: Player) -> str:
    """Changes with the password, so that no code outlives the password that it was made under."""
    return Token.digest_of(player.password)


class AuthorizationCode(_Code):
    """A player's consent, until the app exchanges it for a token."""

    app = models.ForeignKey(App, models.CASCADE, related_name="+")
    player = models.ForeignKey(Player, models.CASCADE, related_name="+")
    # Empty if the app named none, and so was sent to the only one that it has.
    redirect_uri = models.TextField()
    scope = models.TextField()
    code_challenge = models.TextField()
    # Set once it is used. Presenting the code again revokes that token.
    token_digest = models.CharField(max_length=64, null=True)


class MailedCode(_Code):
    """The secret in a link. It goes when the address does."""

    address = models.ForeignKey(EmailAddress, models.CASCADE, related_name="+")
    purpose = models.CharField(max_length=7)
    # Of the address that it was mailed to, which is all that it proves.
    recipient_digest = models.CharField(max_length=64, default="", db_default="")
    # A confirmation stays for a while, so that its page can be opened again.
    used = models.BooleanField(default=False, db_default=False)
