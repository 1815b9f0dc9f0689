from django import template
from django.utils.html import escape, format_html
from django.utils.safestring import SafeString, mark_safe

from campaigns.journal import actions
from campaigns.journal.book.appendices import Appendices
from campaigns.journal.book.sentences import announcement, outcomes_taken
from campaigns.journal.book.wording import RollWording, asked, beside_the_answer
from campaigns.moves.cards import Card
from campaigns.tracks.templatetags.tracks import STROKES

register = template.Library()

# A d6 is a square and a d10 a kite.
SHAPES = {"action": "M3 3h18v18H3z", "challenge": "M12 .8 23.2 10v4.5L12 23.2 .8 14.5V10z"}

register.filter(actions.may_change)
register.filter(actions.lesson_in)
register.filter(asked)
register.filter(outcomes_taken)
register.filter(beside_the_answer)
register.filter("details_of", Appendices.details)


@register.filter
def announced(card: Card) -> SafeString:
    words = {"who": escape(card.maker), "move": format_html("<b>{}</b>", card.move)}
    return mark_safe(escape(announcement(card)) % words)


@register.filter
def wording(card: Card) -> RollWording:
    assert card.roll
    return RollWording(card.campaign, card.roll)


@register.simple_tag
def drawn_die(shape: str, face: int, state: str = "") -> SafeString:
    """In strokes and text, because a printer leaves backgrounds out."""
    return format_html(
        '<span class="drawn-die {}"><svg viewBox="0 0 24 24" aria-hidden="true">'
        '<path d="{}"/></svg><b>{}</b></span>',
        state,
        SHAPES[shape],
        face,
    )


@register.simple_tag
def drawn_ticks(ticks: int) -> SafeString:
    """One progress box, with the ticks that a miss marked."""
    return format_html(
        '<svg class="drawn-ticks" viewBox="-1 -1 24 24" aria-hidden="true">'
        '<path d="M0 0h22v22H0z{}"/></svg>',
        "".join(f"M0 0{stroke}" for stroke in STROKES[:ticks]),
    )
