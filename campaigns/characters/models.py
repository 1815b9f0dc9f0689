from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from campaigns.characters.controls import Control, controls_of
from campaigns.models import Campaign
from campaigns.pictures.models import picture_name
from campaigns.tracks.models import Track
from forge.library.models import Ability, Asset
from forge.rules import games, momentum, reminders
from forge.rules.abilities.clauses import ByHand, Declared, Standing, boxes_of
from forge.rules.abilities.common_effects import CommonEffects
from forge.rules.assets import OWN_METER, AssetKind
from forge.rules.characters import FULL_METER, Impact, Meter
from forge.rules.delving import rarities
from forge.rules.legacies import Legacy
from forge.rules.tracks import FULL_TRACK


class Character(models.Model):
    class Position(models.TextChoices):
        IN_CONTROL = "in_control", _("In control")
        BAD_SPOT = "bad_spot", _("In a bad spot")

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="characters")
    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="characters"
    )
    name = models.CharField(max_length=100)
    # So that a new name breaks no link.
    former_names = models.JSONField(default=list)
    callsign = models.CharField(max_length=100, blank=True)
    pronouns = models.CharField(max_length=100, blank=True)
    notes = models.TextField(blank=True)
    portrait = picture_name()
    retired = models.BooleanField(default=False)

    edge = models.PositiveSmallIntegerField()
    heart = models.PositiveSmallIntegerField()
    iron = models.PositiveSmallIntegerField()
    shadow = models.PositiveSmallIntegerField()
    wits = models.PositiveSmallIntegerField()
    custom_stats = models.BooleanField(default=False)

    health = models.PositiveSmallIntegerField(default=FULL_METER)
    spirit = models.PositiveSmallIntegerField(default=FULL_METER)
    # These two count only while the character does not share the crew's: see `supply_holder`.
    supply = models.PositiveSmallIntegerField(default=FULL_METER)
    unprepared = models.BooleanField(default=False)
    apart = models.BooleanField(default=False)
    # Standard impacts by key, and by name a pack's and any that the player has made up.
    impacts = models.JSONField(default=list)

    momentum = models.SmallIntegerField(default=momentum.START)
    max_adjustment = models.SmallIntegerField(default=0)
    reset_adjustment = models.SmallIntegerField(default=0)

    position = models.CharField(max_length=20, choices=Position, blank=True)
    next_move_adds = models.PositiveSmallIntegerField(default=0)
    # Keys of `forge.rules.reminders`.
    reminders = models.JSONField(default=list)
    aboard = models.ForeignKey("HeldAsset", models.SET_NULL, null=True, related_name="passengers")

    # Every tick ever marked, so that experience earned can be worked out from them.
    quests = models.PositiveIntegerField(default=0)
    bonds = models.PositiveIntegerField(default=0)
    discoveries = models.PositiveIntegerField(default=0)
    # The ticks on the tracks that packs add, by key.
    special_tracks = models.JSONField(default=dict)
    experience_granted = models.IntegerField(default=0)
    experience_spent = models.PositiveIntegerField(default=0)
    # Experience that must be spent at once, and the kinds of asset it is limited to, if any.
    windfall = models.PositiveSmallIntegerField(default=0)
    windfall_kinds = models.JSONField(default=list)

    # Always the sum of the character's failure marks; moves/actions/failure.py keeps it so.
    failure_ticks = models.PositiveSmallIntegerField(default=0)

    class Meta:
        ordering = ["pk"]
        constraints = [
            models.CheckConstraint(
                condition=models.Q(failure_ticks__lte=FULL_TRACK), name="failure_has_ten_boxes"
            )
        ]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("play:sheet", args=[self.campaign_id, self.pk])

    @property
    def position_name(self) -> str:
        return self.name_of_position(self.position) if self.position else ""

    def name_of_position(self, position: str) -> str:
        return self.campaign.terms[position]

    @property
    def weapon_harm(self) -> int:
        return reminders.weapon_harm(self.reminders)

    @property
    def shares_supply(self) -> bool:
        return self.campaign.shared_supply and not self.apart

    @property
    def supply_holder(self) -> "Campaign | Character":
        return self.campaign if self.shares_supply else self

    def holder_of(self, meter: Meter) -> "Campaign | Character":
        return self.supply_holder if meter is Meter.SUPPLY else self

    def meter(self, meter: Meter) -> int:
        return int(getattr(self.holder_of(meter), meter))

    @property
    def marked_impacts(self) -> list[str]:
        shared = [Impact.UNPREPARED.value] if self.supply_holder.unprepared else []
        return [*self.impacts, *shared]

    def impact_barring(self, meter: Meter) -> str:
        """The marked impact that stops this meter from being raised, if there is one."""
        game = self.campaign.game
        # A pack's come first, since a move that clears the game's must not get past them.
        for name in self.impacts:
            if name not in game.impacts and meter in self.campaign.shelf.rules.impacts.get(
                name, ()
            ):
                return str(name)
        impact = game.bars_recovery.get(meter, "")
        return impact if impact in self.marked_impacts else ""

    def legacy(self, legacy: Legacy) -> int:
        return int(getattr(self, legacy))

    @property
    def experience_from_legacies(self) -> int:
        rules = self.campaign.game.experience
        return sum(rules.earned_by_ticks(self.legacy(legacy)) for legacy in rules.legacies)

    @property
    def experience(self) -> int:
        """What is left to spend, apart from any windfall."""
        return self.experience_from_legacies + self.experience_granted - self.experience_spent


class HeldAsset(models.Model):
    """An asset card in play, with what has been marked and written on it."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="assets")
    # Who took it. A shared asset is on every ally's sheet all the same.
    character = models.ForeignKey(Character, models.CASCADE, related_name="assets")
    shared = models.BooleanField(default=False)
    asset = models.ForeignKey(Asset, models.PROTECT, related_name="+")
    # The positions of the abilities that are marked.
    marked = models.JSONField(default=list)
    # Options and controls by key. One that is absent has its printed value.
    values = models.JSONField(default=dict)
    portrait = picture_name()

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.title

    @property
    def title(self) -> str:
        given = self.values.get("name")
        return f"{self.asset.name} “{given}”" if given else str(self.asset.name)

    @property
    def rarity(self) -> str:
        """The name of the one that augments it, if any does."""
        return str(self.values.get(rarities.KEY) or "")

    @property
    def kind(self) -> AssetKind:
        return self.campaign.game.asset_kind(self.asset.kind)

    @property
    def is_vehicle(self) -> bool:
        return self.kind.is_vehicle

    @property
    def marked_abilities(self) -> list[Ability]:
        return [a for a in self.asset.abilities.all() if a.position in self.marked]

    @property
    def counts_as_impact(self) -> bool:
        """The card may say so, or one of its marked abilities."""
        return self.asset.count_as_impact or any(
            ability.enhance_asset.get("count_as_impact") and ability.position in self.marked
            for ability in self.asset.abilities.all()
        )

    @property
    def awaits_its_first_ability(self) -> bool:
        return self.asset.leaves_its_first_ability_open and not self.marked

    @property
    def is_spent(self) -> bool:
        """Whether a meter has run out that makes it an impact."""
        meters = (self.control(one.impact_without) for one in self._standing if one.impact_without)
        return any(meter and not meter.value for meter in meters)

    @property
    def impacts_on_allies(self) -> list[str]:
        boxes = (self.control(one.shares_impact) for one in self._standing if one.shares_impact)
        return [box.label for box in boxes if box and box.value]

    @property
    def _standing(self) -> list[Standing]:
        """Those of its first ability, which comes with the card."""
        return [one for one in self.declared.get(0, ()) if isinstance(one, Standing)]

    @property
    def declared(self) -> dict[int, Declared]:
        """What its abilities do, by position. Any that is absent is known only by its English."""
        if printed := games.abilities_of(self.campaign.game, self.asset.key):
            return dict(enumerate(printed))
        written = (ability for ability in self.asset.abilities.all() if ability.effects)
        meter = self.kind.meter or OWN_METER
        return {
            one.position: CommonEffects.stored_as(one.effects).declared(meter) for one in written
        }

    @property
    def left_to_the_player(self) -> list[int]:
        """The positions of the abilities that Forge doesn't play in full."""
        declared = self.declared
        return [
            n
            for n in (ability.position for ability in self.asset.abilities.all())
            if n not in declared or any(isinstance(clause, ByHand) for clause in declared[n])
        ]

    def ability_text(self, position: int) -> str:
        return next((a.text for a in self.asset.abilities.all() if a.position == position), "")

    @property
    def controls(self) -> list[Control]:
        declared = self.declared
        boxes = [box for n in self.marked for box in boxes_of(n, declared.get(n, ()))]
        return controls_of(self.asset, self.kind, self.marked_abilities, self.values, boxes)

    @property
    def shown_controls(self) -> list[Control]:
        return [one for one in self.controls if not one.hidden_while_empty or one.value]

    def control(self, key: str) -> Control | None:
        return next((control for control in self.controls if control.key == key), None)

    @property
    def meter(self) -> Control | None:
        """What suffer and recover moves act on: health, or integrity."""
        # An expansion's own kind of asset may have one too.
        kinds = (self.kind, *self.campaign.game.asset_kinds)
        controls = {control.key: control for control in self.controls}
        return next((controls[kind.meter] for kind in kinds if kind.meter in controls), None)

    def box_barring(self, key: str) -> Control | None:
        """The ticked box, such as "battered", that stops this meter from being raised."""
        box = self.control(self.campaign.game.bars_repair.get(key, ""))
        return box if box and box.value else None

    @property
    def out_of_use(self) -> Control | None:
        """The ticked control, such as "broken", that stops the asset from being used."""
        return next((c for c in self.controls if c.disables and c.value), None)


class Bond(models.Model):
    """A person or community on a character's bonds track, which is the sum of their ticks."""

    character = models.ForeignKey(Character, models.CASCADE, related_name="named_bonds")
    name = models.CharField(max_length=100)
    ticks = models.PositiveSmallIntegerField(default=1)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.name


class Stake(models.Model):
    """A character is on a track: it is on their sheet, and its reward is theirs too."""

    character = models.ForeignKey(Character, models.CASCADE, related_name="stakes")
    track = models.ForeignKey(Track, models.CASCADE, related_name="stakes")

    class Meta:
        ordering = ["pk"]
        constraints = [models.UniqueConstraint(fields=["character", "track"], name="one_stake")]

    def __str__(self) -> str:
        return f"{self.character}: {self.track}"
