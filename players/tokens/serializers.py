from rest_framework import serializers

from bergen_core.api.serializers import StrictSerializer
from players.fields import PasswordField, UsernameField

CREDENTIALS_EXAMPLE = {"username": "kari", "password": "seven tiles in a row"}


class LogInSerializer(StrictSerializer):
    username = UsernameField()
    password = PasswordField()
    name = serializers.CharField(
        max_length=100, required=False, allow_null=True, allow_blank=True, help_text="The device."
    )
