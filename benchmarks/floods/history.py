"""What one caller can do with very long matches. These floods are for the embedded service."""

import time
from collections.abc import Callable
from itertools import count

from benchmarks.floods.callers import SECONDS, Flood, repeated, tally
from benchmarks.floods.long_matches import database_of, long_record, pile_up
from harness.callers import PASSWORD, Caller, ok, play_out
from harness.mail import MailServer
from harness.processes import Service, eventually
from harness.raw import begin
from harness.scenes import renamed
from harness.streams import in_background

_MAIL = MailServer()
SETTINGS = {
    "BERGEN_RATE_LIMITS": "on",
    "BERGEN_PUBLIC_URL": "http://localhost",
    "EMAIL_URL": _MAIL.url,
}
_ADDRESS = "owner@example.org"
_PATIENCE_SECONDS = 180


def feed_pages(service: Service) -> Flood:
    pile_up(service, Caller.at(service.url).guest(), 100, public=True)
    line = "GET /api/v1/records/?limit=100"
    return _beside_logins(service, lambda: repeated(lambda: [begin(service, line)]))


def exports(service: Service) -> Flood:
    guest = Caller.at(service.url).guest()
    pile_up(service, guest, 40)
    line = f"GET /api/v1/players/{guest.username}/records/?imported=true"
    return _beside_logins(
        service, lambda: repeated(lambda: [begin(service, line, token=guest.token)])
    )


def reviews(service: Service) -> Flood:
    anyone = Caller.at(service.url)
    guest, owner, rival = anyone.guest(), anyone.sign_up(), anyone.sign_up()
    imports = pile_up(service, guest, 15)
    with _MAIL:
        body = {"email": _ADDRESS, "current_password": PASSWORD}
        ok(owner.request("PUT", "me/email/", body), 202)
        ok(owner.post("email-confirmations/", {"code": _MAIL.code()}), 204)

    def flood() -> str:
        answers = tally(guest.get(f"matches/{key}/review/").status_code for key in imports)
        match = play_out(owner.invite(rival, rules={"target": 5}), [owner, rival])
        review = in_background(
            _seconds_until, lambda: owner.see(match)["seats"][0]["earned"] is not None
        )
        with _MAIL:
            ok(anyone.post("password-resets/", {"email": _ADDRESS}), 202)
            mail = _seconds_until(_MAIL.take)
        time.sleep(SECONDS)
        return f"{answers}. A reset mail took {mail}, and another's own review {review.result()}"

    return flood


def imports(service: Service) -> Flood:
    anyone, record, names = Caller.at(service.url), long_record(seed=0), count()

    def flood() -> str:
        statuses, ends = [], time.monotonic() + SECONDS
        guest = anyone.guest()
        while time.monotonic() < ends:
            statuses.append(guest.post("records/", renamed(record, next(names))).status_code)
        return tally(statuses)

    return _beside_logins(service, flood)


def deletion(service: Service) -> Flood:
    guest = Caller.at(service.url).guest()
    pile_up(service, guest, 150)

    def flood() -> str:
        status = guest.request("DELETE", "me/").status_code
        with database_of(service) as database:
            left = "SELECT 1 FROM games_match WHERE importer_id IS NOT NULL"
            erasing = _seconds_until(lambda: not database.execute(left).fetchall())
        return f"{status}, and the imports were gone {erasing} later"

    return _beside_logins(service, flood)


def _beside_logins(service: Service, flood: Flood) -> Flood:
    """A login needs the same thread as heavy reads and imports do."""
    anyone = Caller.at(service.url)
    player = anyone.sign_up()
    login = {"username": player.username, "password": PASSWORD}

    def both() -> str:
        flooding, answers = in_background(flood), []
        while not flooding.done():
            time.sleep(0.3)
            answers.append(anyone.post("tokens/", login))
        slowest = max(answer.elapsed for answer in answers).total_seconds()
        statuses = tally(answer.status_code for answer in answers)
        return f"{flooding.result()}. Logins got {statuses}, the slowest in {slowest:.1f} s"

    return both


def _seconds_until(look: Callable[[], object]) -> str:
    began = time.monotonic()
    eventually(look, _PATIENCE_SECONDS, pause=0.1)
    return f"{time.monotonic() - began:.1f} s"
