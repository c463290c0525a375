from typing import Any

from rest_framework import serializers

from bergen_core.api.serializers import StrictSerializer, TextField
from players import passwords
from players.fields import CurrentPasswordField, PasswordField
from players.models.mail import LONGEST_ADDRESS


class AddressField(serializers.EmailField):
    def __init__(self) -> None:
        super().__init__(max_length=LONGEST_ADDRESS)

    def to_internal_value(self, data: Any) -> str:
        address = super().to_internal_value(data)
        # Django allows control characters between quotes, and lower case can be the longer.
        if not address.isprintable() or len(address.lower()) > LONGEST_ADDRESS:
            self.fail("invalid")
        return address


class NewEmailSerializer(StrictSerializer):
    email = AddressField()
    current_password = CurrentPasswordField()


class RemoveEmailSerializer(StrictSerializer):
    current_password = CurrentPasswordField()


class PasswordResetSerializer(StrictSerializer):
    email = AddressField()


class EmailConfirmationSerializer(StrictSerializer):
    code = TextField(max_length=200, help_text="The last part of the mailed link.")


class NewPasswordSerializer(EmailConfirmationSerializer):
    password = PasswordField(min_length=passwords.SHORTEST)
