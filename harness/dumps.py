import tempfile
from pathlib import Path

from django.core.management import call_command


def load_again():
    """Dump the test's database and load it over itself, as a move to PostgreSQL would."""
    with tempfile.TemporaryDirectory() as folder:
        dump = Path(folder) / "bergen.jsonl"
        call_command("dumpdata", "players", "games", format="jsonl", output=str(dump), verbosity=0)
        call_command("loaddata", dump, verbosity=0)
