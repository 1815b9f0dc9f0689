"""The pictures of a published session."""

from django.contrib.auth.decorators import login_not_required
from django.db.models import Q
from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from campaigns.journal import publishing
from campaigns.journal.book.contents import Book
from campaigns.journal.chapters import chapters_of
from campaigns.models import Entry
from campaigns.pictures import serving


@login_not_required
@require_safe
def published(request: HttpRequest, code: str, picture: str) -> HttpResponse:
    publication = publishing.publication_or_404(code)
    campaign = publication.session.campaign
    chapters = [c for c in chapters_of(campaign) if c.session == publication.session]
    if not _shows(Book(campaign, None, chapters, publication.detail), picture):
        raise Http404
    return serving.send(request, campaign.pk, picture)


def _shows(book: Book, name: str) -> bool:
    in_prose = (
        Q(kind=Entry.Kind.PASSAGE, text__contains=name)
        | Q(roll__lesson__reflection__contains=name)
        | Q(roll__lesson__wrong_path__contains=name)
    )
    return (
        any(name in session.recap for session in book.sessions)
        or book.entries.filter(in_prose).exists()
        or any(character.portrait == name for character in book.cast)
    )
