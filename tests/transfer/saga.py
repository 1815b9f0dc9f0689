"""A short campaign with something in every table that an export holds. All its words are ours."""

from campaigns.actions import members, sessions
from campaigns.characters.actions import assets, lives, stakes
from campaigns.characters.models import Bond
from campaigns.characters.own_assets import actions as own_assets
from campaigns.journal import actions as journal
from campaigns.ledger.models import Line, Upkeep
from campaigns.models import Campaign, Member
from campaigns.moves.actions import at_hand, failure, oracles
from campaigns.notebook.models import Page
from campaigns.pictures.names import as_markdown
from campaigns.tracks.models import Track
from campaigns.world.actions import sectors, subjects
from campaigns.world.actions.secrets import concern
from campaigns.world.models import Journey, SettledTruth, Subject
from campaigns.write_path.act import perform
from forge.library.models import Ability, Asset, Move, OracleCollection, OracleTable, Pack
from forge.library.tables import editing
from forge.library.tables.draft import Draft, Row
from tests.pictures.files import stored

STARSHIP = "asset:starforged/command_vehicle/starship"
FACE_DANGER = "move:starforged/adventure/face_danger"
WITS = {"using": "stat", "stat": "wits"}
STATS = {"edge": 3, "heart": 2, "iron": 1, "shadow": 1, "wits": 2}
PROSE = "Zoë reads the 星 chart 🚀\n\n<script>=1+1</script> \\u0000"
CARD = {
    "name": "Moth",
    "kind": "companion",
    "requirement": "",
    "first": "When you Face Danger in the dark, add +1.",
    "meter": "",
    "highest": 3,
    "mechanical": False,
    "count_as_impact": False,
}


def stand_in_rulebook():
    """The real pack's keys with none of its words, which a kept file must not hold."""
    Pack.objects.listed().delete()
    pack = Pack.objects.create(key="starforged", title="A stand-in", kind=Pack.Kind.RULESET)
    Move.objects.create(
        pack=pack,
        key=FACE_DANGER,
        name="Face Danger",
        roll_type=Move.RollType.ACTION,
        allow_burn=True,
        conditions=[{"method": "player_choice", "text": "", "roll_options": [WITS]}],
    )
    ship = Asset.objects.create(pack=pack, key=STARSHIP, name="Starship", kind="command_vehicle")
    Ability.objects.create(asset=ship, position=0, text="It flies.", enabled=True)


class Saga:
    def __init__(self, table):
        self.table, self.id, self.owner = table, table.campaign.pk, table.owner
        self.ally = table.member()
        self.guide = table.member(Member.Role.GUIDE)
        self.kira = self.do(lives.create_character, name="Kira", momentum=7, **STATS)
        self.tomas = self.do(lives.create_character, name="Tomas", by=self.ally, **STATS)
        self._equip()
        self._roll()
        self._consult()
        self._explore()
        self._write()

    def do(self, action, *args, by=None, **kwargs):
        def with_fresh_rows(act):
            fresh = [type(a).objects.get(pk=a.pk) if hasattr(a, "pk") else a for a in args]
            return action(act, *fresh, **kwargs)

        return perform(self.id, by or self.owner, with_fresh_rows)

    def member(self, user):
        return Member.objects.get(campaign=self.id, user=user)

    def _equip(self):
        ship = self.do(assets.gain_asset, self.kira, Asset.objects.get(key=STARSHIP), name="Wren")
        self.do(assets.board, self.kira, ship)
        moth = self.do(own_assets.write_asset, CARD)
        self.do(assets.gain_asset, self.kira, moth, name="Ash")
        self.do(assets.discard_asset, self.do(assets.gain_asset, self.tomas, moth))
        self.do(own_assets.write_asset, {**CARD, "name": "Second thoughts"})
        self.table.undo(self.owner)
        self.do(stakes.take_on_track, self.kira, kind=Track.Kind.SCENE, name="The lock", rank=1)
        vow = self.do(stakes.take_on_track, None, kind=Track.Kind.VOW, name="Find Wren", rank=2)
        self.table.post(self.kira, "characters:mark-progress", vow, by=1)
        self.table.roll(self.kira, vow, challenge=(9, 10))

    def _roll(self):
        table = self.table
        table.burn_momentum(table.roll(self.kira, "wits", die=1, challenge=(5, 9)))
        table.reroll(table.roll(self.tomas, "iron", die=1, challenge=(8, 8)), die=2)
        hit = table.roll(self.kira, "0:wits", move=FACE_DANGER, die=6, challenge=(1, 2))
        table.take(hit)
        self.do(at_hand.pin_move, self.kira, Move.objects.get(key=FACE_DANGER), on=True)
        self.do(failure.correct_by_hand, self.kira, 24)
        table.learn(self.kira, challenge=(1, 9), reflection="Ask first.")

    def _consult(self):
        pack = Campaign.objects.get(pk=self.id).own_pack
        shelf = OracleCollection.objects.create(
            pack=pack, key="oracle_collection:own/a", name="Ours"
        )
        Move.objects.create(
            pack=pack,
            key=f"{Move.HOME_MADE}haggle",
            name="Haggle",
            category="Ours",
            roll_type=Move.RollType.ACTION,
            effects={"strong_hit": {"momentum": 2}},
        )
        rumours = OracleTable(pack=pack, collection=shelf)
        twice = [{"oracle": None, "dice": None, "auto": True, "number_of_rolls": 2}]
        rows = [Row(1, 1, "A café"), Row(2, 2, "A war"), Row(3, 3, "Both", oracle_rolls=twice)]
        editing.save(rumours, Draft(rows, name="Rumours", dice="1d3"), author="kira")
        self.table.dice.will_roll(3, 1, 2)
        self.do(oracles.consult, rumours.key)
        self.do(oracles.pin, rumours.key, on=True)

    def _explore(self):
        sector = self.do(sectors.chart_sector, "outlands", "Cinder Reach")
        made = {}
        for name, site in (("Haven", "B2"), ("Farside", "F5"), ("SECRET base", "H7")):
            secret = {"hidden": name.startswith("SECRET"), "by": self.guide}
            made[name] = self.do(create_subject, name, **secret)
            self.do(sectors.place, made[name], sector, site, by=self.guide)
            self.do(subjects.write_detail, made[name], "trouble", f"{name} leaks", by=self.guide)
        for end in ("Farside", "SECRET base"):
            self.do(sectors.draw_passage, made["Haven"], made[end], by=self.guide)
        self.do(sectors.move_crew, made["Haven"])
        journey = Journey(destination=made["Farside"], move=self.kira.moves.first())
        self.do(lambda act: act.create(journey))
        truth = SettledTruth(
            campaign_id=self.id, key="truth:starforged/iron", name="Iron", text="Rust"
        )
        self.do(lambda act: act.create(truth))

    def _write(self):
        self.do(journal.write_passage, self.kira, PROSE)
        self.do(journal.write_passage, self.kira, "OWNER'S NOTE", private=True)
        chart = as_markdown(stored(self.table.campaign, self.owner), "A chart")
        self.do(journal.write_passage, self.kira, chart)
        self.do(journal.write_passage, self.tomas, "ALLY'S DRAFT", by=self.ally)
        draft = self.ally.entries.last()
        self.do(journal.edit_passage, draft, text="ALLY'S SECOND DRAFT", by=self.ally)
        self.do(journal.edit_passage, draft, text="ALLY'S NOTE", private=True, by=self.ally)
        letter = Page(campaign_id=self.id, name="A letter", text="Come home.", user=self.owner)
        self.do(lambda act: act.create(letter))
        self.do(lambda act: act.create(Bond(character_id=self.kira.pk, name="Ravencliff")))
        self.do(lambda act: act.create(Line(campaign_id=self.id, name="Silks", value=3)))
        self.do(lambda act: act.create(Upkeep(campaign_id=self.id, value=2)))
        self.do(sessions.set_flag, "Spiders")
        self.do(lambda act: sessions.publish(act, act.campaign.sessions.last(), "story"))
        self.invitation = self.do(members.invite, role=Member.Role.PLAYER, days=7)


def create_subject(act, name, *, hidden):
    subject = Subject(campaign=act.campaign, kind="settlement", name=name, hidden=hidden)
    concern(act, act.create(subject))
    act.tell(f"New settlement: {name}.")
    return subject
