"""What each mail says. It is written as it is sent, so that no code is ever stored in clear."""

from typing import NamedTuple

from django.conf import settings
from django.template.loader import render_to_string

from players.mail import addresses, codes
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
    """None if the address has been given up meanwhile, or for a reset, was never confirmed."""
    if mail.kind == "changed":
        return [_letter(mail.kind, mail.recipient, mail.player)]
    key = addresses.key_of(mail.recipient)
    stored = EmailAddress.objects.select_related("player").filter(player__is_active=True)
    if mail.kind == "confirm":
        return [
            _with_link(address, "confirm", address.pending)
            for address in stored.filter(player=mail.player)
            if address.pending and addresses.key_of(address.pending) == key
        ]
    confirmed = stored.filter(folded=key, confirmed=True)
    return [_with_link(address, "reset", address.email) for address in confirmed]


def _with_link(address: EmailAddress, purpose: codes.Purpose, recipient: str) -> Letter:
    link = f"{settings.PUBLIC_URL}/#/{purpose}/{codes.issue(address, purpose, recipient)}"
    return _letter(purpose, recipient, address.player, link)


def _letter(kind: str, recipient: str, player: Player | None, link: str = "") -> Letter:
    context = {"player": player, "link": link, "site": settings.PUBLIC_URL}
    body = render_to_string(f"mail/{kind}.txt", context)
    return Letter(_SUBJECTS[kind], body, None, [addresses.for_sending(recipient)])
