"""Queueing a task by name, so that services need not import the tasks that call them."""

from celery import current_app

from bergen_core import redis_link


def enqueue(task: str, *arguments: object) -> None:
    """Never fails: the sweep queues again whatever the database still shows as due."""
    redis_link.attempt(lambda: current_app.send_task(task, arguments, ignore_result=True))
