from collections.abc import Callable
from functools import wraps

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST

from campaigns.access import signed_in
from campaigns.transfer.models import VaultUpload
from campaigns.transfer.vault_upload import keeping, running
from campaigns.transfer.vaults import Lacking


def with_own_upload(
    view: Callable[[HttpRequest, VaultUpload], HttpResponse],
) -> Callable[[HttpRequest, int], HttpResponse]:
    """Somebody else's is answered just as one that has gone."""

    @wraps(view)
    def found(request: HttpRequest, upload_id: int) -> HttpResponse:
        if upload := keeping.ready_for(signed_in(request)).filter(pk=upload_id).first():
            return view(request, upload)
        messages.info(request, _("That upload is no longer kept."))
        return redirect("transfer:import")

    return found


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@with_own_upload
def vault(request: HttpRequest, upload: VaultUpload) -> HttpResponse:
    """What was found, then the progress, then the report."""
    if request.method == "POST":
        ticked = request.POST.getlist("campaigns")
        if chosen := [one for one in upload.found.all() if str(one.pk) in ticked]:
            running.start(upload, chosen)
        else:
            messages.error(request, _("Tick at least one campaign."))
        return redirect(upload)

    # Read once, since the import moves on between one query and the next.
    found = list(upload.found.select_related("campaign"))
    if any(one.last_progress and not one.was_stopped for one in found):
        chosen = [one for one in found if one.attempt]
        return render(request, "transfer/progress.html", {"upload": upload, "chosen": chosen})
    left = [(one, Lacking.of(one.game, one.packs)) for one in found if not one.campaign]
    context = {
        "upload": upload,
        "imported": [one for one in found if one.campaign],
        "left": left,
        "can_import": not all(lacking.stops_import for _one, lacking in left),
        "is_new": not any(one.attempt for one in found),
    }
    return render(request, "transfer/vault.html", context)


@require_POST
@with_own_upload
def discard(request: HttpRequest, upload: VaultUpload) -> HttpResponse:
    keeping.discard(upload)
    messages.info(request, _("Discarded the upload “%s”.") % upload.name)
    return redirect("transfer:import")
