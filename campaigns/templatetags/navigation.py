from typing import Any

from django import template
from django.template import Context
from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import SafeString

from campaigns.models import Member
from campaigns.write_path.tokens import new_token
from campaigns.write_path.undo import next_to_undo
from forge.web.links import works_only_here

register = template.Library()


@register.simple_tag(takes_context=True)
def nav_link(context: Context, label: str, url_name: str, *beneath: str) -> SafeString:
    """A link to one of the campaign's pages, with the URL names and namespaces beneath it."""
    url = reverse(url_name, args=[context["campaign"].pk])
    here = context["request"].resolver_match
    if {here.view_name, here.namespace} & {url_name, *beneath}:
        return format_html('<a href="{}" aria-current="page">{}</a>', url, label)
    return format_html('<a href="{}">{}</a>', url, label)


@register.inclusion_tag("campaigns/undo.html", takes_context=True)
def undo_with_no_screen(context: Context) -> dict[str, Any]:
    """Undo on a page that is not live, where it is an ordinary form."""
    member = context["member"]
    return {
        "campaign": context["campaign"],
        "member": member,
        "screen": {"undoable": next_to_undo(member)},
        "token": new_token(),
        "next": context["request"].get_full_path(),
    }


@register.filter
def offering_to_hide(url: str, member: Member) -> str:
    """Where a form with a "hidden" field posts: see `campaigns.forms.secret_unless_told`."""
    return f"{url}?hidden=1" if member.keeps_secrets else url


register.filter(works_only_here)
