from functools import cached_property
from typing import TYPE_CHECKING

from django.core.validators import MinValueValidator
from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaigns.vocabulary import VOCABULARIES, Vocabulary
from forge.library import ids
from forge.library.models import Move, Pack
from forge.library.pack_rules import PackRules, is_forges_own
from forge.library.parts import Section, optional_rules
from forge.library.shelf import Shelf
from forge.rules import failure, games
from forge.rules.characters import FULL_METER
from forge.rules.common_results import rules_from
from forge.rules.curses import CURSED_DICE, CURSED_DIE, CursedDie
from forge.rules.game import Game
from forge.rules.games import DEFAULT_GAME, GAMES
from forge.rules.moves.offers import MoveRules

if TYPE_CHECKING:
    from campaigns.models.member import Member


def game_choices() -> list[tuple[str, str]]:
    return [(key, game.name) for key, game in GAMES.items()]


class Campaign(models.Model):
    class AidedMiss(models.TextChoices):
        ASK = "ask", _("Ask the aided player whether they mark a tick too")
        BOTH = "both", _("Both always mark a tick")
        HELPER = "helper", _("Only the helper marks a tick")

    FAILURE_VARIANTS = [
        (failure.Variant.STARFORGED.value, _("Starforged: lessons mark your quests legacy")),
        (failure.Variant.DELVE.value, _("Delve: lessons give experience, and you keep it")),
    ]

    name = models.CharField(_("name"), max_length=100)
    game_key = models.CharField(
        _("game"), max_length=40, choices=game_choices, default=DEFAULT_GAME.key
    )
    created = models.DateTimeField(default=timezone.now)
    # The number of its latest entry. A page that knows one can ask what it has missed.
    revision = models.PositiveBigIntegerField(default=0)
    archived = models.BooleanField(default=False)

    failure_track = models.BooleanField(_("play with the failure track"), default=True)
    failure_variant = models.CharField(
        _("failure rules"),
        max_length=20,
        choices=FAILURE_VARIANTS,
        default=failure.Variant.STARFORGED.value,
    )
    aided_miss = models.CharField(
        _("when Aid Your Ally misses"), max_length=20, choices=AidedMiss, default=AidedMiss.ASK
    )
    vocabulary = models.CharField(
        _("words for rolls"),
        max_length=20,
        choices=[
            ("hits", _("Action die: Strong hit, Weak hit, Miss")),
            ("yes_no", _("Risk die: Strong Yes, Weak Yes, No")),
        ],
        default="hits",
    )
    twists = models.BooleanField(_("roll Action + Theme on a match"), default=True)
    shared_supply = models.BooleanField(_("allies share their supply"), default=True)
    menace_by_the_box = models.BooleanField(
        _("a mark of menace fills one box, whatever the vow’s rank"), default=False
    )
    cursed_die = models.PositiveSmallIntegerField(
        _("cursed die"),
        choices=[*((sides, f"d{sides}") for sides in CURSED_DICE), (0, _("off"))],
        default=CURSED_DIE,
    )
    curse_threshold = models.PositiveSmallIntegerField(
        _("lowest roll that curses"),
        null=True,
        blank=True,
        default=None,
        validators=[MinValueValidator(1)],
        help_text=_("Left blank, only the die’s highest face curses."),
    )

    supply = models.PositiveSmallIntegerField(default=FULL_METER)
    unprepared = models.BooleanField(default=False)

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("play:campaign", args=[self.pk])

    @property
    def game(self) -> Game:
        return GAMES[self.game_key]

    @property
    def is_launched(self) -> bool:
        """One that was played in another tool is under way, with a map or without."""
        return self.sectors.exists() or self.sessions.filter(imported=True).exists()

    @property
    def words(self) -> Vocabulary:
        return VOCABULARIES[self.vocabulary]

    @property
    def variant(self) -> failure.Variant:
        return failure.Variant(self.failure_variant)

    @cached_property
    def shelf(self) -> Shelf:
        in_use, game = list(self.packs.select_related("pack")), self.game
        return Shelf(
            [one.pack_id for one in in_use],
            packs=game.packs,
            ruleset=game.ruleset,
            borrows=game.borrows,
            by_role=game.lent.by_role,
            parts={one.pack_id: one.parts for one in in_use if one.parts is not None},
            added=[one.pack.key for one in in_use],
            cursed_die=CursedDie(self.cursed_die, self.curse_threshold)
            if self.cursed_die
            else None,
            held=self.assets.values_list("asset", flat=True),
            rules=PackRules.of(
                (
                    one.pack
                    for one in in_use
                    if one.pack.ruleset == game.ruleset and one.has(Section.RULES)
                ),
                (s for one in in_use for s in optional_rules(one.pack, one.parts, game.ruleset)),
            ),
        )

    def listed_moves(self) -> list[Move]:
        return [move for move in self.shelf.moves() if not is_forges_own(move)]

    def move_name(self, key: str) -> str:
        """As the library has it. Before the rulebook is installed, the id has to do."""
        names = self._move_names if key in self.game.moves_led_to else self.shelf.move_names([key])
        return names.get(key) or ids.last_words(key)

    @cached_property
    def _move_names(self) -> dict[str, str]:
        return self.shelf.move_names(self.game.moves_led_to)

    @property
    def terms(self) -> dict[str, str]:
        """Its game's own words, translated."""
        return {key: gettext(word) for key, word in vars(self.game.terms).items()}

    def rules_of(self, move_key: str) -> MoveRules:
        """What a move's results do, whether its game declares them or the campaign wrote them."""
        if move_key.startswith(Move.HOME_MADE):
            return self._rules_of_own_moves.get(move_key) or MoveRules()
        return games.rules_of(self.game, move_key)

    @cached_property
    def _rules_of_own_moves(self) -> dict[str, MoveRules]:
        written = Move.objects.filter(pack=self.own_pack).values_list("key", "effects")
        return {key: rules_from(effects, self.game) for key, effects in written}

    @cached_property
    def own_pack(self) -> Pack:
        """Where its own tables, assets and moves are kept. No other campaign sees it."""
        return self.packs.select_related("pack").get(pack__kind=Pack.Kind.PRIVATE).pack

    @cached_property
    def roster(self) -> list["Member"]:
        return list(self.members.select_related("user"))


class PackInUse(models.Model):
    """An expansion that a campaign has switched on, or its own private pack."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="packs")
    pack = models.ForeignKey(Pack, models.PROTECT, related_name="+")
    # The `forge.library.parts` that it takes. None is all of it, and all that an update adds.
    parts = models.JSONField(null=True, default=None)

    class Meta:
        ordering = ["pk"]
        verbose_name_plural = "packs in use"
        constraints = [models.UniqueConstraint(fields=["campaign", "pack"], name="pack_used_once")]

    def __str__(self) -> str:
        return str(self.pack)

    def has(self, part: str) -> bool:
        return self.parts is None or part in self.parts
