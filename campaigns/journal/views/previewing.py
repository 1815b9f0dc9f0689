from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_POST

from campaigns.access import member_or_404
from campaigns.journal.forms import PreviewForm
from forge.htmx import htmx
from forge.library import markdown


@require_POST
def preview(request: HttpRequest, campaign_id: int) -> HttpResponse:
    """Prose as it would read. Nothing is stored."""
    member, form = member_or_404(request, campaign_id), PreviewForm(request.POST)
    template = "journal/preview.html" if htmx(request) else "journal/preview_page.html"
    context = {"member": member, "campaign": member.campaign, "form": form}
    with markdown.drafting():
        return render(request, template, context, status=200 if form.is_valid() else 400)
