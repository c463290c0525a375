from bergen_core.api.serializers import ItemsField, LabelField, StrictSerializer, TextField
from players.models.app import LONGEST_APP_NAME
from players.oauth import redirects


class NewAppSerializer(StrictSerializer):
    name = LabelField(max_length=LONGEST_APP_NAME, help_text="Shown to those who sign in.")
    redirect_uris = ItemsField(
        child=TextField(max_length=500, validators=[redirects.validate]),
        min_length=1,
        max_length=10,
        help_text="Each is https, a loopback address on any port, or the app's own scheme.",
    )
