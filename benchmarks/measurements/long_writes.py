"""How long a roll waits while another campaign is imported, and while it is deleted."""

import secrets
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial
from http.client import HTTPConnection
from io import BytesIO
from statistics import median

from django.conf import settings
from django.test.client import BOUNDARY, MULTIPART_CONTENT, encode_multipart
from django.urls import reverse

from benchmarks import parties
from benchmarks.bench import Bench
from benchmarks.page import Page
from benchmarks.report import Row, Target, ms, require
from campaigns.models import Campaign
from campaigns.transfer.exporting import export

# At full scale, the file is then just over 50 MB.
TIMES_LONGER = 90
PATIENCE = 300
SECONDS_BETWEEN_ROLLS = 0.1


def measure(bench: Bench) -> Iterator[Row]:
    other = Page(bench.site, parties.play(4).seats[0], patience=PATIENCE)
    long = parties.play(bench.scale.scenes, times=TIMES_LONGER)
    owner = Page(bench.site, long.seats[0], patience=PATIENCE)
    export(long.campaign.pk, file := BytesIO(), reader=None)
    megabytes = file.tell() / 10**6
    file.seek(0)

    what = f"another campaign's slowest roll during a {megabytes:.0f} MB import"
    yield _roll_during(what, other, partial(_upload, owner, file))
    copy = Campaign.objects.latest("pk")
    is_whole = copy != long.campaign and copy.entries.count() == long.campaign.revision
    require(is_whole, "The import did not arrive whole.")

    what = f"another campaign's slowest roll while {long.size} are deleted"
    url = reverse("campaigns:delete", args=[copy.pk])
    yield _roll_during(what, other, partial(owner.post, url, "", confirm=copy.name))
    require(not Campaign.objects.filter(pk=copy.pk), "The campaign was not erased.")


def _roll_during(what: str, page: Page, work: Callable[[], object]) -> Row:
    began, waits = time.monotonic(), []
    with ThreadPoolExecutor(1) as pool:
        working = pool.submit(work)
        while not working.done():
            waits.append(page.miss().seconds)
            time.sleep(SECONDS_BETWEEN_ROLLS)
        working.result()
    detail = f"{len(waits)} rolls in {time.monotonic() - began:.0f} s, median {ms(median(waits))}"
    return Target(what, 2, "s").judge(max(waits), detail)


def _upload(page: Page, file: BytesIO) -> None:
    form = {"csrfmiddlewaretoken": page.csrf, "token": secrets.token_hex(16), "file": file}
    headers = {
        "Content-Type": MULTIPART_CONTENT,
        "Cookie": f"{settings.SESSION_COOKIE_NAME}={page.seat.session}; "
        f"{settings.CSRF_COOKIE_NAME}={page.csrf}",
    }
    with closing(HTTPConnection("127.0.0.1", page.site.port, timeout=PATIENCE)) as connection:
        body = encode_multipart(BOUNDARY, form)
        connection.request("POST", reverse("transfer:import"), body, headers)
        require(connection.getresponse().status == 200, "The import was refused.")
