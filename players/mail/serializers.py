from rest_framework import serializers

from bergen_core.api.serializers import StrictSerializer, TextField
from players import passwords
from players.fields import PasswordField
from players.models.mail import LONGEST_ADDRESS


class NewEmailSerializer(StrictSerializer):
    email = serializers.EmailField(max_length=LONGEST_ADDRESS)
    current_password = PasswordField(required=False, allow_null=True)


class RemoveEmailSerializer(StrictSerializer):
    current_password = PasswordField(required=False, allow_null=True)


class PasswordResetSerializer(StrictSerializer):
    email = serializers.EmailField(max_length=LONGEST_ADDRESS)


class EmailConfirmationSerializer(StrictSerializer):
    code = TextField(max_length=200, help_text="The last part of the mailed link.")


class NewPasswordSerializer(EmailConfirmationSerializer):
    password = PasswordField(min_length=passwords.SHORTEST)
