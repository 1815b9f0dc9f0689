"""A site's three rolls. Each takes the player's own d100, or else rolls one."""

from dataclasses import replace

from django.utils.translation import gettext as _

from campaigns.delving.cards import cards_of, denizen_of
from campaigns.moves.actions.oracles import log_answer
from campaigns.moves.models import OracleRoll
from campaigns.tracks.models import Track
from campaigns.write_path.act import Act
from forge.library import wording
from forge.library.markdown import plain
from forge.library.models import SiteCard
from forge.library.shelf import Answer
from forge.rules.delving import keys, sites
from forge.rules.dice import ORACLE_DIE
from forge.rules.refusal import Refusal

# In the place of a table's id, since these are read from the site.
FEATURE, DENIZEN = "site:feature", "site:denizen"


def roll_feature(act: Act, site: Track, typed: int | None = None) -> OracleRoll:
    value = _d100(act, typed)
    found = sites.row_at(value, ((card, card.features) for card in cards_of(site)))
    if found is None:
        words = {"name": site.name, "value": value}
        raise Refusal(_("“%(name)s” has no theme or domain with a feature at %(value)d.") % words)
    return _log(act, FEATURE, _from_card(_("Feature"), value, *found), typed)


def roll_danger(act: Act, site: Track | None, typed: int | None = None) -> OracleRoll:
    cards = cards_of(site) if site else []
    key = keys.DANGERS if len(cards) == len(SiteCard.Kind) else keys.DANGERS_WITHOUT_CARDS
    answer = act.campaign.shelf.roll(key, act.dice, value=typed)
    if answer is None:
        raise Refusal(_("This campaign doesn’t play with sites."))
    return _log(act, key, _with_cards(answer, cards) if key == keys.DANGERS else answer, typed)


def roll_denizen(act: Act, site: Track, typed: int | None = None) -> OracleRoll:
    value = _d100(act, typed)
    denizen = denizen_of(site, sites.slot_at(value))
    text = denizen.name or _("One that you have yet to name")
    detail = ", ".join(filter(None, (denizen.frequency, denizen.rank_name))).lower()
    return _log(act, DENIZEN, Answer(_("Denizen"), value, text, f"({detail})"), typed)


def _with_cards(answer: Answer, cards: list[SiteCard]) -> Answer:
    """Each roll that falls on a card is read there, the two of "roll twice" included."""
    if found := sites.row_at(answer.value, ((card, card.dangers) for card in cards)):
        return _from_card(_("Danger"), answer.value, *found)
    steps = tuple(_with_cards(step, cards) for step in answer.steps)
    if not steps:
        return answer
    twice = wording.FurtherRoll(duplicates="make_it_worse")
    text = wording.listing([step.text for step in steps], twice)
    links = tuple(dict.fromkeys(link for step in steps for link in step.links))
    return replace(answer, text=text, steps=steps, links=links)


def _from_card(title: str, value: int, card: SiteCard, row: sites.Row) -> Answer:
    # The site's panel offers a new theme or domain, and puts it in place as well as rolling it.
    links = () if sites.card_changed_by(row) else tuple(row["suggestions"])
    return Answer(title, value, plain(row["text"]), links=links, inside=(card.name,))


def _d100(act: Act, typed: int | None) -> int:
    if typed and typed > ORACLE_DIE:
        raise Refusal(_("That is rolled from 1 to %d.") % ORACLE_DIE)
    return typed or act.dice.roll(ORACLE_DIE)


def _log(act: Act, key: str, answer: Answer, typed: int | None) -> OracleRoll:
    source = OracleRoll.Source.OWN_DICE if typed else OracleRoll.Source.ROLLED
    return log_answer(act, key, answer, source=source)
