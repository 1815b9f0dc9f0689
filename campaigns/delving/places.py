"""A place in the world, as the beginning of a site."""

from campaigns.world.models import Subject
from forge.library.models import OracleRow, SiteCard


def known_of(place: Subject, cards: list[SiteCard]) -> dict[str, str]:
    """Its name, its theme, and the domain that its name suggests, so that no mine is a marsh."""
    told = place.details.filter(key=SiteCard.Kind.THEME).values_list("text", flat=True).first()
    themes = (c for c in cards if c.kind == SiteCard.Kind.THEME and c.name == told)
    domains = {card.name_table: card.key for card in cards if card.name_table}
    named = OracleRow.objects.filter(table__key__in=domains, text__in=place.name.split())
    table = named.values_list("table__key", flat=True).first()
    return {
        "name": place.name,
        "theme": next((card.key for card in themes), ""),
        "domain": domains.get(table or "", ""),
    }
