from http import HTTPStatus
from tempfile import SpooledTemporaryFile

from django import forms
from django.conf import settings
from django.contrib import messages
from django.http import FileResponse, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.text import slugify
from django.utils.translation import gettext_lazy as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from campaigns.access import member_or_404, signed_in
from campaigns.transfer.exporting import export
from campaigns.transfer.importing import import_file
from campaigns.transfer.vault_upload import keeping
from campaigns.transfer.vaults import is_zip
from campaigns.write_path.act import AlreadyDone
from campaigns.write_path.tokens import new_token, token_of
from forge.hosting.uploads import MB, takes_whole_campaigns
from forge.rules.refusal import Refusal


class ImportForm(forms.Form):
    file = forms.FileField(
        label=_("Exported file, or a vault’s zip"),
        widget=forms.FileInput(attrs={"accept": ".json,application/json,.zip,application/zip"}),
    )


@require_safe
@never_cache
def export_campaign(request: HttpRequest, campaign_id: int) -> FileResponse:
    member = member_or_404(request, campaign_id)
    # Written out first, so that a slow download holds no transaction and a failure no half file.
    file = SpooledTemporaryFile(max_size=16 * MB)  # noqa: SIM115  # the response closes it
    export(campaign_id, file, reader=member)
    file.seek(0)
    name = slugify(member.campaign.name, allow_unicode=True)[:50] or "campaign"
    response = FileResponse(
        file, as_attachment=True, filename=f"{name}-{timezone.localdate()}.json"
    )
    response.block_size = MB // 4
    return response


@takes_whole_campaigns
@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def import_campaign(request: HttpRequest) -> HttpResponse:
    user = signed_in(request)
    form = ImportForm(request.POST, request.FILES) if request.method == "POST" else ImportForm()
    if form.is_valid():
        file = form.cleaned_data["file"]
        try:
            if is_zip(file.read(4)):
                token = token_of(request) or new_token()
                return redirect(keeping.keep(file, file.name, user, token))
            file.seek(0)
            imported = import_file(file, file.size, user, token=token_of(request))
        except AlreadyDone as done:
            messages.info(request, _("That was already imported, so it was not imported again."))
            return redirect(done.entry.campaign)
        except Refusal as refusal:
            form.add_error("file", str(refusal))
        else:
            return render(request, "transfer/imported.html", {"imported": imported})
    context = {
        "form": form,
        "token": new_token(),
        "largest": settings.LARGEST_IMPORT // MB,
        "uploads": keeping.ready_for(user),
    }
    status = HTTPStatus.BAD_REQUEST if form.errors else HTTPStatus.OK
    return render(request, "transfer/import.html", context, status=status)
