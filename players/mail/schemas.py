from typing import Annotated

from msgspec import Struct

from bergen_core.types import described
from players.models import EmailAddress


class Email(Struct):
    email: str | None
    confirmed: Annotated[bool, described("Only a confirmed address can reset the password.")]

    @classmethod
    def of(cls, address: EmailAddress | None) -> "Email":
        return cls(address.email, address.confirmed) if address else cls(None, confirmed=False)
