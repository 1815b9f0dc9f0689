"""A new character: a persona with two paths, a backstory, a vow, a ship and one more asset."""

from forge.rules.creation import (
    AssetSlot,
    ChooseAssets,
    Creation,
    NameShip,
    SwearBackgroundVow,
    WriteNotes,
)
from forge.rules.isles.world import WORLD
from forge.rules.starforged.creation import FINAL_ASSET_KINDS
from forge.rules.words import gettext_noop as _

CREATION = Creation(
    steps=(
        ChooseAssets(
            key="paths",
            title=_("Persona and two paths"),
            hint=_("Who you are at a glance, and what you are good at."),
            tables="getting_underway/create_your_character/your_persona",
            field="persona",
            label=_("Persona"),
            slots=(
                AssetSlot("first_path", _("First path"), ("path",)),
                AssetSlot("second_path", _("Second path"), ("path",)),
            ),
        ),
        WriteNotes(
            key="backstory",
            title=_("Backstory"),
            hint=_("What sent you to sea? A sentence is enough."),
            tables="getting_underway/create_your_character/your_backstory",
            field="notes",
            label=_("Backstory"),
        ),
        SwearBackgroundVow(
            key="vow",
            title=_("Background vow"),
            hint=_("An epic vow, sworn long before the story starts."),
            tables="character/goals",
        ),
        NameShip(
            key="ship",
            title=_("Ship"),
            hint=_("Shared with any allies. Only the Flagship has abilities and takes modules."),
            tables="ship/name",
            asset="asset:sundered_isles/command_vehicle/flagship",
            kind="command_vehicle",
            subject_kind="ship",
            label=_("Ship’s name"),
            options=(
                (None, _("Flagship")),
                (5, _("Sailing ship, integrity 5")),
                (4, _("Sailing ship, integrity 4")),
                (3, _("Sailing ship, integrity 3")),
            ),
        ),
        WriteNotes(
            key="ship_history",
            title=_("Ship’s history"),
            hint=_("How did she come to be yours?"),
            tables="getting_underway/take_command/ship_history",
            field="ship_history",
            label=_("Ship’s history"),
            of_the_ship=True,
        ),
        WriteNotes(
            key="crew",
            title=_("Crew"),
            hint=_("Who sails with you?"),
            tables="getting_underway/take_command/crew",
            field="crew",
            label=_("Crew"),
            of_the_ship=True,
        ),
        ChooseAssets(
            key="final_asset",
            title=_("One more asset"),
            hint=_("A module, a support vehicle, a companion or another path."),
            slots=(AssetSlot("final_asset", _("Final asset"), FINAL_ASSET_KINDS),),
        ),
    ),
    name_tables="character/name/given_name character/name/family_name",
    callsign=_("Moniker"),
    callsign_tables="character/name/moniker",
    campaign_name_tables=WORLD.maps.tables["name"],
    repeated_asset=_("Choose three different assets."),
)
