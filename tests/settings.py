import os
import tempfile

os.environ["FORGE_DATA_DIR"] = tempfile.mkdtemp(prefix="forge-tests-")

from forge.settings import *  # noqa: F403
from forge.settings import DATA_DIR, DATABASES

# A file, not memory: threads and the live server must meet the real locking.
DATABASES["default"]["TEST"] = {"NAME": DATA_DIR / "test.sqlite3"}
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
WHITENOISE_AUTOREFRESH = WHITENOISE_USE_FINDERS = True
