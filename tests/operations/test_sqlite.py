import sqlite3

import pytest
from django.core.management import CommandError

from bergen_core.db.sqlite.base import DatabaseWrapper


def test_an_old_sqlite_is_refused_with_the_version_needed(monkeypatch, tmp_path):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))

    with pytest.raises(CommandError, match=r"needs SQLite 3\.35"):
        DatabaseWrapper({"NAME": tmp_path / "bergen.sqlite3"}).get_new_connection({})


def test_a_data_folder_that_cannot_be_made_is_refused_by_name():
    with pytest.raises(CommandError, match="BERGEN_DATA_DIR"):
        DatabaseWrapper({"NAME": f"{__file__}/data/bergen.sqlite3"}).get_new_connection({})
