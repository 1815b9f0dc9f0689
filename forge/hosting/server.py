"""Runs the site under Granian until it is told to stop."""

import gc
import multiprocessing
import os
import signal
import sys
import threading
import time
from collections.abc import Callable
from functools import partial

from django.conf import settings
from django.core.handlers.wsgi import WSGIHandler
from django.core.wsgi import get_wsgi_application
from django.db import connections
from granian.constants import HTTPModes, Interfaces
from granian.log import LogLevels
from granian.server import Server

from forge.hosting import data_folder
from forge.hosting.address import Address

# Each thread keeps a database connection. More would only queue for the interpreter.
THREADS = min(8, 2 * multiprocessing.cpu_count() + 1)
# Granian's "backpressure" counts open connections, not requests, and every browser holds several
# open between polls. Set near the thread count, it would shut the next player out.
CONNECTIONS = 1024
SECONDS_TO_FINISH_REQUESTS = 3
OBJECTS_BETWEEN_COLLECTIONS = 20_000


def run(address: Address, *, workers: int, when_ready: Callable[[], None]) -> None:
    server = Server(
        "forge.wsgi:application",
        address=str(address.ip),
        port=address.port,
        interface=Interfaces.WSGI,
        http=HTTPModes.http1,
        websockets=False,
        workers=workers,
        blocking_threads=THREADS,
        backpressure=CONNECTIONS,
        respawn_failed_workers=True,
        workers_kill_timeout=SECONDS_TO_FINISH_REQUESTS,
        log_level=LogLevels.error,
    )
    if sys.platform != "win32":
        # Granian takes a hang-up as "reload", which would outlive a closed terminal. Under nohup
        # the signal is ignored, and stays so.
        ignored = signal.getsignal(signal.SIGHUP) is signal.SIG_IGN
        on_hang_up = signal.SIG_IGN if ignored else server.signal_handler_interrupt
        server.on_startup(partial(signal.signal, signal.SIGHUP, on_hang_up))
    watcher = threading.Thread(target=_await_port, args=(address, when_ready), daemon=True)
    server.on_startup(watcher.start)

    # A forked worker must not inherit an open connection.
    connections.close_all()
    server.serve(target_loader=partial(_start_worker, address), wrap_loader=False)


def _await_port(address: Address, when_ready: Callable[[], None]) -> None:
    while True:
        # Sleeping first keeps this thread idle while the workers are forked.
        time.sleep(0.05)
        if address.is_listening():
            return when_ready()


def _start_worker(address: Address) -> WSGIHandler:
    """Runs in each worker, which on macOS and Windows is a new interpreter."""
    data_folder.set_up()
    application = get_wsgi_application()
    # --host is known only after the settings are read.
    settings.ALLOWED_HOSTS = [*settings.ALLOWED_HOSTS, *address.allowed_hosts()]
    settings.NETWORK_URL = next(iter(address.urls_to_share()), "")
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    # A request makes thousands of short-lived objects, and at Python's defaults each one sets the
    # collector walking all of Django several times.
    gc.freeze()
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    return application


def _exit_with_parent() -> None:
    """A worker left behind by a killed server would hold the port against the next start."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
