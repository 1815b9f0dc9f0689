"""Progress boxes and clocks, drawn as on paper."""

from collections.abc import Iterable
from functools import cache
from math import cos, sin, tau

from django import template
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from campaigns.tracks.models import RANKS
from forge.rules import tracks

register = template.Library()

BOX_PITCH = 26
# From a box's corner: one stroke, a cross, three strokes, a full star.
STROKES = ("m5.5 5.5l11 11", "m16.5 5.5l-11 11", "m11 3.5v15", "m3.5 11h15")


@register.simple_tag
def progress_boxes(ticks: int, *, goal: int = 0) -> SafeString:
    """`goal` picks out that many boxes, which have to fill before something is possible."""
    full, over = divmod(ticks, tracks.TICKS_PER_BOX)
    label = _("Full boxes: %(full)d of 10. Ticks in the next: %(over)d.")
    return format_html(
        '<svg class="boxes" viewBox="-1 -1 258 24" role="img" aria-label="{}">{}</svg>',
        label % {"full": full, "over": over},
        _boxes(ticks, goal),
    )


@cache
def _boxes(ticks: int, goal: int) -> SafeString:
    frames = format_html_join(
        "",
        '<rect x="{}" width="22" height="22" rx="3" class="{}"/>',
        ((box * BOX_PITCH, "is-goal" if box < goal else "") for box in range(tracks.BOXES)),
    )
    # A path for each tick, in order, so that a new tick is a new element and can draw itself in.
    strokes = format_html_join(
        "",
        '<path d="M{} 0{}" pathLength="1"/>',
        (
            (box * BOX_PITCH, stroke)
            for box, marked in enumerate(tracks.boxes(ticks))
            for stroke in STROKES[:marked]
        ),
    )
    return frames + strokes


@register.simple_tag
def ranks() -> Iterable[tuple[int, object]]:
    return RANKS.items()


@register.simple_tag
def clock_face(filled: int, segments: int) -> SafeString:
    corners = [
        f"{15 * sin(tau * n / segments):.2f} {-15 * cos(tau * n / segments):.2f}"
        for n in range(segments + 1)
    ]
    wedges = format_html_join(
        "",
        '<path d="M0 0L{}A15 15 0 0 1 {}Z" class="{}"/>',
        ((corners[n], corners[n + 1], "is-filled" if n < filled else "") for n in range(segments)),
    )
    return format_html(
        '<svg class="clock-face" viewBox="-16 -16 32 32" role="img" aria-label="{}">{}</svg>',
        _("%(filled)d of %(segments)d segments") % {"filled": filled, "segments": segments},
        wedges,
    )
