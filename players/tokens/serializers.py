from rest_framework import serializers

from bergen_core.api.serializers import ChoiceField, ItemsField, StrictSerializer
from players.fields import PasswordField, UsernameField
from players.models import Scope

CREDENTIALS_EXAMPLE = {"username": "kari", "password": "seven tiles in a row"}


class LogInSerializer(StrictSerializer):
    username = UsernameField()
    password = PasswordField()
    name = serializers.CharField(
        max_length=100, required=False, allow_null=True, allow_blank=True, help_text="The device."
    )
    scopes = ItemsField(
        child=ChoiceField(Scope),
        max_length=10,
        required=False,
        allow_null=True,
        help_text="All of them by default.",
    )
