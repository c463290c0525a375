"""What each mail says. It is written as it is sent, so that no code is ever stored in clear."""

from typing import NamedTuple

from django.conf import settings
from django.template.loader import render_to_string

from players.mail import codes
from players.models import EmailAddress, Mail, Player

_SUBJECTS = {
    "confirm": "Confirm your address for Bergen",
    "reset": "Choose a new password for Bergen",
    "changed": "Your address for Bergen was changed",
}


class Letter(NamedTuple):
    """As Django's `send_mass_mail` takes it."""

    subject: str
    body: str
    sender: str | None
    recipients: list[str]


def written_for(mail: Mail) -> list[Letter]:
    """None if the address has been removed meanwhile, or for a reset, was never confirmed."""
    if mail.kind == "changed":
        return [_letter(mail.kind, mail.recipient, mail.player)]
    addresses = EmailAddress.objects.select_related("player").filter(
        folded=mail.recipient.lower(), player__is_active=True
    )
    if mail.kind == "confirm":
        return [_with_link(address, "confirm") for address in addresses.filter(player=mail.player)]
    return [_with_link(address, "reset") for address in addresses.filter(confirmed=True)]


def _with_link(address: EmailAddress, purpose: codes.Purpose) -> Letter:
    link = f"{settings.PUBLIC_URL}/#/{purpose}/{codes.issue(address, purpose)}"
    return _letter(purpose, address.email, address.player, link)


def _letter(kind: str, recipient: str, player: Player | None, link: str = "") -> Letter:
    context = {"player": player, "link": link, "site": settings.PUBLIC_URL}
    return Letter(_SUBJECTS[kind], render_to_string(f"mail/{kind}.txt", context), None, [recipient])
