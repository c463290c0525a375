"""The feed, presence and names, across two web processes on PostgreSQL."""

import subprocess
from collections import Counter
from contextlib import contextmanager
from functools import partial

import psycopg
import pytest

from harness.callers import PASSWORD, Caller
from harness.processes import SERVICE_BIN, eventually
from harness.streams import at_once

RESIGN_AND_WAIT = """
from django.db import connection, transaction
from games.play.services import turns
with transaction.atomic():
    connection.cursor().execute("SET LOCAL idle_in_transaction_session_timeout = 0")
    turns.resign(Player.objects.named("{username}"), "{match_id}")
    print("finished", flush=True)
    input()
"""


@pytest.fixture
def doors(cluster):
    return [Caller.at(cluster[number % 2].url) for number in range(6)]


class FeedReader:
    def __init__(self, door):
        self.door, self.cursor, self.seen = door, "", Counter()

    def catch_up(self):
        while (page := self.door.read("records/", after=self.cursor, limit=3))["results"]:
            self.seen.update(record["id"] for record in page["results"])
            self.cursor = page["cursor"]


@contextmanager
def finished_but_not_committed(web, player, match):
    script = RESIGN_AND_WAIT.format(username=player.username, match_id=match["id"])
    command = [SERVICE_BIN / "bergen", "shell", "--verbosity", "0", "--command", script]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, env=web.env, text=True, **pipes) as process:
        assert process.stdout.readline() == "finished\n"
        yield
        process.communicate("\n")
    assert process.returncode == 0


def test_the_feed_gives_every_match_once_though_a_commit_is_held_back(cluster, doors):
    readers = [FeedReader(door) for door in doors[:2]]
    slow, *others = [door.sign_up() for door in doors[2:]]
    late, prompt = slow.create(), []

    def finish_one(player):
        prompt.append(player.do(player.create(), "resign"))

    with finished_but_not_committed(cluster[0], slow, late):
        for _ in range(4):
            at_once([*(partial(finish_one, one) for one in others), *(r.catch_up for r in readers)])
        for reader in readers:
            reader.catch_up()
            assert late["id"] not in reader.seen

    assert slow.see(late)["finished_at"] < min(match["finished_at"] for match in prompt)
    for reader in readers:
        reader.catch_up()
        assert [reader.seen[match["id"]] for match in (late, *prompt)] == [1] * 13
        assert set(reader.seen.values()) == {1}


def test_each_process_sees_who_calls_the_other(cluster, doors):
    player = doors[0].sign_up()

    def is_online(door):
        return door.read(f"players/{player.username}/")["online"]

    eventually(lambda: is_online(doors[1]))
    with psycopg.connect(cluster[0].env["DATABASE_URL"], autocommit=True) as database:
        database.execute("UPDATE players_presence SET seen_at = now() - interval '61 seconds'")
    eventually(lambda: not is_online(doors[0]) and not is_online(doors[1]))

    player.through(doors[1]).read("me/")

    eventually(lambda: is_online(doors[0]))


def test_six_spellings_of_a_name_sent_at_once_make_one_account(doors):
    spellings = ["İşil", "işil", "ışıl", "İŞİL", "ışil", "işıl"]
    bodies = [{"username": name, "password": PASSWORD} for name in spellings]

    answers = at_once([partial(d.post, "players/", b) for d, b in zip(doors, bodies, strict=True)])

    assert Counter(answer.status_code for answer in answers) == {201: 1, 409: 5}


def test_a_name_cannot_be_snatched_as_it_is_given_up(doors):
    for _ in range(5):
        owner = doors[0].sign_up()
        renamed = {"username": f"{owner.username}.new", "current_password": PASSWORD}
        snatched = {"username": owner.username, "password": PASSWORD}

        answers = at_once(
            [
                partial(owner.request, "PATCH", "me/", renamed),
                partial(doors[1].post, "players/", snatched),
            ]
        )

        assert [answer.status_code for answer in answers] == [200, 409]
