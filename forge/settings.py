"""Settings come from the environment; docs/hosting.md lists them.

Importing this module writes nothing: whatever starts Forge sets the data folder up first.
"""

from datetime import timedelta
from pathlib import Path
from typing import Any

import django_stubs_ext
from csp.constants import NONE, SELF
from django.http.request import split_domain_port

from forge.hosting import environment, logs

django_stubs_ext.monkeypatch()

DAY = 24 * 60 * 60
MB = 1024 * 1024

PACKAGE_DIR = Path(__file__).resolve().parent
# A wheel carries templates and static files inside the package; a checkout has them beside it.
FILES_DIR = PACKAGE_DIR if (PACKAGE_DIR / "templates").is_dir() else PACKAGE_DIR.parent
DATA_DIR = environment.data_dir()
CACHE_DIR = environment.cache_dir()

SECRET_KEY = environment.secret_key()
DEBUG = environment.flag("FORGE_DEBUG")

LOOPBACK_HOSTS = ["localhost", "127.0.0.1", "[::1]"]
# `forge serve` completes these two from its --host.
ALLOWED_HOSTS = [*LOOPBACK_HOSTS]
NETWORK_URL = ""

PUBLIC_URL = ""
if _public := environment.public_url():
    PUBLIC_URL = _public.geturl()
    ALLOWED_HOSTS.append(split_domain_port(_public.netloc)[0])
    CSRF_TRUSTED_ORIGINS = [PUBLIC_URL]
    if _public.scheme == "https":
        SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
        SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SECURE_SSL_REDIRECT = True
        SECURE_SSL_HOST = _public.netloc
        SECURE_REDIRECT_EXEMPT = [r"^healthz$"]
        SECURE_HSTS_SECONDS = 30 * DAY
        # HSTS for subdomains, and preloading, are for the domain's owner to decide.
        SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]

INSTALLED_APPS = [
    "django.contrib.admin.apps.SimpleAdminConfig",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "axes",
    "crispy_forms",
    "django_htmx",
    "forge.accounts",
    "forge.hosting",
    "forge.library",
    "campaigns",
    "campaigns.push",
    "campaigns.pictures",
    "campaigns.tracks",
    "campaigns.characters",
    "campaigns.moves",
    "campaigns.notebook",
    "campaigns.ledger",
    "campaigns.world",
    "campaigns.delving",
    "campaigns.journal",
    "campaigns.transfer",
    "campaigns.play",
]

MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "csp.middleware.CSPMiddleware",
    "forge.hosting.full_disk.FullDiskMiddleware",
    "forge.hosting.unavailable.UnavailableMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "forge.hosting.uploads.SizeLimitMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "forge.accounts.signed_out.LoginRequiredMiddleware",
    "campaigns.write_path.rate_limit.RateLimitMiddleware",
    "campaigns.journal.zones.readers_zone",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "campaigns.pictures.receiving.PictureMiddleware",
    "forge.accounts.throttling.KnownDeviceMiddleware",
    "axes.middleware.AxesMiddleware",
]

ROOT_URLCONF = "forge.urls"
WSGI_APPLICATION = "forge.wsgi.application"

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [FILES_DIR / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
        },
    },
]
CRISPY_ALLOWED_TEMPLATE_PACKS = ["forge_forms"]
CRISPY_TEMPLATE_PACK = "forge_forms"

_sqlite = {
    "ENGINE": "django.db.backends.sqlite3",
    "NAME": DATA_DIR / "forge.sqlite3",
    "OPTIONS": {
        # Writers queue from the start of a transaction, rather than fail halfway through it.
        "transaction_mode": "IMMEDIATE",
        "timeout": 30,
        # Readers never wait for a writer, and what was committed survives a power cut.
        "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
    },
}
DATABASES: dict[str, dict[str, Any]] = {
    "default": {
        "CONN_MAX_AGE": None,
        "CONN_HEALTH_CHECKS": True,
        **(environment.postgresql() or _sqlite),
    }
}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

AUTH_USER_MODEL = "accounts.User"
LOGIN_URL = "accounts:login"
LOGIN_REDIRECT_URL = "/"
LOGOUT_REDIRECT_URL = LOGIN_URL
OPEN_SIGNUP = environment.flag("FORGE_OPEN_SIGNUP")
PASSWORD_RESET_TIMEOUT = DAY
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.UserAttributeSimilarityValidator"},
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]

AUTHENTICATION_BACKENDS = ["forge.accounts.throttling.Backend"]
AXES_FAILURE_LIMIT = 10
AXES_COOLOFF_TIME = timedelta(minutes=10)
AXES_LOCKOUT_PARAMETERS = [["username", "ip_address"]]
AXES_USERNAME_CALLABLE = "forge.accounts.throttling.who_is_trying"
AXES_CLIENT_IP_CALLABLE = "forge.accounts.throttling.address_of"
AXES_LOCKOUT_CALLABLE = "forge.accounts.throttling.locked_out"
AXES_RESET_ON_SUCCESS = True
AXES_RESET_COOL_OFF_ON_FAILURE_DURING_LOCKOUT = False
AXES_DISABLE_ACCESS_LOG = True
AXES_ENABLE_ADMIN = False

# docs/limits.md gives the reasons for these.
ACTIONS_A_MINUTE = environment.number("FORGE_ACTIONS_A_MINUTE", 2000)
LARGEST_IMPORT = environment.number("FORGE_LARGEST_IMPORT_MB", 512) * MB
PICTURES_A_CAMPAIGN = environment.number("FORGE_PICTURES_MB", 200) * MB
LARGEST_REQUEST = DATA_UPLOAD_MAX_MEMORY_SIZE = 32 * MB
DATA_UPLOAD_MAX_NUMBER_FIELDS = 100_000
CLIENT_TIMEOUT = environment.number("FORGE_CLIENT_TIMEOUT", 30)
DATABASE_TIMEOUT = environment.number("FORGE_DATABASE_TIMEOUT", 10)

# Every port of localhost shares its cookies, so Django's names would clash with other projects'.
SESSION_COOKIE_NAME = "forge_session"
CSRF_COOKIE_NAME = "forge_csrf"
MESSAGE_STORAGE = "django.contrib.messages.storage.session.SessionStorage"
SESSION_COOKIE_AGE = 365 * DAY
CSRF_FAILURE_VIEW = "forge.accounts.signed_out.csrf_failure"

LANGUAGE_CODE = "en"
# The source's own language needs no catalogue, and a page would look in one hundreds of times.
USE_I18N = LANGUAGE_CODE != "en"
TIME_ZONE = "UTC"

STATIC_URL = "/static/"
STATIC_ROOT = DATA_DIR / "static"
STATICFILES_DIRS = [FILES_DIR / "static"]
STATICFILES_FINDERS = [
    "forge.hosting.bundles.Finder",
    "django.contrib.staticfiles.finders.FileSystemFinder",
    "django.contrib.staticfiles.finders.AppDirectoriesFinder",
]
WHITENOISE_MIMETYPES = {".webmanifest": "application/manifest+json"}
STORAGES = {
    "default": {"BACKEND": "django.core.files.storage.FileSystemStorage"},
    "staticfiles": {"BACKEND": "forge.hosting.static_files.Storage"},
}

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "base-uri": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
        "object-src": [NONE],
    }
}

# With debug off, Django would send errors only by mail.
LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"format": "{asctime} {levelname} {message}", "style": "{"}},
    "filters": {
        "unknown_host": {
            "()": "django.utils.log.CallbackFilter",
            "callback": logs.explain_unknown_host,
        },
        "once": {"()": "django.utils.log.CallbackFilter", "callback": logs.is_not_already_logged},
    },
    "handlers": {
        "terminal": {
            "class": "logging.StreamHandler",
            "formatter": "plain",
            "filters": ["unknown_host"],
        }
    },
    "root": {"handlers": ["terminal"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "WARNING"},
        # A 404 or a refused action is part of play, and is not logged.
        "django.request": {"level": "ERROR", "filters": ["once"]},
        # It would report each of its tries to reach a database that is absent.
        "psycopg": {"level": "ERROR"},
    },
}
