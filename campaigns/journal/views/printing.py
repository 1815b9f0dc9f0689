from collections.abc import Callable, Iterator

from django.contrib.auth.decorators import login_not_required
from django.http import (
    FileResponse,
    Http404,
    HttpRequest,
    HttpResponse,
    HttpResponseBase,
    StreamingHttpResponse,
)
from django.shortcuts import render
from django.urls import reverse
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from campaigns.access import member_or_404
from campaigns.characters.crew import character_or_404
from campaigns.characters.sheet import Sheet
from campaigns.forms import Invalid, cleaned
from campaigns.journal import publishing
from campaigns.journal.book import as_csv, as_html, as_markdown, as_zip
from campaigns.journal.book.contents import Book
from campaigns.journal.book.form import MOST_SESSIONS, BookForm
from campaigns.journal.chapters import chapters_of
from campaigns.journal.zones import zone_of
from campaigns.ledger.models import ledger_of
from campaigns.models import BookLevel, Member
from campaigns.pictures.html import Served

FORMATS: dict[str, tuple[str, Callable[[Book], Iterator[str]]]] = {
    "md": ("text/markdown", as_markdown.document),
    "html": ("text/html", as_html.one_file),
    "csv": ("text/csv", as_csv.rolls),
}


@require_safe
@never_cache
def book(request: HttpRequest, campaign_id: int, extension: str = "") -> HttpResponseBase:
    """The page to print, or with an extension the same sessions as a file."""
    member = member_or_404(request, campaign_id)
    form = BookForm(member.campaign, request.GET)
    try:
        book = _book_asked_for(request, member, form)
    except Invalid as fault:
        context = {"reason": str(fault), "back": reverse("journal:print", args=[campaign_id])}
        return render(request, "journal/book/unprintable.html", context, status=400)
    if not extension:
        shown = BookForm(book.campaign, initial=form.cleaned_data | {"detail": book.detail})
        return StreamingHttpResponse(as_html.pages(book, member=book.reader, form=shown))
    content_type, write = FORMATS[extension]
    # Short enough for any file system, even at four bytes a letter.
    names = (slugify(name, allow_unicode=True)[:30] for name in (book.campaign.name, book.subtitle))
    name = "-".join(filter(None, names))
    if extension == "md" and as_zip.is_needed(book):
        return FileResponse(
            as_zip.archive(book, name),
            as_attachment=True,
            filename=f"{name}.zip",
            content_type="application/zip",
        )
    return StreamingHttpResponse(
        write(book),
        content_type=f"{content_type}; charset=utf-8",
        headers={"Content-Disposition": content_disposition_header(True, f"{name}.{extension}")},
    )


@login_not_required
@require_safe
@never_cache
def published(request: HttpRequest, code: str) -> HttpResponseBase:
    try:
        publication = publishing.publication_or_404(code)
    except Http404:
        return render(request, "journal/book/gone.html", status=404)
    campaign = publication.session.campaign
    chapters = [c for c in chapters_of(campaign) if c.session == publication.session]
    pages = as_html.pages(
        Book(campaign, None, chapters, publication.detail), pictures=Served.on_a_link(code)
    )
    return StreamingHttpResponse(pages, headers={"X-Robots-Tag": "noindex"})


@require_safe
def sheet(request: HttpRequest, campaign_id: int, character_id: int) -> HttpResponse:
    member = member_or_404(request, campaign_id)
    character = character_or_404(member.campaign, character_id)
    context = {
        "member": member,
        "campaign": member.campaign,
        "character": character,
        "sheet": Sheet(character),
        "ledger": ledger_of(member.campaign),
    }
    return render(request, "journal/sheet.html", context)


def _book_asked_for(request: HttpRequest, member: Member, form: BookForm) -> Book:
    asked = cleaned(form)
    chapters = chapters_of(member.campaign)
    if asked["first"] or asked["last"]:
        numbers = range(asked["first"] or 1, (asked["last"] or MOST_SESSIONS) + 1)
        chapters = [c for c in chapters if c.session and c.session.number in numbers]
    if not chapters:
        raise Invalid(_("This campaign has no session with such a number."))
    follows = asked["character"] and character_or_404(member.campaign, int(asked["character"]))
    return Book(
        member.campaign,
        member,
        chapters,
        asked["detail"] or BookLevel.ROLLS,
        zone_of(request),
        with_secrets=asked["private"],
        follows=follows or None,
        appendices=form.appendices,
    )
