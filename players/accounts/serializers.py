from bergen_core.api.serializers import FlagField, StrictSerializer
from players import passwords
from players.fields import NewUsernameField, PasswordField


class SignUpSerializer(StrictSerializer):
    username = NewUsernameField()
    password = PasswordField(min_length=passwords.SHORTEST)
    bot = FlagField(default=False, help_text="Bots are paired and ranked apart from people.")


class DeleteAccountSerializer(StrictSerializer):
    current_password = PasswordField(required=False, allow_null=True, help_text="None for a guest.")


class ChangeAccountSerializer(DeleteAccountSerializer):
    username = NewUsernameField(required=False)
    password = PasswordField(min_length=passwords.SHORTEST, required=False)
