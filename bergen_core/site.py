"""What the operator says of their site."""

from typing import Annotated, Literal, cast

from django.conf import settings
from django.http import HttpRequest
from django.utils.translation import gettext as _
from msgspec import Struct

from bergen_core.types import described, named

SignUp = Annotated[Literal["open", "invite", "closed"], named("SignUp")]


class Site(Struct):
    name: str
    contact: Annotated[str | None, described("Plain text, often an e-mail address or a URL.")]
    terms_url: str | None
    privacy_url: str | None
    sign_up: Annotated[SignUp, described("With `invite`, a newcomer needs a club's invite.")]

    @classmethod
    def here(cls) -> "Site":
        return cls(
            name=settings.SITE_NAME,
            contact=settings.CONTACT,
            terms_url=settings.TERMS_URL,
            privacy_url=settings.PRIVACY_URL,
            sign_up=cast(SignUp, settings.SIGN_UP),
        )


def for_templates(request: HttpRequest) -> dict[str, Site]:
    return {"site": Site.here()}


def with_contact(detail: str) -> str:
    """For a refusal that only the operator can lift."""
    if not settings.CONTACT:
        return detail
    way = _("To reach those who run this site: {contact}").format(contact=settings.CONTACT)
    return f"{detail} {way}"
