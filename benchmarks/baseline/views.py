from django.db import transaction
from django.db.models import F
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_POST

from benchmarks.baseline.models import Note, Tally

LINES_IN_3_KB = 36


@require_POST
def count(request: HttpRequest) -> HttpResponse:
    """Inserts two rows, updates one and renders 3 KB."""
    with transaction.atomic():
        first = Note.objects.create(text=request.POST["token"])
        Note.objects.create(text=request.POST["next"])
        Tally.objects.update(total=F("total") + 1)
    return render(request, "baseline/counted.html", {"notes": [first] * LINES_IN_3_KB})
