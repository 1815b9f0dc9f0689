"""Forms and links that work without JavaScript, and in place with it."""

from functools import lru_cache
from html import escape
from typing import Any

from django import template
from django.template import Context
from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe
from django.utils.text import capfirst

from campaigns.refresh_path.screens import panel_url
from campaigns.vocabulary import signed

register = template.Library()


@register.simple_block_tag(takes_context=True)
def action(
    context: Context,
    content: SafeString,
    url_name: str,
    *ids: object,
    css: str = "",
    id: str = "",
    repeats: bool = False,
    confirm: str = "",
    **fields: object,
) -> SafeString:
    """A form that posts to one of the campaign's actions, with keywords as hidden fields.

    It takes a URL's name and the ids after the campaign's, or a finished URL.
    With `repeats` every click counts, however quick. Otherwise a double click counts once.
    """
    is_url = url_name.startswith("/")
    url = url_name if is_url else _url(url_name, context["campaign"].pk, *ids)
    attributes = {"action": url, "class": css, "id": id, "data-repeats": repeats and "true"}
    if 'type="file"' in content:
        attributes["enctype"] = "multipart/form-data"
    if "screen" in context:
        attributes |= {"data-queued": "true", "data-confirm": confirm}
    hidden = {
        "csrfmiddlewaretoken": context["csrf_token"],
        "token": context["token"],
        "next": context["next"],
        **fields,
    }
    # A sheet has dozens of these, and `format_html` takes four times as long.
    form = "".join(f' {name}="{escape(str(value))}"' for name, value in attributes.items() if value)
    inputs = "".join(
        f'<input type="hidden" name="{name}" value="{escape(str(value))}">'
        for name, value in hidden.items()
    )
    return mark_safe(f'<form method="post"{form}>{inputs}{content}</form>')


@lru_cache(maxsize=4096)
def _url(name: str, *ids: object) -> str:
    return reverse(name, args=ids)


@register.simple_tag(takes_context=True)
def step(
    context: Context, url_name: str, *ids: object, by: int, what: str, **fields: Any
) -> SafeString:
    """A small minus or plus button."""
    button = format_html(
        '<button class="button--small" aria-label="{} {}">{}</button>',
        capfirst(what),
        signed(by),
        "+" if by > 0 else "−",
    )
    return action(context, button, url_name, *ids, repeats=True, by=by, **fields)


@register.simple_tag(takes_context=True)
def panel(context: Context, name: str, **query: object) -> str:
    """The URL of this screen with something open in its side panel."""
    return panel_url(context["screen"].path, name, **query)


register.filter(signed)
