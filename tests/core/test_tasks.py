"""The task base, the sweep's steps, and beat."""

import threading
from datetime import timedelta

import pytest
from celery import shared_task
from celery.utils.imports import symbol_by_name
from django.db import transaction

from bergen_api.celery import new_app
from bergen_core import tasks
from bergen_core.logs import JsonFormatter
from bergen_core.tasks import Job, enqueue, run_sweep_steps, sweep_step
from harness.processes import eventually

greeted = []


@shared_task(base=Job, name="greet", bind=True)
def greet(task, greeting, *, name):
    greeted.append(f"{greeting}, {name}")
    if task.request.retries < 2:
        raise task.retry(countdown=0)


@shared_task(base=Job, name="spill")
def spill():
    raise ValueError("-".join("35"))


@pytest.fixture(autouse=True)
def nobody_greeted():
    greeted.clear()


def test_a_task_takes_keywords_and_can_retry(work):
    enqueue("greet", "Hello", name="Ada")
    work()

    assert greeted == ["Hello, Ada"] * 3


def test_a_task_is_queued_only_by_a_commit(work):
    with transaction.atomic():
        enqueue("greet", "Hello", name="Ada")
        work()
        transaction.set_rollback(True)
    work()

    assert not greeted


def test_a_failure_is_logged_without_its_text(db, caplog):
    assert spill.apply().failed()

    (line,) = map(JsonFormatter().format, caplog.records)
    assert '"task":"spill"' in line
    assert "ValueError" in line
    assert "3-5" not in line.partition('"level"')[2].partition('"traceback"')[0]


def test_a_step_that_fails_or_is_stuck_stops_no_other(monkeypatch, caplog):
    monkeypatch.setattr(tasks, "sweep_steps", [])
    released, started, finished = threading.Event(), [], []
    sweep_step(lambda: 1 / 0)
    sweep_step(lambda: (started.append(1), released.wait(60)))
    sweep_step(lambda: finished.append(1))

    try:
        eventually(lambda: run_sweep_steps(in_this_thread=False) or len(finished) >= 3)
    finally:
        released.set()

    assert started == [1]
    assert "a task failed" in caplog.text


def test_beat_sleeps_until_a_task_is_due_instead_of_spinning(monkeypatch):
    app = new_app()
    now = app.now()
    monkeypatch.setattr(app, "now", lambda: now)
    scheduler = symbol_by_name(app.conf.beat_scheduler)(app)

    now += timedelta(milliseconds=995)

    assert scheduler.tick() == pytest.approx(0.005, abs=0.001)
