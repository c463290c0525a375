from typing import Any

from rest_framework import serializers

from bergen_core.api.serializers import Flag, Form, Text
from players import names, passwords

# A name of 30 letters is longer than that when its accents are typed apart.
LONGEST_TYPED_NAME = 200


class NewUsername(Text):
    def __init__(self, **options: Any) -> None:
        about = "3 to 30 letters of any script, digits, `_`, `-` or `.`."
        super().__init__(max_length=LONGEST_TYPED_NAME, help_text=about, **options)

    def to_internal_value(self, data: Any) -> str:
        return names.checked(super().to_internal_value(data))


class Password(Text):
    def __init__(self, **options: Any) -> None:
        super().__init__(max_length=passwords.LONGEST, trim_whitespace=False, **options)


class SignUpForm(Form):
    username = NewUsername()
    password = Password(min_length=passwords.SHORTEST)
    bot = Flag(default=False, help_text="Bots are paired and ranked apart from people.")


class LogInForm(Form):
    username = serializers.CharField(max_length=LONGEST_TYPED_NAME)
    password = Password()
    name = serializers.CharField(
        max_length=100, required=False, allow_null=True, allow_blank=True, help_text="The device."
    )


class DeleteAccountForm(Form):
    current_password = Password(required=False, allow_null=True, help_text="None for a guest.")


class ChangeAccountForm(DeleteAccountForm):
    username = NewUsername(required=False)
    password = Password(min_length=passwords.SHORTEST, required=False)
