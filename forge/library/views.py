from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from .models import DEFAULT_PACK, Pack
from .sources import OFFICIAL


@login_not_required
@require_safe
def about(request: HttpRequest) -> HttpResponse:
    packs = list(Pack.objects.listed())
    stocked = any(pack.key == DEFAULT_PACK for pack in packs)
    context = {"packs": packs, "missing": None if stocked else OFFICIAL[DEFAULT_PACK]}
    return render(request, "library/about.html", context)
