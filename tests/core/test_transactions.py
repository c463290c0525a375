"""`atomic` and `on_commit` mean here what they mean in any Django project."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest
from django.db import connection, transaction

from games.models import Match
from games.play.services import changes, turns
from harness.scenes import practice
from players.accounts import services as accounts
from players.models import Player


def test_a_service_that_fails_inside_a_transaction_undoes_only_its_own_work(ada):
    with transaction.atomic():
        kept, _ = accounts.admit_guest()
        with pytest.raises(Exception, match="username_taken"):
            accounts.sign_up("Ada", "correct horse battery")

    assert Player.objects.filter(pk=kept.pk).exists()


def test_nobody_is_told_of_a_change_that_is_rolled_back(ada, monkeypatch):
    match = practice(ada)
    player, told = Player.objects.get(), []
    monkeypatch.setattr(changes, "announce", told.append)
    with suppress(ZeroDivisionError), transaction.atomic():
        turns.resign(player, match["id"])
        raise ZeroDivisionError

    assert (Match.objects.get().status, told) == ("active", [])
    turns.resign(player, match["id"])
    assert told


def test_a_commit_hook_may_write_and_a_failed_transaction_frees_the_writer(db):
    def admit_in_another_thread():
        def admit():
            accounts.admit_guest()
            connection.close()

        with ThreadPoolExecutor() as other:
            other.submit(admit).result()

    with suppress(ZeroDivisionError), transaction.atomic():
        accounts.admit_guest()
        raise ZeroDivisionError
    admit_in_another_thread()
    with transaction.atomic():
        transaction.on_commit(admit_in_another_thread)

    assert Player.objects.count() == 2
