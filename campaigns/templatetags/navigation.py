from django import template
from django.template import Context
from django.urls import NoReverseMatch, reverse
from django.utils.html import format_html
from django.utils.safestring import SafeString

register = template.Library()


@register.simple_tag(takes_context=True)
def nav_link(context: Context, label: str, url_name: str, also: str = "") -> SafeString:
    """A link to one of the campaign's pages. `also` has the starts of other URL names under it."""
    try:
        url = reverse(url_name, args=[context["campaign"].pk])
    except NoReverseMatch:
        return SafeString()
    here = context["request"].resolver_match.view_name
    if here == url_name or (here != "journal:luck" and here.startswith(tuple(also.split()))):
        return format_html('<a href="{}" aria-current="page">{}</a>', url, label)
    return format_html('<a href="{}">{}</a>', url, label)
