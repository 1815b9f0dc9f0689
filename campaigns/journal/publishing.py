"""Read-only links to sessions. A link is its publication's id, signed."""

from django.core import signing
from django.http import Http404, HttpRequest
from django.urls import reverse

from campaigns.models import Publication
from forge.web.links import shareable

SALT = "campaigns.journal.publishing"


def link(request: HttpRequest, publication: Publication) -> str:
    return shareable(request, path_to(publication))


def path_to(publication: Publication) -> str:
    code = signing.Signer(salt=SALT, sep=".").sign(_name(publication))
    return reverse("public:session", args=[code])


def publication_or_404(code: str) -> Publication:
    try:
        name = signing.Signer(salt=SALT, sep=".").unsign(code)
    except signing.BadSignature:
        raise Http404 from None
    found = Publication.objects.select_related("session__campaign")
    publication = found.filter(pk=name.partition("-")[0]).first()
    if publication is None or _name(publication) != name:
        raise Http404
    return publication


def _name(publication: Publication) -> str:
    # With its time, because restoring a backup can hand out an id for a second time.
    return f"{publication.pk}-{int(publication.created.timestamp())}"
