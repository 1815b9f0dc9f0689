from fractions import Fraction
from typing import Any

from django import template
from django.template import Context
from django.utils.html import format_html
from django.utils.safestring import SafeString

from campaigns.characters.models import Character, HeldAsset
from campaigns.models import Campaign
from campaigns.moves.actions.rolls import is_in_a_bad_spot_for
from campaigns.moves.forms import ANSWER_FORMS
from campaigns.moves.outcomes.buttons import Button
from campaigns.refresh_path.screens import panel_url
from campaigns.tracks.forms import shared_label
from campaigns.tracks.models import Track
from forge.library import markdown
from forge.rules import Outcome, failure, progress_odds
from forge.rules.odds import Odds

register = template.Library()

PANELS = {
    "move": "move",
    "asset.ability.move": "move",
    "asset": "catalogue",
    "oracle_rollable": "oracles",
}


@register.filter
def said(outcome: str, campaign: Campaign) -> str:
    """A result in the campaign's own words."""
    return campaign.words.outcome(outcome)


@register.filter
def move_for(campaign: Campaign, role: str) -> str:
    """The name of the move that has this role in the campaign's game."""
    return campaign.move_name(getattr(campaign.game.roles, role))


@register.simple_tag(takes_context=True)
def rules_text(context: Context, text: str) -> SafeString:
    """Text from a pack, whose links to moves and assets open them on this screen."""
    campaign, screen = context["campaign"], context.get("screen")

    def link(key: str) -> str | None:
        panel = PANELS.get(key.partition(":")[0], "")
        return panel_url(screen.path, panel, key=key) if screen and panel in screen.panels else None

    return markdown.render(campaign.words.reword(campaign.shelf.expand(text)), link=link)


@register.simple_tag(takes_context=True)
def odds_bar(context: Context, odds: Odds) -> SafeString:
    """Strong hits, then weak hits, against a ground of misses, and the chance of any hit."""
    strong, hit = odds[Outcome.STRONG_HIT], 1 - odds[Outcome.MISS]
    return format_html(
        '<span class="odds" role="img" aria-label="{0}" title="{0}">'
        '<svg viewBox="0 0 100 8" preserveAspectRatio="none"><rect width="100" height="8"/>'
        '<rect class="odds__weak" y="2" width="{1}" height="4"/>'
        '<rect class="odds__strong" width="{2}" height="8"/></svg>{3}</span>',
        _in_words(odds, context["campaign"]),
        f"{float(hit * 100):.1f}",
        f"{float(strong * 100):.1f}",
        percent(hit),
    )


@register.simple_tag
def ending_odds(track: Track, character: Character) -> str:
    bad_spot = is_in_a_bad_spot_for(character, track.rules.ended_by)
    return _in_words(progress_odds(ticks=track.ticks, bad_spot=bad_spot), character.campaign)


def _in_words(odds: Odds, campaign: Campaign) -> str:
    return ", ".join(
        f"{said(outcome, campaign)} {percent(odds[outcome], 1)}" for outcome in Outcome
    )


@register.filter
def windfall(held: HeldAsset) -> int:
    return failure.windfall(len(held.marked))


@register.filter
def percent(chance: Fraction, places: int = 0) -> str:
    return f"{float(chance):.{places}%}"


@register.simple_tag
def answers_form(button: Button, where: object, at: str) -> Any:
    assert button.option.asks
    form = ANSWER_FORMS[button.option.asks](auto_id=f"answer-{at}{where}-{button.option.key}-%s")
    if "shared" in form.fields:
        form.fields["shared"].label = shared_label(button.on.game)
    return form
