"""What the interface calls the world's kinds, regions and details."""

from django.utils.translation import gettext_lazy as _

from forge.rules.generators import Kind
from forge.rules.sectors import Edge, Region

KINDS = {
    Kind.PERSON.value: _("Character"),
    Kind.SETTLEMENT.value: _("Settlement"),
    Kind.PLANET.value: _("Planet"),
    Kind.STAR.value: _("Star"),
    Kind.STARSHIP.value: _("Starship"),
    Kind.CREATURE.value: _("Creature"),
    Kind.DERELICT.value: _("Derelict"),
    Kind.VAULT.value: _("Precursor vault"),
    Kind.FACTION.value: _("Faction"),
    Kind.PLACE.value: _("Other place"),
}
REGIONS = {
    Region.TERMINUS.value: _("Terminus"),
    Region.OUTLANDS.value: _("Outlands"),
    Region.EXPANSE.value: _("Expanse"),
}
EDGES = {
    Edge.TOP.value: _("the top edge"),
    Edge.RIGHT.value: _("the right edge"),
    Edge.BOTTOM.value: _("the bottom edge"),
    Edge.LEFT.value: _("the left edge"),
}
PLANET_CLASSES = {
    "desert": _("Desert World"),
    "furnace": _("Furnace World"),
    "grave": _("Grave World"),
    "ice": _("Ice World"),
    "jovian": _("Jovian World"),
    "jungle": _("Jungle World"),
    "ocean": _("Ocean World"),
    "rocky": _("Rocky World"),
    "shattered": _("Shattered World"),
    "tainted": _("Tainted World"),
    "vital": _("Vital World"),
}
# The book has no names for these, so a rolled word is made into one.
NAME_PATTERNS = {
    Kind.STAR: _("%s Star"),
    Kind.CREATURE: _("%s Creature"),
    Kind.VAULT: _("%s Vault"),
}
DETAILS = {
    "area": _("Area"),
    "aspect": _("Revealed aspect"),
    "atmosphere": _("Atmosphere"),
    "authority": _("Authority"),
    "behavior": _("Encountered behavior"),
    "biomes": _("Biomes"),
    "callsign": _("Callsign"),
    "class": _("Class"),
    "condition": _("Condition"),
    "contact": _("Initial contact"),
    "disposition": _("Disposition"),
    "diversity": _("Diversity"),
    "environment": _("Environment"),
    "feature": _("Feature"),
    "first_look": _("First look"),
    "focus": _("Focus"),
    "form": _("Form"),
    "from_space": _("Observed from space"),
    "goal": _("Goal"),
    "incident": _("Inciting incident"),
    "influence": _("Influence"),
    "inner_look": _("Inner first look"),
    "leadership": _("Leadership"),
    "life": _("Life"),
    "location": _("Location"),
    "material": _("Material"),
    "mission": _("Mission"),
    "name": _("Name"),
    "outer_look": _("Outer first look"),
    "population": _("Population"),
    "projects": _("Projects"),
    "purpose": _("Purpose"),
    "quirks": _("Quirks"),
    "relationships": _("Relationships"),
    "role": _("Role"),
    "rumors": _("Rumors"),
    "sanctum": _("Sanctum"),
    "scale": _("Scale"),
    "settlements": _("Settlements"),
    "shape": _("Shape"),
    "theme": _("Theme"),
    "trouble": _("Trouble"),
    "type": _("Type"),
    "zone": _("Zone"),
}
