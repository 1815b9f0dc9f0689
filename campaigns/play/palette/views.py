from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from campaigns.access import member_or_404
from campaigns.characters.crew import last_played
from campaigns.play.palette import story
from campaigns.play.palette.search import LONGEST_QUERY, Query
from campaigns.play.palette.sources import SOURCES
from campaigns.play.story.screen import StoryScreen
from campaigns.refresh_path.screens import screen_at
from forge.htmx import htmx


@require_safe
@never_cache
def find(request: HttpRequest, campaign_id: int) -> HttpResponse:
    """`at` is the screen that the player searched from, and where what they find is opened.

    From any other page, that is their own sheet.
    """
    member = member_or_404(request, campaign_id)
    at = request.GET.get("at", "")
    url = at or (last_played(member) or member.campaign).get_absolute_url()
    screen = screen_at(url, request, member)
    if not isinstance(screen, StoryScreen):
        raise Http404
    query = Query(request.GET.get("q", "")[:LONGEST_QUERY].replace("\0", ""))
    sources = SOURCES if query.words else []
    hits = query.best(hit for source in sources for hit in source(screen, query))
    hits += story.passages(member, query)
    in_place = htmx(request).target == "palette-hits"
    template = "play/palette_hits.html" if in_place else "play/palette_page.html"
    context = {**screen.context(), "at": at, "query": query, "hits": hits}
    if not at:
        # So that a roll is an ordinary form, which leads to the screen that shows it.
        del context["screen"]
    return render(request, template, context)
