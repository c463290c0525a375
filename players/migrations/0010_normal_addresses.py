from django.apps.registry import Apps
from django.db import migrations

from players.mail import addresses
from players.models import Token


def bring_up_to_date(apps: Apps, schema_editor: object) -> None:
    codes = apps.get_model("players", "MailedCode").objects
    for code in codes.select_related("address"):
        # By the old key, so a link that may have gone to another domain proves nothing.
        code.recipient_digest = Token.digest_of(code.address.folded)
        code.save()
    for address in apps.get_model("players", "EmailAddress").objects.all():
        former_key = address.folded
        addresses.bring_up_to_date(address)
        if address.folded != former_key:
            address.save()


class Migration(migrations.Migration):
    dependencies = [("players", "0009_pending_addresses")]

    operations = [migrations.RunPython(bring_up_to_date, migrations.RunPython.noop)]
