"""E-mail addresses and lost passwords, through a real mail server."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.tasks import clean_up
from players.accounts import services as accounts
from players.mail import letters
from players.mail.outbox import MOST_MAILS
from players.models import Player
from players.tasks import send_mail
from tests.games.database import stored
from tests.support.callers import PASSWORD, Caller, ok, refused
from tests.support.mail import link_in
from tests.support.processes import free_port

ADDRESS = "Ada@example.org"
NEW_PASSWORD = "a double six to open"


def give_address(player, email=ADDRESS):
    return player.request("PUT", "me/email/", {"email": email, "current_password": PASSWORD})


def confirm(player, mailbox, email=ADDRESS):
    ok(give_address(player, email), 202)
    ok(player.post("email-confirmations/", {"code": mailbox.code()}), 204)


def reset_code(anyone, mailbox):
    ok(anyone.post("password-resets/", {"email": ADDRESS}), 202)
    return mailbox.code()


def reset(anyone, code, password=NEW_PASSWORD):
    return anyone.post("password-resets/confirm/", {"code": code, "password": password})


def test_a_confirmed_address_resets_the_password_and_logs_out_everywhere(anyone, ada, mailbox):
    assert ada.read("me/email/") == {"email": None, "confirmed": False}
    assert ok(give_address(ada), 202) == {"email": ADDRESS, "confirmed": False}
    ok(anyone.post("email-confirmations/", {"code": mailbox.code()}), 204)
    assert ada.read("me/email/") == {"email": ADDRESS, "confirmed": True}

    typed = {"email": " ADA@EXAMPLE.ORG "}
    ok(anyone.post("password-resets/", typed, headers={"Host": "elsewhere.example"}), 202)
    address, _, code = mailbox.link().rpartition("/")
    assert address == "https://bergen.example/#/reset"
    assert code not in str(stored())
    assert [*refused(reset(anyone, code, "password"), 400, "invalid")["errors"]] == ["password"]
    again = Caller(anyone.http, **ok(reset(anyone, code)))

    assert again.read("me/")["username"] == "Ada"
    refused(ada.get("me/"), 401, "unauthenticated")
    ok(anyone.post("tokens/", {"username": "Ada", "password": NEW_PASSWORD}), 201)
    assert [*refused(reset(anyone, code), 400, "invalid")["errors"]] == ["code"]


def test_a_request_does_the_same_work_whether_the_address_is_known(anyone, ada, bo, mailbox):
    confirm(ada, mailbox)
    ok(give_address(bo, "unconfirmed@example.org"), 202)
    mailbox.take()

    seen = set()
    for email in (ADDRESS, "unconfirmed@example.org", "unknown@example.org"):
        with CaptureQueriesContext(connection) as queries:
            response = anyone.post("password-resets/", {"email": email})
        statements = tuple(query["sql"].partition("VALUES")[0] for query in queries)
        seen.add((response.status_code, response.content, statements))

    assert len(seen) == 1
    assert [message["To"] for message in mailbox.take()] == [ADDRESS]
    assert "unknown@" not in str(stored())


def test_each_open_account_with_the_address_gets_a_link_of_its_own(anyone, ada, bo, cy, mailbox):
    for player in (ada, bo, cy):
        confirm(player, mailbox)
    accounts.set_banned(Player.objects.named("Cyrus"), banned=True)

    ok(anyone.post("password-resets/", {"email": ADDRESS}), 202)

    codes = [link_in(message).rpartition("/")[2] for message in mailbox.take()]
    assert {ok(reset(anyone, code))["player"]["username"] for code in codes} == {"Ada", "Bjørn"}


ENDINGS = {
    "an hour": lambda ada, clock: clock.jump(minutes=61),
    "a new address": lambda ada, _: ok(give_address(ada, "new@example.org"), 202),
    "no address": lambda ada, _: ada.request("DELETE", "me/email/", {"current_password": PASSWORD}),
    "a new password": lambda ada, _: ok(
        ada.request("PATCH", "me/", {"password": "so many tiles", "current_password": PASSWORD})
    ),
    "a ban": lambda *_: accounts.set_banned(Player.objects.named("Ada"), banned=True),
    "deletion": lambda ada, _: ada.request("DELETE", "me/", {"current_password": PASSWORD}),
}


@pytest.mark.parametrize("ending", ENDINGS)
def test_what_ends_a_code(anyone, ada, mailbox, clock, ending):
    confirm(ada, mailbox)
    code = reset_code(anyone, mailbox)

    ENDINGS[ending](ada, clock)

    refused(reset(anyone, code), 400, "invalid")


def test_a_code_serves_only_its_own_purpose(anyone, ada, mailbox):
    ok(give_address(ada), 202)

    refused(reset(anyone, mailbox.code()), 400, "invalid")


def test_the_former_address_is_told_and_the_new_one_must_be_confirmed(ada, mailbox):
    confirm(ada, mailbox)

    assert not ok(give_address(ada, "new@example.org"), 202)["confirmed"]

    told = {message["To"]: message.get_content() for message in mailbox.take()}
    assert told.keys() == {ADDRESS, "new@example.org"}
    assert "no longer has this address" in told[ADDRESS]
    assert "new@example.org" not in told[ADDRESS]


def test_nobody_can_flood_an_inbox(anyone, ada, mailbox, clock):
    hourly, daily = MOST_MAILS.values()
    confirm(ada, mailbox)

    counts = []
    for _ in range(3):
        for _ in range(hourly + 2):
            ok(anyone.post("password-resets/", {"email": ADDRESS}), 202)
        counts.append(len(mailbox.take()))
        clock.jump(minutes=61)
    for number in range(hourly + 2):
        ok(give_address(anyone.sign_up(), f"V.ictim+{number}@example.org"), 202)

    assert counts == [hourly, daily - hourly, 0]
    assert len(mailbox.take()) == hourly


def test_a_code_is_cleared_away_after_an_hour_and_a_sent_mail_after_a_day(ada, mailbox, clock):
    ok(give_address(ada), 202)
    mailbox.take()

    kept = []
    for minutes in (59, 2, 23 * 60):
        clock.jump(minutes=minutes)
        clean_up.run()
        kept.append((len(stored()["MailedCode"]), len(stored()["Mail"])))

    assert kept == [(1, 1), (0, 1), (0, 0)]


def test_a_mail_outlasts_a_lost_task_and_a_mail_server_that_is_down(
    ada,
    mailbox,
    work,
    settings,
    clock,
    caplog,
):
    ok(give_address(ada), 202)
    work(lose=True)
    settings.EMAIL_PORT = free_port()
    clock.run(seconds=31)
    assert mailbox.take() == []
    assert "a mail was not sent" in caplog.text

    settings.EMAIL_PORT = mailbox.port
    clock.run(seconds=16)

    assert "/#/confirm/" in mailbox.link()
    clock.run(minutes=20)
    assert mailbox.take() == []


def test_a_task_that_arrives_again_while_its_mail_is_written_sends_no_second(
    ada, mailbox, monkeypatch
):
    def write_as_the_task_arrives_again(mail):
        monkeypatch.setattr(letters, "written_for", write)
        send_mail(mail.pk, mail.attempts)
        return write(mail)

    write = letters.written_for
    monkeypatch.setattr(letters, "written_for", write_as_the_task_arrives_again)
    ok(give_address(ada), 202)

    assert len(mailbox.take()) == 1


def test_an_address_needs_a_full_player_with_their_password(anyone, ada, mailbox):
    refused(give_address(anyone.guest()), 403, "account_required")
    for method, body in [("PUT", {"email": ADDRESS}), ("DELETE", {"current_password": "wrong"})]:
        problem = refused(ada.request(method, "me/email/", body), 400, "invalid")
        assert [*problem["errors"]] == ["current_password"]
    refused(give_address(ada, "ada@example.org\r\nBcc: bo@example.org"), 400, "invalid")


@pytest.mark.parametrize("email", ['"a\\\x01b"@example.org', "a@" + ("İ" * 60 + ".") * 3 + "no"])
def test_an_address_that_could_not_be_stored_or_sent_to_is_refused(ada, mailbox, email):
    for response in (give_address(ada, email), ada.post("password-resets/", {"email": email})):
        assert [*refused(response, 400, "invalid")["errors"]] == ["email"]


def test_an_address_shows_nowhere_else_and_goes_with_the_account(anyone, ada, mailbox):
    confirm(ada, mailbox)
    reset_code(anyone, mailbox)
    assert ADDRESS not in ada.get("me/").text + anyone.get("players/Ada/").text
    assert ada.read("me/export/")["email"]["email"] == ADDRESS

    ok(ada.request("DELETE", "me/", {"current_password": PASSWORD}), 204)

    assert ADDRESS.lower() not in str(stored()).lower()
    assert stored()["MailedCode"] == []


def test_without_a_mail_server_the_calls_that_would_send_are_refused(anyone, ada):
    assert anyone.read("rules/")["features"]["email"] is False
    refused(give_address(ada), 409, "email_disabled")
    refused(anyone.post("password-resets/", {"email": ADDRESS}), 409, "email_disabled")
