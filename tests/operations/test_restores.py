"""How the service comes to know that its database was restored."""

import pytest
from django.core.management import call_command

from games.lobby.services import restores
from games.models import Place
from games.play.services.heartbeat import record_heartbeat
from harness.scenes import OPEN, commitment_of


@pytest.mark.parametrize(("hours", "reason"), [(23, None), (25, "restored")])
def test_a_copy_of_a_stopped_service_is_a_move_only_for_a_day(ada, clock, hours, reason):
    running = ada.create()
    Place(name="elsewhere").save()
    for part in ("web", "stopped"):
        record_heartbeat(part, clock.moment)
    clock.jump(hours=hours)

    restores.notice_move()

    assert ada.see(running)["unrated_reason"] == reason


def test_an_operator_can_say_that_a_database_was_restored(ada, bo):
    running, waiting = ada.invite(bo), ada.create(opponents=[OPEN])
    unlisted, promised = ada.create(visibility="unlisted"), ada.read("me/next-commitment/")

    call_command("after-restore")

    reasons = [ada.see(match)["unrated_reason"] for match in (running, waiting, unlisted)]
    assert reasons == ["restored", None, "not_public"]
    assert commitment_of(ada, waiting) != waiting["fairness"]["commitment"]
    assert ada.read("me/next-commitment/") != promised
