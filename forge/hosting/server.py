"""Runs the site under Granian until it is told to stop."""

import gc
import multiprocessing
import os
import signal
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from importlib import import_module

from django.conf import settings
from django.db import connections
from granian.constants import HTTPModes, Interfaces
from granian.http import HTTP1Settings
from granian.log import LogLevels
from granian.server import Server

from forge.hosting.address import Address
from forge.hosting.front.asgi import Front

APPLICATION = "forge.asgi"
# Granian's "backpressure" counts open connections, not requests, and every browser holds several.
CONNECTIONS = 8192
SECONDS_TO_FINISH_REQUESTS = 3
OBJECTS_BETWEEN_COLLECTIONS = 20_000


def run(address: Address, *, workers: int, when_ready: Callable[[], None]) -> None:
    server = Server(
        f"{APPLICATION}:application",
        address=str(address.ip),
        port=address.port,
        interface=Interfaces.ASGINL,
        http=HTTPModes.http1,
        http1_settings=HTTP1Settings(header_read_timeout=1000 * settings.CLIENT_TIMEOUT),
        workers=workers,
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
    # Or it would freeze what migrating left behind, and could never use that memory again.
    gc.collect()
    server.serve(target_loader=partial(_start_worker, address), wrap_loader=False)


def _await_port(address: Address, when_ready: Callable[[], None]) -> None:
    while True:
        # Sleeping first keeps this thread idle while the workers are forked.
        time.sleep(0.05)
        if address.is_listening():
            return when_ready()


def _start_worker(address: Address) -> Front:
    """Runs in each worker, which on macOS and Windows is a new interpreter."""
    application: Front = import_module(APPLICATION).application
    _allow_more_open_files()
    # --host is known only after the settings are read.
    settings.ALLOWED_HOSTS = [*settings.ALLOWED_HOSTS, *address.allowed_hosts()]
    settings.NETWORK_URL = next(iter(address.urls_to_share()), "")
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    # A request makes thousands of short-lived objects, and at Python's defaults each one sets the
    # collector walking all of Django several times.
    gc.freeze()
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    return application


def _allow_more_open_files() -> None:
    """Each connection is one, and a shell allows 256 or 1,024 unless it is asked for more."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = CONNECTIONS if hard == resource.RLIM_INFINITY else min(CONNECTIONS, hard)
        with suppress(OSError, ValueError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))


def _exit_with_parent() -> None:
    """A worker left behind by a killed server would hold the port against the next start."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
