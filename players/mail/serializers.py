from typing import Any

from bergen_core.api.serializers import StrictSerializer, TextField
from players import passwords
from players.fields import CurrentPasswordField, PasswordField
from players.mail import addresses, codes


class AddressField(TextField):
    def __init__(self) -> None:
        about = "Alone, or as `Name <address>`. Its domain may be in any script."
        super().__init__(max_length=400, help_text=about)

    def to_internal_value(self, data: Any) -> str:
        return addresses.checked(super().to_internal_value(data))


class CodeField(TextField):
    def __init__(self) -> None:
        super().__init__(max_length=2000, help_text="The mailed link, or its last part.")

    def to_internal_value(self, data: Any) -> str:
        return codes.code_in(super().to_internal_value(data))


class NewEmailSerializer(StrictSerializer):
    email = AddressField()
    current_password = CurrentPasswordField()


class RemoveEmailSerializer(StrictSerializer):
    current_password = CurrentPasswordField()


class PasswordResetSerializer(StrictSerializer):
    email = AddressField()


class EmailConfirmationSerializer(StrictSerializer):
    code = CodeField()


class NewPasswordSerializer(EmailConfirmationSerializer):
    password = PasswordField(min_length=passwords.SHORTEST)
