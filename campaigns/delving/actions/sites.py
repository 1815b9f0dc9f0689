"""Finding a site, coming back to it, and writing down what is in it."""

from collections.abc import Mapping
from typing import Any

from django.utils.translation import gettext as _

from campaigns.characters.actions.stakes import take_on_track
from campaigns.characters.models import Character
from campaigns.delving.cards import denizen_of
from campaigns.moves.actions.rolls import make_move
from campaigns.moves.models import OutcomeTaken
from campaigns.tracks import actions as tracks
from campaigns.tracks.models import Track
from campaigns.world.foes import foes_of
from campaigns.write_path.act import Act
from forge.library import ids
from forge.library.models import Encounter, OracleTable, ReadySite, SiteCard
from forge.library.oracles import OracleRoller
from forge.rules.delving import keys, sites
from forge.rules.dice import CHALLENGE_DIE, ORACLE_DIE
from forge.rules.refusal import Refusal
from forge.rules.tracks import recommit

LONGEST_NAME = 200


def discover(
    act: Act,
    character: Character | None,
    *,
    name: str,
    rank: int | None,
    theme: SiteCard | None,
    domain: SiteCard | None,
    **details: Any,
) -> Track:
    """Whatever is left out is rolled."""
    theme = theme or roll_card(act, SiteCard.Kind.THEME)
    domain = domain or roll_card(act, SiteCard.Kind.DOMAIN)
    details |= {
        "name": name or _roll_name(act, theme, domain),
        "rank": rank or sites.rank_at(act.dice.roll(ORACLE_DIE)).value,
    }
    return _begin(act, character, theme=theme.key, domain=domain.key, **details)


def take_ready(act: Act, character: Character | None, site: ReadySite, **details: Any) -> Track:
    # A site may be borrowed without the packs that its foes are in being switched on.
    named = Encounter.objects.filter(key__in=[one["encounter"] for one in site.denizens])
    foes = {foe.key: foe for encounter in named for foe in foes_of(encounter)}
    denizens = {}
    for one in site.denizens:
        foe = foes.get(one["encounter"])
        kind = foe.name if foe else ids.last_words(one["encounter"])
        name = one["name"] or kind
        if kind.casefold() not in name.casefold():
            name = f"{name} ({kind})"
        if name:
            slot = str(sites.slot_at(one["roll"]))
            denizens[slot] = {"name": name[:LONGEST_NAME], "rank": foe.rank if foe else 0}
    details |= {"name": site.name[:LONGEST_NAME], "rank": site.rank, "notes": site.description}
    return _begin(
        act, character, theme=site.theme, domain=site.domain, denizens=denizens, **details
    )


def return_to(act: Act, site: Track, typed: Mapping[str, int]) -> None:
    if site.is_open:
        raise Refusal(_("“%s” is open already, so it loses no progress.") % site.name)
    first, second = (typed.get(die) or act.dice.roll(CHALLENGE_DIE) for die in ("first", "second"))
    tracks.set_status(act, site, Track.Status.OPEN)
    act.change(site, located=False)
    words = {"name": site.name, "first": first, "second": second}
    act.tell(_("Returned to “%(name)s”, rolling %(first)d and %(second)d.") % words)
    tracks.mark_ticks(act, site, recommit(site.ticks, (first, second)) - site.ticks)


def change_card(act: Act, site: Track, kind: str, card: SiteCard | None) -> None:
    """With no card, one is rolled that the site doesn't have already."""
    card = card or roll_card(act, kind, unlike=getattr(site, kind))
    act.change(site, **{kind: card.key})
    words = {"name": site.name, "kind": card.get_kind_display(), "card": card.name}
    act.tell(_("The %(kind)s of “%(name)s” is now %(card)s.") % words)


def name_denizens(act: Act, site: Track, names: Mapping[int, str]) -> None:
    """By the slot. One that is named for a known foe has that foe's rank."""
    foes = (foe for encounter in act.campaign.shelf.encounters() for foe in foes_of(encounter))
    ranks = {foe.name.casefold(): foe.rank for foe in foes}
    written = {
        str(slot): {"name": name, "rank": ranks.get(name.casefold(), 0)}
        for slot, name in names.items()
    }
    if written:
        act.change(site, denizens={**site.denizens, **written})
        listed = ", ".join(name or _("an empty slot") for name in names.values())
        act.tell(_("Denizens of “%(site)s”: %(names)s.") % {"site": site.name, "names": listed})


def fight(act: Act, character: Character | None, site: Track, slot: int, rank: int | None) -> Track:
    denizen = denizen_of(site, slot)
    if not denizen.name:
        raise Refusal(_("That slot is empty. Name its denizen first."))
    if not (rank := rank or denizen.rank):
        raise Refusal(_("%s is no known foe. Give it a rank.") % denizen.name)
    details = {"name": denizen.name, "rank": rank, "shared": site.shared}
    return take_on_track(act, character, kind=Track.Kind.FIGHT, **details)


def roll_card(act: Act, kind: str, *, unlike: str = "") -> SiteCard:
    """By the pack's table, and evenly where that is missing or gives a card that won't do."""
    shelf = act.campaign.shelf
    cards = [card for card in shelf.site_cards() if card.kind == kind and card.key != unlike]
    if not cards:
        raise Refusal(_("This campaign has no %s to roll.") % SiteCard.Kind(kind).label)
    answer = shelf.roll(keys.CARD_TABLES[kind], act.dice)
    rolled = (card for card in cards if answer and card.key in answer.links)
    return next(rolled, None) or cards[act.dice.roll(len(cards)) - 1]


def _roll_name(act: Act, theme: SiteCard, domain: SiteCard) -> str:
    """Its word for the place comes from the domain, so that no mine is called a marsh."""
    shelf = act.campaign.shelf

    def find(key: str) -> OracleTable | None:
        fitting = shelf.table(domain.name_table) if key == keys.SITE_NAME_PLACE else None
        return fitting or shelf.table(key)

    table = find(keys.SITE_NAME)
    name = OracleRoller(find, act.dice).ask(table).text if table else f"{theme} {domain}"
    return name[:LONGEST_NAME]


def _begin(act: Act, character: Character | None, **details: Any) -> Track:
    """With no character, the site is the crew's, and nobody makes the move."""
    move = act.campaign.shelf.move(keys.DISCOVER_A_SITE)
    if move is None:
        raise Refusal(_("This campaign doesn’t play with sites."))
    site = take_on_track(act, character, kind=Track.Kind.SITE, **details)
    if character is None:
        act.tell(f"{site.nature}.")
        return site
    made = make_move(act, character, move.key, move.name, track=site)
    # As an outcome, since those are what the book tells of a move.
    label = _("Enter the site: “%(name)s” (%(nature)s)") % {
        "name": site.name,
        "nature": site.nature,
    }
    label += _(", with the objective “%s”") % site.objective if site.objective else ""
    act.create(OutcomeTaken(move=made, character=character, offer="0", option="enter", label=label))
    return site
