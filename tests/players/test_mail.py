"""E-mail addresses and lost passwords, through a real mail server."""

import json
from urllib.parse import quote

import pytest
from django.core.management import call_command
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.tasks import clean_up
from harness.callers import PASSWORD, Caller, ok, refused
from harness.mail import link_in
from harness.processes import free_port
from players.accounts import services as accounts
from players.mail import letters
from players.mail.outbox import MOST_MAILS
from players.models import Mail, Player
from players.tasks import send_mail
from tests.games.database import stored

WHAT_IS_OWED = ("due_at", "recipient", "player", "mailbox_digest")
ADDRESS = "Ada@example.org"
CONFIRMED = {"email": ADDRESS, "confirmed": True, "pending": None}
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
    assert ada.read("me/email/") == {"email": None, "confirmed": False, "pending": None}
    assert ok(give_address(ada), 202) == {"email": ADDRESS, "confirmed": False, "pending": ADDRESS}
    ok(anyone.post("email-confirmations/", {"code": mailbox.code()}), 204)
    assert ada.read("me/email/") == CONFIRMED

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


def test_a_code_serves_only_its_own_purpose_and_says_so(anyone, ada, mailbox):
    ok(give_address(ada), 202)
    code = mailbox.code()
    assert "confirms an address" in refused(reset(anyone, code), 400, "invalid")["detail"]
    ok(anyone.post("email-confirmations/", {"code": code}), 204)

    response = anyone.post("email-confirmations/", {"code": reset_code(anyone, mailbox)})

    assert "sets a new password" in refused(response, 400, "invalid")["detail"]


PASTED = {
    "the link": lambda link: link,
    "in brackets": lambda link: f" <{link}/>.\n",
    "in its mail": lambda link: f"open this link:\n\n{link}\n\nIf it was not you",
    "over two lines": lambda link: f"{link[:60]}\r\n{link[60:]}",
    "behind a mail filter": lambda link: f"https://safe.example/?url={quote(link, safe='')}&a=1",
    "the code in quotes": lambda link: f'"{link.rpartition("/")[2]}"',
}


@pytest.mark.parametrize("way", PASTED)
def test_a_pasted_link_is_read_as_its_code(anyone, ada, mailbox, way):
    ok(give_address(ada), 202)
    ok(anyone.post("email-confirmations/", {"code": PASTED[way](mailbox.link())}), 204)
    ok(anyone.post("password-resets/", {"email": ADDRESS}), 202)

    ok(reset(anyone, PASTED[way](mailbox.link())))


def test_a_link_that_is_cut_short_is_named_as_such(anyone, ada, mailbox):
    confirm(ada, mailbox)
    code = reset_code(anyone, mailbox)

    for cut in (code[:-1], code + "x", f"https://bergen.example/#/reset/{code[:20]}"):
        assert "not a whole link" in refused(reset(anyone, cut), 400, "invalid")["detail"]


def test_a_confirmed_address_stands_until_the_new_one_is_confirmed(anyone, ada, mailbox):
    confirm(ada, mailbox)
    ok(give_address(ada, "new@exmaple.org"), 202)
    mistyped = mailbox.code()
    ok(give_address(ada, "new@example.org"), 202)
    meant = mailbox.code()
    assert ada.read("me/email/") == CONFIRMED | {"pending": "new@example.org"}
    assert ada.read("me/export/")["email"]["pending"] == "new@example.org"
    ok(anyone.post("password-resets/", {"email": "new@example.org"}), 202)
    earlier_reset = reset_code(anyone, mailbox)
    refused(anyone.post("email-confirmations/", {"code": mistyped}), 400, "invalid")

    ok(anyone.post("email-confirmations/", {"code": meant}), 204)

    assert ada.read("me/email/") == CONFIRMED | {"email": "new@example.org"}
    assert "has changed" in refused(reset(anyone, earlier_reset), 400, "invalid")["detail"]
    (told,) = mailbox.take()
    assert told["To"] == ADDRESS
    assert "no longer has this address" in told.get_content()
    assert "new@example.org" not in told.get_content()


def test_giving_the_confirmed_address_again_drops_the_pending_one(anyone, ada, mailbox):
    confirm(ada, mailbox)
    ok(give_address(ada, "new@example.org"), 202)
    code = mailbox.code()

    assert ok(give_address(ada, ADDRESS.upper()), 202) == CONFIRMED

    assert mailbox.take() == []
    refused(anyone.post("email-confirmations/", {"code": code}), 400, "invalid")


def test_a_reset_ends_a_change_that_was_begun_under_the_old_password(anyone, ada, mailbox):
    confirm(ada, mailbox)
    code = reset_code(anyone, mailbox)
    ok(give_address(ada, "thief@example.org"), 202)

    owner = Caller(anyone.http, **ok(reset(anyone, code)))

    assert mailbox.take() == []
    assert owner.read("me/email/") == CONFIRMED


@pytest.mark.parametrize(
    ("typed", "shown", "mailed"),
    [
        ("uwe@Straße.example", "uwe@straße.example", "uwe@xn--strae-oqa.example"),
        ("uwe@XN--strae-oqa.example", "uwe@straße.example", "uwe@xn--strae-oqa.example"),
        ("kari@bla\u030a.example", "kari@blå.example", "kari@xn--bl-zia.example"),
        ("Kari <Kari@EXAMPLE.org>", "Kari@example.org", "Kari@example.org"),
        ("Ås, Bjørn A. <b@example.org>", "b@example.org", "b@example.org"),
        ('"b@example.org" <mailto:b@example.org>', "b@example.org", "b@example.org"),
        *[(one, one, one) for one in ("o'k+1@club.local", "a@localhost", '"a,b"@example.test')],
    ],
)
def test_an_address_has_one_form_however_it_is_typed(anyone, ada, mailbox, typed, shown, mailed):
    confirm(ada, mailbox, typed)

    for spelling in (typed, shown, mailed):
        ok(anyone.post("password-resets/", {"email": spelling}), 202)

    assert [message["To"] for message in mailbox.take()] == [mailed] * 3
    assert mailbox.recipients == [mailed] * 4
    assert ada.read("me/email/")["email"] == shown


def load_address(player, email, folder):
    """As version 1.1.0 dumped it."""
    fields = {"email": email, "folded": email.lower(), "confirmed": True}
    row = {"model": "players.emailaddress", "pk": player.player["id"], "fields": fields}
    (folder / "old.json").write_text(json.dumps([row]))
    call_command("loaddata", folder / "old.json", verbosity=0)


def test_an_old_dumps_address_stays_confirmed_if_its_own_domain_confirmed_it(
    anyone, ada, bo, mailbox, tmp_path
):
    load_address(ada, "Ada@BLÅ.example", tmp_path)
    load_address(bo, "uwe@straße.example", tmp_path)

    for email in ("ada@xn--bl-zia.example", "uwe@straße.example", "uwe@strasse.example"):
        ok(anyone.post("password-resets/", {"email": email}), 202)

    assert [message["To"] for message in mailbox.take()] == ["Ada@xn--bl-zia.example"]
    assert bo.read("me/email/")["pending"] == "uwe@straße.example"


def test_asking_for_other_addresses_never_stops_a_reset(anyone, ada, bo, mailbox):
    confirm(ada, mailbox, "ka.ri@example.org")
    confirm(bo, mailbox, "k.ari@example.org")
    for email in ["k.ari@example.org", *(f"kari+{number}@example.org" for number in range(5))] * 5:
        ok(anyone.post("password-resets/", {"email": email}), 202)

    ok(anyone.post("password-resets/", {"email": "ka.ri@example.org"}), 202)

    assert [message["To"] for message in mailbox.take()][5:] == ["ka.ri@example.org"]


@pytest.mark.parametrize(
    ("own", "others"),
    [
        ("kari", [f"k.ari+{number}" for number in range(6)]),
        ("ka.ri", ["k.ari"] * 6),
        ("ka.ri", [f"ka.ri+{number}" for number in range(6)]),
    ],
)
def test_mail_to_other_spellings_leaves_room_for_a_confirmation(ada, bo, mailbox, own, others):
    for other in others:
        ok(give_address(bo, f"{other}@example.org"), 202)
        mailbox.take()

    confirm(ada, mailbox, f"{own}@example.org")

    assert len(mailbox.recipients) == 5 + 1


@pytest.mark.parametrize(("code", "tries"), [(550, 1), (451, 5)])
def test_only_a_passing_refusal_is_retried_and_its_code_is_logged(
    ada, mailbox, clock, caplog, code, tries
):
    mailbox.refusal = f"{code} <{ADDRESS}>: no"
    ok(give_address(ada), 202)

    for _ in range(7):
        assert mailbox.take() == []
        clock.run(minutes=16)

    logged = [one.fields for one in caplog.records if one.message == "a mail was not sent"]
    assert mailbox.recipients == [ADDRESS] * tries
    assert [fields["smtp_code"] for fields in logged] == [code] * tries
    assert not logged[-1]["retried"]
    assert ADDRESS not in str(logged)
    assert list(Mail.objects.values_list(*WHAT_IS_OWED)) == [(None, "", None, "")]


def test_a_stored_address_that_cannot_be_sent_to_is_given_up(ada, mailbox, tmp_path, caplog):
    load_address(ada, f"ada@{'å' * 60}.example", tmp_path)

    ok(ada.request("DELETE", "me/email/", {"current_password": PASSWORD}), 204)

    assert mailbox.take() == []
    assert caplog.text.count("a mail was not sent") == 1
    assert list(Mail.objects.values_list(*WHAT_IS_OWED)) == [(None, "", None, "")]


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


@pytest.mark.parametrize(
    ("email", "cause"),
    [
        ('"a\\\x01b"@example.org', "characters"),
        ("a@" + ("İ" * 60 + ".") * 3 + "no", "too long"),
        (f"a@{'å' * 60}.example", "too long"),
        (f"a@{'b' * 64}.example", "too many"),
        (f"{'a' * 250}@example.org", "too long"),
        ("bjørn@example.org", "plain letters"),
        ("=?utf-8?q?kari?=@example.org", "=?"),
        ("kari@example", "period"),
        ("kari.example.org", "@-sign"),
        ("a@example.org, Bo <b@example.org>", "invalid characters"),
    ],
    ids=lambda text: text[:20],
)
def test_an_address_that_cannot_be_sent_to_is_refused_by_its_cause(ada, mailbox, email, cause):
    for response in (give_address(ada, email), ada.post("password-resets/", {"email": email})):
        assert cause in refused(response, 400, "invalid")["errors"]["email"][0]


def test_an_address_shows_nowhere_else_and_goes_with_the_account(anyone, ada, mailbox):
    confirm(ada, mailbox)
    reset_code(anyone, mailbox)
    ok(give_address(ada, f"new.{ADDRESS}"), 202)
    assert ADDRESS not in ada.get("me/").text + anyone.get("players/Ada/").text
    assert ada.read("me/export/")["email"]["email"] == ADDRESS

    ok(ada.request("DELETE", "me/", {"current_password": PASSWORD}), 204)

    assert ADDRESS.lower() not in str(stored()).lower()
    assert stored()["MailedCode"] == []


def test_without_a_mail_server_the_calls_that_would_send_are_refused(anyone, ada):
    assert anyone.read("rules/")["features"]["email"] is False
    refused(give_address(ada), 409, "email_disabled")
    refused(anyone.post("password-resets/", {"email": ADDRESS}), 409, "email_disabled")


def test_a_link_names_its_account_before_it_is_used_and_a_confirmation_afterwards_too(
    anyone, ada, mailbox, clock
):
    ok(give_address(ada), 202)
    confirmation = {"code": mailbox.link()}
    assert ok(anyone.post("mailed-links/", confirmation)) == {"username": "Ada", "used": False}
    ok(anyone.post("email-confirmations/", confirmation), 204)
    clock.jump(days=2)
    assert ok(anyone.post("mailed-links/", confirmation)) == {"username": "Ada", "used": True}
    refused(anyone.post("email-confirmations/", confirmation), 400, "invalid")

    ok(anyone.post("password-resets/", {"email": ADDRESS}), 202)
    reset = {"code": mailbox.link()}
    assert ok(anyone.post("mailed-links/", reset))["username"] == "Ada"
    ok(anyone.post("password-resets/confirm/", reset | {"password": PASSWORD}))
    refused(anyone.post("mailed-links/", reset), 400, "invalid")
