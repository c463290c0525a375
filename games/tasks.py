"""Celery tasks. Each is safe to lose and to repeat, since the database says what is due."""

from datetime import datetime
from typing import Any
from uuid import UUID

from celery import shared_task

from bergen_core.tasks import Job, run_sweep_steps, sweep_step
from games.accounts import closing
from games.history.services import site, vitals
from games.lobby.services import absent_hosts
from games.play.services import clocks, notifying, rating, spare_turns, turns
from games.play.services.sweep import requeue_matches
from games.remarks import services as remarks
from games.study.services import catching_up, review_queue, reviews
from games.tournaments.services import absences, counting, organising, rounds
from players.accounts import services as accounts
from players.mail import outbox as mail_outbox
from players.news import services as news
from players.notifications import delivery
from players.oauth import services as oauth

sweep_step(clocks.count_time)
sweep_step(clocks.expire_overdue)
sweep_step(absent_hosts.end_their_invitations)
sweep_step(requeue_matches)
sweep_step(spare_turns.start_playing)
sweep_step(notifying.warn_of_low_time)
sweep_step(review_queue.wake_a_worker)
sweep_step(counting.count_ended_matches)
sweep_step(absences.write_off_deserted_matches)
sweep_step(absences.stop_pointless_matches)
sweep_step(rounds.deal_due_rounds)
sweep_step(organising.cancel_abandoned)


@shared_task(base=Job, name="cpu_turn")
def cpu_turn(match_id: str, version: int) -> None:
    turns.take_cpu_turn(UUID(match_id), version)
    spare_turns.play_while_idle()


@shared_task(base=Job, name="spare_cpu_turns")
def spare_cpu_turns(until: str) -> None:
    spare_turns.play_a_share(datetime.fromisoformat(until))


@shared_task(base=Job, name="rate")
def rate(match_id: str) -> None:
    rating.rate(UUID(match_id))


@shared_task(base=Job, name="review")
def review() -> None:
    """The queue in the database decides which review is computed."""
    reviews.compute_next()


@shared_task(base=Job, name="catch_up_reviews")
def catch_up_reviews() -> None:
    catching_up.catch_up()


@shared_task(base=Job, name="sweep", bind=True)
def sweep(task: Any) -> None:
    run_sweep_steps(in_this_thread=task.request.called_directly or task.request.is_eager)


@shared_task(base=Job, name="clean_up")
def clean_up() -> None:
    closing.clean_up()
    accounts.clean_up()
    delivery.clean_up()
    news.clean_up()
    remarks.clean_up()
    mail_outbox.clean_up()
    oauth.forget_expired_codes()
    site.store_past_days()
    vitals.note_size()
