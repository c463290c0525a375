from uuid import UUID

from bergen_core.api.pagination import MAX_LIMIT, CursorField, PageQuery
from bergen_core.api.serializers import FlagField, IdField, SeveralField, StrictSerializer
from players import passwords
from players.fields import CurrentPasswordField, NewUsernameField, PasswordField, UsernameField


class SignUpSerializer(StrictSerializer):
    username = NewUsernameField()
    password = PasswordField(min_length=passwords.SHORTEST)
    bot = FlagField(default=False, help_text="Bots are paired and ranked apart from people.")


class DeleteAccountSerializer(StrictSerializer):
    current_password = CurrentPasswordField()


class ChangeAccountSerializer(StrictSerializer):
    current_password = CurrentPasswordField()
    username = NewUsernameField(required=False)
    password = PasswordField(min_length=passwords.SHORTEST, required=False)
    show_online = FlagField(required=False, help_text="With false, you never appear online.")


class PlayersQuery(PageQuery):
    q = UsernameField(required=False, allow_blank=True, help_text="The start of a name.")
    ids = SeveralField(
        child=IdField(), max_length=MAX_LIMIT, required=False, help_text="With commas, or repeated."
    )
    bot = FlagField(required=False)
    online = FlagField(required=False)
    cursor = CursorField(str.encode, UUID)
