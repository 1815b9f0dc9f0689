import gc
import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from threading import Event

import pytest
from django.db import OperationalError, connection, transaction
from django.http import HttpResponse

from forge.hosting.unavailable import UnavailableMiddleware


@pytest.mark.skipif(connection.vendor != "sqlite", reason="only SQLite has one lock")
def test_a_writer_that_collects_garbage_does_not_wait_for_one_that_waits_for_it(
    transactional_db, rf
):
    about_to_wait = Event()

    def begin(milliseconds):
        with connection.cursor() as cursor:
            cursor.execute(f"PRAGMA busy_timeout = {milliseconds}")
        with transaction.atomic():
            pass

    def view(request):
        with suppress(OperationalError):
            try:
                begin(0)
            except OperationalError as error:
                # In a cycle, as a logged exception is, only the collector frees its cursor.
                error.itself = error
                raise
        about_to_wait.set()
        begin(3000)
        return HttpResponse()

    def answer():
        try:
            return UnavailableMiddleware(view)(rf.get("/"))
        finally:
            connection.close()

    file = connection.settings_dict["NAME"]
    with (
        closing(sqlite3.connect(file, isolation_level=None)) as writer,
        ThreadPoolExecutor() as pool,
    ):
        writer.execute("BEGIN IMMEDIATE")
        waiting = pool.submit(answer)
        assert about_to_wait.wait(10)
        time.sleep(0.1)
        gc.collect()
        writer.execute("COMMIT")

        assert waiting.result().status_code == 200
