from django.http import Http404, HttpRequest, HttpResponse
from django.utils.cache import get_conditional_response

from campaigns.pictures.sizes import SQUARES, WIDTHS, data_of


def send(request: HttpRequest, campaign_id: int, name: str) -> HttpResponse:
    """The caller has checked who is asking. A browser keeps its copy, but must ask each time."""
    width, square = _size(request, "width", WIDTHS), _size(request, "square", SQUARES)
    data = data_of(campaign_id, name, width=width, square=square)
    if data is None:
        raise Http404
    tag = f'"{name}-{width}-{square}"'
    headers = {"ETag": tag, "Cache-Control": "private, no-cache", "X-Robots-Tag": "noindex"}
    response = HttpResponse(data, content_type="image/webp", headers=headers)
    return get_conditional_response(request, etag=tag, response=response) or response


def _size(request: HttpRequest, key: str, offered: tuple[int, ...]) -> int:
    asked = request.GET.get(key, "0")
    if asked not in map(str, (0, *offered)):
        raise Http404
    return int(asked)
