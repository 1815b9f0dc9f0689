from collections.abc import Iterable
from html import escape

from django import template
from django.template import Context
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext as _

from campaigns.templatetags.actions import action
from forge.rules.characters import FULL_METER

register = template.Library()


@register.simple_tag(takes_context=True)
def scale(
    context: Context,
    url_name: str,
    *ids: object,
    what: str,
    value: int,
    marks: Iterable[int] = range(FULL_METER + 1),
    most: int = FULL_METER,
) -> SafeString:
    """A button for each value. Tab stops at the present one, and the arrow keys go on from it."""
    setting = _("Set %(what)s to %(value)d")
    buttons = []
    for mark in marks:
        state = ' aria-current="true"' if mark == value else ' tabindex="-1"'
        if 0 < mark <= value or value <= mark < 0:
            state += f' class="{"is-gained" if mark > 0 else "is-owed"}"'
        if mark > most or not context["mine"]:
            state += " disabled"
        name = escape(setting % {"what": what, "value": mark})
        buttons.append(
            f'<button name="to" value="{mark}" aria-label="{name}"{state}>{mark}</button>'
        )
    drawn = mark_safe("".join(buttons))
    if not context["mine"]:
        return format_html('<div class="scale">{}</div>', drawn)
    return action(context, drawn, url_name, *ids, css="scale", repeats=True)
