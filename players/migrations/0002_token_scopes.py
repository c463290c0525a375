from django.db import migrations

import bergen_core.db.columns
import players.models.token


class Migration(migrations.Migration):
    dependencies = [
        ("players", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="token",
            name="scopes",
            field=bergen_core.db.columns.JsonText(default=players.models.token.every_scope),
        ),
    ]
