"""For scripts/freeze: keeps the data and answers of the installed service."""

import subprocess
import tempfile
from pathlib import Path

from harness.mail import MailServer
from harness.processes import Service
from harness.receivers import LOOPBACK
from harness.servers import POSTGRES_BIN, Postgres
from tests.releases import sidelines
from tests.releases.answers import ask, callers_at
from tests.releases.carrying_on import finish_matches
from tests.releases.frozen import RELEASES, Release
from tests.releases.questions import questions_about
from tests.releases.story import LATECOMERS, Story

# A copy that knew its original's place would count as restored, and unrate its running matches.
_FORGET_PLACE = "from games.models import Place; Place.objects.all().delete()"


def freeze(folder):
    working, resting = Service(folder), Service(folder, "--no-worker")
    release = Release(working.output_of("--version").strip())
    if release in RELEASES:
        raise SystemExit(f"{release.version} is frozen already. Raise the version first.")

    mailbox = MailServer()
    reaching_out = Service(folder, EMAIL_URL=mailbox.url, **LOOPBACK)
    reaching_out.env["BERGEN_PUBLIC_URL"] = reaching_out.url
    with mailbox, reaching_out:
        story = Story(reaching_out)
        story.with_workers()
        further = sidelines.tell(story, mailbox)
    with resting:
        callers = story.callers = callers_at(resting, story.tokens)
        story.without_workers()
        questions = questions_about(story, further)
        for question in questions:
            question["answer"] = ask(callers, question)
        release.write("records.ndjson", callers["Ada"].get("players/Ada/records/").content)
    _keep_databases(release, resting, folder)

    # The release itself shows which answers outlast the end of the unfinished matches.
    unfinished = {id: names for id, names in story.tables.items() if names[0] in LATECOMERS}
    with working:
        callers = callers_at(working, story.tokens)
        finish_matches(callers, unfinished)
        sidelines.end_what_time_would(callers)
        for question in questions:
            question["lasts"] = _may_last(question) and ask(callers, question) == question["answer"]
    kept = {"tokens": story.tokens, "usernames": story.usernames, "unfinished": unfinished}
    release.write_json("answers.json", kept | {"questions": questions})
    print(f"Froze {release.version}, with {len(questions)} answers.")


def _may_last(question):
    """Workers clear old idempotency keys away, and end what is pending."""
    return question["method"] == "GET" and question["answer"]["status"] != 202


def _keep_databases(release, service, folder):
    """One history in three forms, each made as docs/operations.md says."""
    backup, dumpdata = folder / "bergen.sqlite3", folder / "dumpdata.jsonl"
    service.output_of("shell", "--command", _FORGET_PLACE)
    service.output_of("backup", backup)
    service.output_of("dumpdata", "players", "games", "--format", "jsonl", "--output", dumpdata)
    for path in (backup, dumpdata):
        release.write(path.name, path.read_bytes())
    with Postgres(fsync="off") as postgres:
        url = postgres.new_database()
        moved = Service(folder, DATABASE_URL=url)
        moved.output_of("migrate")
        moved.output_of("loaddata", dumpdata)
        pg_dump = [POSTGRES_BIN / "pg_dump", "--format", "custom", "--compress", "0", url]
        release.write("postgres.dump", subprocess.check_output(pg_dump))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        freeze(Path(scratch))
