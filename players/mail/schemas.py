from typing import Annotated

from msgspec import Struct

from bergen_core.types import described
from players.models import EmailAddress


class Email(Struct):
    email: str | None
    confirmed: Annotated[bool, described("Only a confirmed address can reset the password.")]
    pending: Annotated[str | None, described("The address whose link has yet to be opened.")]

    @classmethod
    def of(cls, address: EmailAddress | None) -> "Email":
        if address is None:
            return cls(email=None, confirmed=False, pending=None)
        return cls(address.email, address.confirmed, address.pending)
