from django import template
from django.template import Context
from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import SafeString

register = template.Library()


@register.simple_tag(takes_context=True)
def nav_link(context: Context, label: str, url_name: str, *beneath: str) -> SafeString:
    """A link to one of the campaign's pages, with the URL names and namespaces beneath it."""
    url = reverse(url_name, args=[context["campaign"].pk])
    here = context["request"].resolver_match
    if {here.view_name, here.namespace} & {url_name, *beneath}:
        return format_html('<a href="{}" aria-current="page">{}</a>', url, label)
    return format_html('<a href="{}">{}</a>', url, label)
