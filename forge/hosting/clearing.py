"""Clears away what a stopped import or deletion left behind, while the site is served."""

import logging
import time

from django.core.management import call_command
from django.db import DatabaseError, connections

logger = logging.getLogger(__name__)

SECONDS_BETWEEN_LOOKS = 300


def keep_clearing() -> None:
    while True:
        time.sleep(SECONDS_BETWEEN_LOOKS)
        try:
            call_command("clear_unfinished")
        except DatabaseError as error:
            logger.warning("Unfinished work will be cleared away later. %s", error)
        finally:
            connections.close_all()
