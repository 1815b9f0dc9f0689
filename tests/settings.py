import atexit
import os
import shutil
import tempfile

# Tests never touch the data of whoever runs them, nor depend on how their own site is set up.
os.environ["FORGE_DATA_DIR"] = tempfile.mkdtemp(prefix="forge-tests-")
atexit.register(shutil.rmtree, os.environ["FORGE_DATA_DIR"], ignore_errors=True)
for name in (
    "FORGE_ACTIONS_A_MINUTE",
    "FORGE_CLIENT_TIMEOUT",
    "FORGE_DATABASE_TIMEOUT",
    "FORGE_DEBUG",
    "FORGE_LARGEST_IMPORT_MB",
    "FORGE_OPEN_SIGNUP",
    "FORGE_PUBLIC_URL",
    "FORGE_SECRET_KEY",
):
    os.environ.pop(name, None)

from forge.settings import *  # noqa: E402, F403
from forge.settings import DATA_DIR, DATABASES, STATIC_ROOT  # noqa: E402

SECRET_KEY = "for tests only"
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]

if DATABASES["default"]["ENGINE"].endswith("sqlite3"):
    # A file, not memory: threads and the live server must meet the real locking.
    DATABASES["default"]["NAME"] = DATA_DIR / "test.sqlite3"

# Static files are not collected. Bundles are joined when they are asked for.
STORAGES = {
    "default": {"BACKEND": "django.core.files.storage.InMemoryStorage"},
    "staticfiles": {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"},
}
WHITENOISE_AUTOREFRESH = WHITENOISE_USE_FINDERS = True
STATIC_ROOT.mkdir()
