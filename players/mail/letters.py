"""What each mail says. It is written as it is sent, so that no code is ever stored in clear."""

from typing import NamedTuple

from django.conf import settings
from django.template.loader import render_to_string
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop, override

from players.mail import addresses, codes
from players.models import EmailAddress, Mail, Player

_SUBJECTS = {
    "confirm": gettext_noop("Confirm your address for {site}"),
    "reset": gettext_noop("Choose a new password for {site}"),
    "changed": gettext_noop("Your address for {site} was changed"),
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
        return [_letter(mail, mail.recipient, mail.player)]
    key = addresses.key_of(mail.recipient)
    stored = EmailAddress.objects.select_related("player").filter(player__is_active=True)
    if mail.kind == "confirm":
        return [
            _with_link(mail, address, "confirm", address.pending)
            for address in stored.filter(player=mail.player)
            if address.pending and addresses.key_of(address.pending) == key
        ]
    confirmed = stored.filter(folded=key, confirmed=True)
    return [_with_link(mail, address, "reset", address.email) for address in confirmed]


def _with_link(mail: Mail, address: EmailAddress, purpose: codes.Purpose, recipient: str) -> Letter:
    link = f"{settings.PUBLIC_URL}/#/{purpose}/{codes.issue(address, purpose, recipient)}"
    return _letter(mail, recipient, address.player, link)


def _letter(mail: Mail, recipient: str, player: Player | None, link: str = "") -> Letter:
    context = {
        "player": player,
        "link": link,
        "site": settings.SITE_NAME,
        "contact": settings.CONTACT or settings.PUBLIC_URL,
    }
    with override((player and player.language) or mail.language):
        subject = _(_SUBJECTS[mail.kind]).format(site=settings.SITE_NAME)
        body = render_to_string(f"mail/{mail.kind}.txt", context)
    return Letter(subject, body, None, [addresses.for_sending(recipient)])
