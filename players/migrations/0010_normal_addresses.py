from contextlib import suppress

from django.apps.registry import Apps
from django.db import migrations
from django.utils.encoding import punycode

from players.mail import addresses
from players.models import Token


def fill_recipients(apps: Apps, schema_editor: object) -> None:
    codes = apps.get_model("players", "MailedCode").objects.filter(recipient_digest="")
    for code in codes.select_related("address"):
        # By the key as typed, so a link that may have gone to another domain proves nothing.
        code.recipient_digest = Token.digest_of(code.address.folded)
        code.save()


def normalise_keys(apps: Apps, schema_editor: object) -> None:
    for address in apps.get_model("players", "EmailAddress").objects.all():
        key = addresses.key_of(address.email)
        if address.folded != key:
            address.folded = key
            address.confirmed = address.confirmed and _was_mailed_at(key, address.email)
            address.save()


def _was_mailed_at(key: str, typed: str) -> bool:
    """Django's own encoding of a domain takes `straße` for `strasse`."""
    with suppress(UnicodeError):
        return punycode(typed.rpartition("@")[2]).lower() == key.rpartition("@")[2]
    return False


class Migration(migrations.Migration):
    dependencies = [("players", "0009_pending_addresses")]

    operations = [
        migrations.RunPython(fill_recipients, migrations.RunPython.noop),
        migrations.RunPython(normalise_keys, migrations.RunPython.noop),
    ]
