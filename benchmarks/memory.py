"""A worker's memory, as the worker itself reads it from the kernel."""

import re
from pathlib import Path

from django.http import HttpRequest, HttpResponse
from django.urls import reverse

from benchmarks.page import Page

STATUS = Path("/proc/self/status")
NO_PROC = "this machine has no /proc"


def own_status(request: HttpRequest) -> HttpResponse:
    return HttpResponse(STATUS.read_bytes(), content_type="text/plain")


def peak_megabytes(page: Page) -> float | None:
    """The most that the worker behind this page has had resident since it started."""
    if not STATUS.exists():
        return None
    peak = re.search(r"VmHWM:\s*(\d+) kB", page.get(reverse("memory")).text)
    return int(peak[1]) * 1024 / 1e6 if peak else None
