"""Pictures come from the `Source` in a context's `pictures`, or else from its campaign."""

from django import template
from django.template import Context
from django.utils.safestring import SafeString

from campaigns.pictures import reading
from campaigns.pictures.html import Served, Source, with_pictures

register = template.Library()


@register.simple_tag(takes_context=True)
def pictured(context: Context, html: SafeString) -> SafeString:
    """For prose that was drawn for no member, as in a book. A member's has its pictures."""
    source = context.get("pictures")
    return with_pictures(html, source) if source else html


@register.simple_tag(takes_context=True)
def portrait(context: Context, name: str, side: int, alt: str = "") -> SafeString:
    return _source(context).portrait(name, alt, side)


@register.simple_tag(takes_context=True)
def picture_address(context: Context, name: str, width: int = 0) -> str:
    return _source(context).address(name, width=width)


register.simple_tag(reading.too_large)


@register.simple_tag
def largest_picture() -> str:
    return str(reading.LARGEST_FILE)


@register.filter
def emblem_class(side: int) -> str:
    return f"emblem--{side}"


def _source(context: Context) -> Source:
    source: Source = context.get("pictures") or Served.to_members(context["campaign"].pk)
    return source
