"""What Delve's oracles generate, for a campaign of any game that has them on."""

from forge.rules.delving import keys
from forge.rules.prompts import NAME, Prompt
from forge.rules.words import gettext_noop as _
from forge.rules.world import SubjectKind, World

THREATS = (
    *("burgeoning_conflict", "cursed_site", "environmental_calamity"),
    *("malignant_plague", "rampaging_creature", "ravaging_horde"),
    *("scheming_leader", "power_hungry_mystic", "zealous_cult"),
)
KINDS = (
    SubjectKind(
        "perilous_site",
        _("Perilous site"),
        (
            Prompt(NAME, "site_name/format"),
            Prompt("theme", "site_nature/theme"),
            Prompt("feature", "feature/aspect feature/focus", deeper=True),
        ),
        can_be_site=True,
        symbol="M-10 11V-2a10 10 0 0 1 20 0v13ZM-6 7H6M-4 3h8M-2-1h4",
        oracles=f"oracle_collection:{keys.PACK}/site_name",
    ),
    SubjectKind(
        "monstrosity",
        _("Monstrosity"),
        (
            Prompt(NAME, "site_name/description"),
            Prompt("size", "monstrosity/size"),
            Prompt("form", "monstrosity/primary_form"),
            Prompt("characteristics", "monstrosity/characteristics", times=2),
            Prompt("abilities", "monstrosity/abilities", deeper=True, times=2),
        ),
        name_pattern=_("%s Horror"),
        symbol="M-5-10Q-12 0-9 9-7 0-5-10ZM3-12Q-4 0-1 12 1 0 3-12ZM10-9Q4 1 7 10 9 1 10-9Z",
        oracles=f"oracle_collection:{keys.PACK}/monstrosity",
    ),
    SubjectKind(
        "trap",
        _("Trap"),
        (Prompt(NAME, "trap/component"), Prompt("event", "trap/event")),
        name_pattern=_("%s Trap"),
        symbol="M-11-8V9h22V-8M-11 9l4-11 3 11 4-14 4 14 3-11 4 11",
        oracles=f"oracle_collection:{keys.PACK}/trap",
    ),
    SubjectKind(
        "threat",
        _("Threat"),
        (
            Prompt(NAME, "site_name/detail"),
            Prompt("category", "threat/category", branches=THREATS),
            Prompt("next_step", "threat/{category}", deeper=True),
        ),
        name_pattern=_("The Coming %s"),
        symbol="M3-12-8 2h7l-2 10L8-2H1Z",
        oracles=f"oracle_collection:{keys.PACK}/threat",
    ),
)
LABELS = {
    "abilities": _("Abilities"),
    "category": _("Category"),
    "characteristics": _("Characteristics"),
    "event": _("Event"),
    "feature": _("Feature"),
    "form": _("Form"),
    "next_step": _("Next step"),
    "size": _("Size"),
    "theme": _("Theme"),
}

DEPTHS = World(pack=keys.PACK, kinds=KINDS, labels=LABELS)
