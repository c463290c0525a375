from bergen_core.api.serializers import ChoiceField, IdField, StrictSerializer, TextField
from players.fields import UsernameField
from players.models.report import ReportReason

LONGEST_TEXT = 2000


class ReportSerializer(StrictSerializer):
    username = UsernameField()
    reason = ChoiceField(ReportReason)
    match_id = IdField(required=False, allow_null=True, help_text="A match in which they sat.")
    text = TextField(max_length=LONGEST_TEXT, required=False, allow_blank=True, allow_null=True)
