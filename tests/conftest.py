import gc
import random
from pathlib import Path

import httpx
import pytest
from django.contrib.contenttypes.models import ContentType
from django.core.handlers.wsgi import WSGIHandler, WSGIRequest
from django.db import connection, transaction

from bergen_api.celery import app
from bergen_core import times
from games.lobby.services import seeds
from games.play.services import turns
from harness.callers import PASSWORD, Caller
from harness.mail import MailServer
from harness.processes import BIN, eventually
from harness.receivers import Receiver
from players.models import Player, Subscription
from players.notifications.limits import RETRY_DELAYS
from tests.clock import Clock
from tests.operations.admin import log_in

TESTS = Path(__file__).parent
FULL_TIER = TESTS / "full"
ON_ONE_WORKER = (TESTS / "live", FULL_TIER / "cluster")


def pytest_addoption(parser):
    parser.addoption("--all", action="store_true", help="run the full tier, tests/full, too")


def pytest_ignore_collect(collection_path, config):
    """Pytest does not ask about a path that is named on its command line."""
    return (collection_path == FULL_TIER and not config.getoption("all")) or None


# A wrapper, since xdist and `-m` read the marks in this same hook.
@pytest.hookimpl(wrapper=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if "db" in item.fixturenames:
            item.add_marker("database")
        # One worker takes a whole file, or a whole folder, so that its servers start only once.
        group = item.path.parent if item.path.parent in ON_ONE_WORKER else item.path
        item.add_marker(pytest.mark.xdist_group(str(group.relative_to(TESTS))))
    yield
    shares_service = {item.path for item in items if "service" in item.fixturenames}

    def turn_of(path):
        if path.is_relative_to(FULL_TIER):
            # Even when idle, the shared service takes time from the others, so it starts late.
            return 1 if path in shares_service else 0
        # The short files come last, where they keep every worker busy to the end.
        return 2 if path in shares_service else 3

    items.sort(key=lambda item: (turn_of(item.path), item.path))


def pytest_collection_finish():
    # Otherwise a tenth of the run goes on looking for garbage among the imported modules.
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(autouse=True)
def _python_alone(monkeypatch):
    """A quick test finds none of the machine's programs, so it cannot come to need one."""
    monkeypatch.setenv("PATH", str(BIN))


@pytest.fixture
def db(django_db_setup, django_db_blocker):
    """The test database, on which commits are real, so `on_commit` fires as in the service."""
    with django_db_blocker.unblock():
        yield
        # Django's `flush` truncates and makes the permissions again, which takes far longer.
        with transaction.atomic(), connection.cursor() as cursor:
            for table in connection.introspection.django_table_names():
                cursor.execute(f"DELETE FROM {table}")
        ContentType.objects.clear_cache()


@pytest.fixture(autouse=True)
def rng(monkeypatch):
    """Shuffles and CPU choices are the same on every run."""
    shuffles = random.Random(1)
    monkeypatch.setattr(seeds, "new_seed", lambda: shuffles.randbytes(32).hex())
    monkeypatch.setattr(turns, "cpu_randomness", random.Random(2))
    return random.Random(3)


@pytest.fixture
def clock(db, monkeypatch):
    stopped = Clock()
    monkeypatch.setattr(times, "datetime", stopped)
    return stopped


@pytest.fixture(scope="session")
def django_app():
    handler = WSGIHandler()

    # Called as the edge calls it, without the signals that would close the test's connection.
    def application(environ, start_response):
        environ["PATH_INFO"] = environ["PATH_INFO"].encode().decode("latin-1")
        response = handler.get_response(WSGIRequest(environ))
        start_response(f"{response.status_code} -", list(response.items()))
        return iter(response)

    return application


@pytest.fixture
def anyone(db, django_app):
    """An anonymous caller of the API in this process. Its `sign_up` and `guest` make others."""
    transport = httpx.WSGITransport(django_app)
    return Caller(httpx.Client(transport=transport, base_url="http://testserver/api/v1/"))


@pytest.fixture
def ada(anyone):
    return anyone.sign_up("Ada")


@pytest.fixture
def bo(anyone):
    return anyone.sign_up("Bjørn")


@pytest.fixture
def cy(anyone):
    return anyone.sign_up("Cyrus")


@pytest.fixture(scope="session")
def _tasks():
    """Once, since Celery runs Django's system checks each time."""
    app.loader.import_default_modules()


@pytest.fixture
def work(db, _tasks):
    """`work()` runs the queued tasks, and those they queue. `work(lose=True)` drops them."""
    with app.connection_for_read() as broker:
        channel = broker.default_channel

        def run(lose=False):
            for queue in app.conf.task_queues:
                while message := channel.basic_get(queue, no_ack=True):
                    if not lose:
                        args, kwargs, _ = message.decode()
                        app.tasks[message.headers["task"]].apply(args, kwargs).get()

        run(lose=True)
        yield run


@pytest.fixture
def receiver(settings):
    """A listener that the service in this process is allowed to reach."""
    settings.WEBHOOK_NETWORKS = ["127.0.0.1/32"]
    with Receiver() as listening:
        yield listening


@pytest.fixture
def deliver(work, clock):
    """`deliver()` runs the queued tasks until no delivery is under way. It may pass time first."""

    def is_done():
        work()
        # After a failure a subscription is busy for this long, with nothing under way.
        resting_until = times.now() + RETRY_DELAYS[0]
        return not Subscription.objects.filter(busy_until__gt=resting_until).exists()

    def run(**span):
        if span:
            clock.run(**span)
        eventually(is_done, pause=0.002)

    return run


@pytest.fixture
def mailbox(settings, work):
    """Mail is set up in this process. Reading the mailbox first runs the queued tasks."""
    with MailServer(before_reading=work) as server:
        settings.SENDS_MAIL, settings.PUBLIC_URL = True, "https://bergen.example"
        settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
        settings.EMAIL_HOST, settings.EMAIL_PORT = "127.0.0.1", server.port
        yield server


@pytest.fixture
def operator(db):
    """The browser of an operator who has logged in to the admin."""
    Player.objects.create_superuser("Olga", PASSWORD)
    browser, response = log_in("olga")
    assert response.status_code == 302
    return browser
