"""Addresses as version 1.1.0 stored them, in its own database."""

import sqlite3
from contextlib import closing

import pytest

from harness.processes import Service
from tests.releases.frozen import RELEASES


@pytest.mark.parametrize(
    ("email", "upgraded"),
    [
        ("Kari@BLÅ.example", ("kari@xn--bl-zia.example", True)),
        # It was `strasse.example` that got the link.
        ("uwe@straße.example", ("uwe@xn--strae-oqa.example", False)),
    ],
)
def test_an_address_stays_confirmed_if_its_own_domain_confirmed_it(tmp_path, email, upgraded):
    (release,) = [one for one in RELEASES if one.version == "1.1.0"]
    file = tmp_path / "data" / "bergen.sqlite3"
    file.parent.mkdir()
    file.write_bytes(release.read("bergen.sqlite3"))
    with closing(sqlite3.connect(file)) as database, database:
        database.execute(
            "UPDATE players_emailaddress SET email=?, folded=?", [email, email.lower()]
        )

    Service(tmp_path).output_of("migrate")

    with closing(sqlite3.connect(file)) as database:
        assert {*database.execute("SELECT folded, confirmed FROM players_emailaddress")} == {
            upgraded
        }
