"""Every setting, read from the environment. docs/operations.md explains each variable."""

from email.utils import formataddr
from functools import partial
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from django.conf.locale import LANG_INFO
from django.utils.functional import lazy
from django.utils.translation import to_language
from platformdirs import user_data_path

from bergen_api import data_dir, mail_urls, redis_urls
from bergen_api import environment as env
from bergen_api.docs.options import SPECTACULAR

PACKAGE_DIR = Path(__file__).parent

DATA_DIR = env.setting("BERGEN_DATA_DIR", env.folder, user_data_path("bergen"))
REDIS_URL = env.setting("REDIS_URL", redis_urls.checked, "")
RATE_LIMITS = env.setting("BERGEN_RATE_LIMITS", env.switch, True)
TRUSTED_PROXIES = env.setting("BERGEN_TRUSTED_PROXIES", env.proxies, ["127.0.0.1/32", "::1/128"])
METRICS_TOKEN = env.setting("BERGEN_METRICS_TOKEN", str, "")
PUBLIC_URL = env.setting("BERGEN_PUBLIC_URL", env.web_address, "")
_public = urlsplit(PUBLIC_URL)
SITE_NAME = env.setting("BERGEN_SITE_NAME", env.line, "Bergen")
CONTACT = env.setting("BERGEN_CONTACT", env.line, None)
TERMS_URL = env.setting("BERGEN_TERMS_URL", env.page_address, None)
PRIVACY_URL = env.setting("BERGEN_PRIVACY_URL", env.page_address, None)
SIGN_UP = env.setting("BERGEN_SIGN_UP", env.one_of("open", "invite", "closed"), "open")
WEBHOOK_NETWORKS = env.setting("BERGEN_WEBHOOK_NETWORKS", env.list_of(env.network), list[str]())
WEB_THREADS = env.setting("BERGEN_THREADS", env.count, 4)
READ_SECONDS = env.setting("BERGEN_READ_SECONDS", env.count, 20)
DEBUG = env.setting("BERGEN_DEBUG", env.switch, False)
# Lazy, so that commands which need no key, such as `verify`, write no file.
SECRET_KEY = env.setting("BERGEN_SECRET_KEY", str, lazy(data_dir.secret_key, str)(DATA_DIR))

INSTALLED_APPS = [
    "bergen_api",
    "games",
    "players",
    "bergen_api.admin.apps.OperatorsAdminConfig",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "corsheaders",
    "drf_spectacular",
    "drf_spectacular_sidecar",
]
MIDDLEWARE = [
    "corsheaders.middleware.CorsMiddleware",
    "django.middleware.security.SecurityMiddleware",
    "bergen_api.middleware.callers_language",
    "bergen_core.realtime.middleware.edge_bridge",
    "bergen_api.middleware.optional_trailing_slash",
    "bergen_api.middleware.CompressionMiddleware",
    "bergen_api.middleware.content_security_policy",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
]
ROOT_URLCONF = "bergen_api.urls"
TIME_ZONE = "UTC"

# Languages. Each folder of catalogues adds one.

LOCALE_PATHS = [PACKAGE_DIR / "locale"]
LANGUAGE_CODE = "en"
_translated = sorted(to_language(mo.parts[-3]) for mo in LOCALE_PATHS[0].glob("*/*/django.mo"))
LANGUAGES = [(code, LANG_INFO[code]["name_local"]) for code in (LANGUAGE_CODE, *_translated)]
LANGUAGE_COOKIE_NAME = "bergen_language"

# Data

DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
_embedded: dict[str, Any] = {"ENGINE": "sqlite3", "NAME": DATA_DIR / "bergen.sqlite3"}
database = env.setting("DATABASE_URL", env.database, _embedded)
if database["ENGINE"].endswith("sqlite3"):
    database["ENGINE"] = "bergen_core.db.sqlite"
    database["OPTIONS"] = {
        "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
        "transaction_mode": "IMMEDIATE",
        "timeout": 20,
    }
else:
    database["ENGINE"] = "bergen_core.db.postgresql"
    # Such a cursor outlives its transaction, which a pooler does not allow.
    database["DISABLE_SERVER_SIDE_CURSORS"] = True
    database["OPTIONS"] = {
        "connect_timeout": 2,
        # So that a database host that vanishes without a word holds no thread for minutes.
        "tcp_user_timeout": 5000,
        "keepalives_idle": 5,
        "keepalives_interval": 1,
        **database.get("OPTIONS", {}),
    }
# Each thread keeps its connection, so their number is fixed and no request waits for a pool.
DATABASES = {"default": {**database, "CONN_MAX_AGE": None, "CONN_HEALTH_CHECKS": True}}
# SQLite makes an index without its `include` columns, which are only there for speed.
SILENCED_SYSTEM_CHECKS = ["models.W040"]

# Accounts

AUTH_USER_MODEL = "players.Player"
PASSWORD_HASHERS = ["players.passwords.Hasher"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("UserAttributeSimilarity", "MinimumLength", "CommonPassword", "NumericPassword")
]

# Mail

_mail_server = env.setting("EMAIL_URL", partial(mail_urls.read, PUBLIC_URL), dict[str, Any]())
vars().update(_mail_server)
SENDS_MAIL = bool(_mail_server)
EMAIL_TIMEOUT = 10
DEFAULT_FROM_EMAIL = env.setting(
    "BERGEN_EMAIL_FROM",
    env.sender,
    formataddr((SITE_NAME, f"bergen@{_public.hostname or 'localhost'}")),
)

# HTTP

# Health checks come by loopback.
_hosts = [env.host(_public.netloc), "localhost", "127.0.0.1", "[::1]"] if PUBLIC_URL else ["*"]
ALLOWED_HOSTS = env.setting("BERGEN_ALLOWED_HOSTS", env.list_of(env.host), None) or _hosts
CSRF_TRUSTED_ORIGINS = [f"{_public.scheme}://{_public.netloc}"] if PUBLIC_URL else []
HTTPS = env.setting("BERGEN_HTTPS", env.switch, False)
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = HTTPS or _public.scheme == "https"
SECURE_SSL_REDIRECT = HTTPS
SECURE_SSL_HOST = _public.netloc if _public.scheme == "https" else None
SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = HTTPS
SECURE_HSTS_SECONDS = 365 * 24 * 3600 if HTTPS else 0
# Browsers refuse this header over plain HTTP, with an error in the console.
SECURE_CROSS_ORIGIN_OPENER_POLICY = "same-origin" if HTTPS else None
SECURE_REDIRECT_EXEMPT = [r"^(healthz|readyz|metrics)/?$"]
SESSION_COOKIE_PATH = CSRF_COOKIE_PATH = "/admin/"

_origins = env.setting("BERGEN_CORS_ORIGINS", env.list_of(env.origin), None) or ["*"]
CORS_ALLOW_ALL_ORIGINS = "*" in _origins
CORS_ALLOWED_ORIGINS = [] if CORS_ALLOW_ALL_ORIGINS else _origins
CORS_URLS_REGEX = r"^/(?!admin/)"
_NAMED_HEADERS = [
    "Accept",
    "Authorization",
    "Cache-Control",
    "Content-Disposition",
    "Content-Type",
    "Date",
    "ETag",
    "Idempotency-Key",
    "Idempotent-Replayed",
    "If-None-Match",
    "Last-Event-ID",
    "Location",
    "Retry-After",
    "WWW-Authenticate",
    "X-Request-ID",
]
CORS_ALLOW_HEADERS = CORS_EXPOSE_HEADERS = _NAMED_HEADERS

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": ["players.tokens.authentication.BearerAuthentication"],
    "DEFAULT_PERMISSION_CLASSES": ["players.tokens.scopes.HasScope"],
    "DEFAULT_PARSER_CLASSES": ["bergen_core.api.parsers.JsonParser"],
    "DEFAULT_THROTTLE_CLASSES": ["bergen_core.api.rates.RequestThrottle"],
    "DEFAULT_RENDERER_CLASSES": ["bergen_core.api.renderers.JsonRenderer"],
    "DEFAULT_CONTENT_NEGOTIATION_CLASS": "bergen_core.api.renderers.AlwaysJson",
    "EXCEPTION_HANDLER": "bergen_core.api.errors.handle_exception",
    "DEFAULT_SCHEMA_CLASS": "bergen_core.api.openapi.inspector.AutoSchema",
    "UNAUTHENTICATED_USER": None,
}
SPECTACULAR_SETTINGS = SPECTACULAR

# Pages. Files are served from the installed packages, so there is no collectstatic step.

STATIC_URL = "/static/"
WHITENOISE_USE_FINDERS = True
# The web table's modules and styles are served by `bergen_api.pages`.
WHITENOISE_ROOT = PACKAGE_DIR / "web/public"
WHITENOISE_MAX_AGE = 0
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "bergen_core.site.for_templates",
            ]
        },
    }
]

# Tasks. The database says what is due, so a message may be lost and publishing never waits.

CELERY_BROKER_URL = redis_urls.for_broker(REDIS_URL) if REDIS_URL else "memory://localhost/"
CELERY_BROKER_TRANSPORT = None if REDIS_URL else "bergen_api.broker:Transport"
CELERY_BROKER_TRANSPORT_OPTIONS = (
    {
        "max_retries": 0,
        "socket_timeout": 0.4,
        "socket_connect_timeout": 0.4,
        # The sweep does its job, and with it a worker can crash on losing Redis mid-task.
        "ack_emulation": False,
    }
    if REDIS_URL
    else {"polling_interval": 0.001}
)
CELERY_BROKER_CONNECTION_MAX_RETRIES = None
CELERY_BROKER_CONNECTION_RETRY_ON_STARTUP = True
CELERY_TASK_PUBLISH_RETRY = False
CELERY_TASK_IGNORE_RESULT = True
CELERY_TASK_DEFAULT_QUEUE = "turns"
CELERY_TASK_QUEUES: dict[str, dict[str, str]] = {
    name: {"routing_key": name} for name in ("turns", "reviews", "notifications")
}
CELERY_TASK_ROUTES = {
    "send_notifications": {"queue": "notifications"},
    "record_outcomes": {"queue": "notifications"},
    "review": {"queue": "reviews"},
    "catch_up_reviews": {"queue": "reviews"},
    "clean_up": {"queue": "reviews"},
    "send_mail": {"queue": "reviews"},
}
CELERY_WORKER_ENABLE_REMOTE_CONTROL = False
# No task is acknowledged late, so this only silences a warning at each reconnection.
CELERY_WORKER_CANCEL_LONG_RUNNING_TASKS_ON_CONNECTION_LOSS = True
CELERY_WORKER_HIJACK_ROOT_LOGGER = False
# The default scheduler keeps a file.
CELERY_BEAT_SCHEDULER = "bergen_api.beat:Scheduler"
CELERY_BEAT_SCHEDULE = {
    # Sweeps pile up while no worker runs, and would then keep CPU turns waiting.
    "sweep": {"task": "sweep", "schedule": 1.0, "options": {"expires": 60}},
    "catch_up_reviews": {"task": "catch_up_reviews", "schedule": 1.0, "options": {"expires": 10}},
    "clean_up": {"task": "clean_up", "schedule": 600.0},
}
# Otherwise Celery reconnects to the database around every task.
CELERY_DB_REUSE_MAX = 100_000

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"json": {"()": "bergen_core.logs.JsonFormatter"}},
    "filters": {
        # Django counts a 503 as an error, but it is a refusal, and the request's line tells it.
        "not_503": {
            "()": "django.utils.log.CallbackFilter",
            "callback": lambda record: getattr(record, "status_code", None) != 503,
        }
    },
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "json"}},
    "root": {
        "handlers": ["stderr"],
        "level": env.setting("BERGEN_LOG_LEVEL", env.log_level, "INFO"),
    },
    "loggers": {
        "django": {"handlers": [], "level": "ERROR"},
        "django.request": {"filters": ["not_503"]},
        # It would quote tokens and codes at the DEBUG level.
        "authlib": {"level": "INFO"},
        "celery": {"level": "WARNING"},
        # It quotes a failed task's exception, which may name a hidden tile. `Job` reports instead.
        "celery.app.trace": {"level": "CRITICAL"},
        "uvicorn": {"level": "WARNING"},
    },
}
