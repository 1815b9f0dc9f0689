"""Forge's own settings, with the baseline served beside it."""

from forge import settings as forge
from forge.settings import *  # noqa: F403

INSTALLED_APPS = [*forge.INSTALLED_APPS, "benchmarks.baseline"]
ROOT_URLCONF = "benchmarks.urls"
