"""Most tests run in one transaction that is never committed, where `on_commit` would never fire."""

from django.db import connection, transaction


def act_as_if_committing(monkeypatch):
    """Run the callbacks whenever the code under test has no transaction of its own left open."""
    depth = len(connection.atomic_blocks)

    def then_run_callbacks(method):
        def patched(*args, **kwargs):
            method(*args, **kwargs)
            while len(connection.atomic_blocks) == depth and connection.run_on_commit:
                _, callback, _ = connection.run_on_commit.pop(0)
                callback()

        return patched

    monkeypatch.setattr(
        transaction.Atomic, "__exit__", then_run_callbacks(transaction.Atomic.__exit__)
    )
    monkeypatch.setattr(transaction, "on_commit", then_run_callbacks(transaction.on_commit))
