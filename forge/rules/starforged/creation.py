"""A new character: two paths, a backstory, a vow, a starship and one more asset."""

from forge.rules.creation import (
    AssetSlot,
    ChooseAssets,
    Creation,
    NameShip,
    SwearBackgroundVow,
    WriteNotes,
)
from forge.rules.starforged.world import WORLD
from forge.rules.words import gettext_noop as _

FINAL_ASSET_KINDS = ("path", "companion", "module", "support_vehicle")

CREATION = Creation(
    steps=(
        ChooseAssets(
            key="paths",
            title=_("Two paths"),
            hint=_("Your training, background or gifts."),
            tables="campaign_launch/background_assets",
            slots=(
                AssetSlot("first_path", _("First path"), ("path",)),
                AssetSlot("second_path", _("Second path"), ("path",)),
            ),
        ),
        WriteNotes(
            key="backstory",
            title=_("Backstory"),
            hint=_("What set you adrift? A sentence is enough."),
            tables="campaign_launch/backstory_prompts",
            field="notes",
            label=_("Backstory"),
        ),
        SwearBackgroundVow(
            key="vow",
            title=_("Background vow"),
            hint=_("An epic vow, sworn long before the story starts."),
            tables="character/goal",
        ),
        NameShip(
            key="ship",
            title=_("Starship"),
            hint=_("Your home, shared with any allies."),
            tables="starship/starship_name",
            asset="asset:starforged/command_vehicle/starship",
            kind="command_vehicle",
            label=_("Starship’s name"),
        ),
        ChooseAssets(
            key="final_asset",
            title=_("One more asset"),
            hint=_("A module, a support vehicle, a companion or another path."),
            slots=(AssetSlot("final_asset", _("Final asset"), FINAL_ASSET_KINDS),),
        ),
    ),
    name_tables="character/name/given_name character/name/family_name",
    callsign_tables="character/name/callsign",
    campaign_name_tables=WORLD.maps.tables["name"],
    repeated_asset=_("Choose three different assets."),
)
