"""Every URL, and a campaign with one of everything that a URL can name."""

import re

from django.db import transaction
from django.test import Client
from django.urls import URLResolver, get_resolver

from campaigns.models import Campaign, Member
from campaigns.world.models import Passage, Sector, SettledTruth, Subject
from forge.library.models import Asset, OracleCollection, OracleTable, Pack
from tests.accounts.factories import UserFactory
from tests.fixtures.table import Table
from tests.pictures.files import stored

PARAMETER = re.compile(r"<(?:\w+:)?(\w+)>")
# Just enough for views that read their form before they look at who sent it.
SENT = {"key": "oracle_rollable:starforged/core/action", "text": "Words.", "restore": 1}
WORDS = {
    "meter": "health",
    "legacy": "quests",
    "position": 1,
    "ending": "csv",
    "field": "trouble",
    "code": "no-such-code",
    "token": "no-such-token",
    "uidb64": "MQ",
}


def every_url(patterns=None, prefix="/", namespace=""):
    for pattern in get_resolver().url_patterns if patterns is None else patterns:
        route = f"{prefix}{pattern.pattern}"
        if isinstance(pattern, URLResolver):
            inner = f"{pattern.namespace}:" if pattern.namespace else namespace
            yield from every_url(pattern.url_patterns, route, inner)
        else:
            yield f"{namespace}{pattern.name}", route


URLS = dict(every_url())


def fill(route, arguments):
    return PARAMETER.sub(lambda found: str(arguments[found[1]]), route)


class Scene:
    def __init__(self, dice):
        table = self.table = Table(dice)
        campaign = table.campaign
        kira, tomas = table.ally(name="Kira", failure_ticks=24), table.ally()
        lesson = table.learn(kira, challenge=(1, 2))
        aid = table.roll(tomas, "wits", move="adventure/secure_an_advantage", aided=kira)
        roll = table.roll(kira, "wits", move="adventure/face_danger")
        table.do(kira, "journal:write-as", text="We wait.")
        table.post(table.owner, "campaigns:invite", role="player", days=1)
        sector = Sector.objects.create(campaign=campaign, name="Ashen Reach", region="terminus")
        place = Subject.objects.create(
            campaign=campaign, kind="person", name="Oda", sector=sector, hex="C4"
        )
        removed = table.member()
        table.post(table.owner, "campaigns:remove-member", campaign.members.get(user=removed))

        self.people = {
            "visitor": None,
            "outsider": UserFactory(),
            "site owner": UserFactory(is_superuser=True, is_staff=True),
            "removed member": removed,
            "spectator": table.member(Member.Role.SPECTATOR),
            "guide": table.member(Member.Role.GUIDE),
            "another player": tomas.player,
            "player": kira.player,
            "owner": table.owner,
        }
        rows = {
            "campaign_id": campaign,
            "character_id": kira,
            "roll_id": roll,
            "move_id": roll.move,
            "lesson_id": lesson,
            "asset_id": table.asset(kira, "path/ace"),
            "track_id": table.track(kira),
            "clock_id": campaign.clocks.create(name="Doom", segments=4),
            "bond_id": kira.named_bonds.create(name="Ravencliff"),
            "line_id": campaign.ledger_lines.create(name="Silks", value=3),
            "flag_id": campaign.flags.create(text="Spiders"),
            "member_id": campaign.members.get(user=tomas.player),
            "invitation_id": campaign.invitations.get(),
            "entry_id": campaign.entries.get(kind="passage"),
            "session_id": campaign.sessions.get(),
            "page_id": campaign.pages.create(name="Gear", user=kira.player),
            "sector_id": sector,
            "subject_id": place,
            "passage_id": Passage.objects.create(start=place, edge="north"),
            "truth_id": SettledTruth.objects.create(
                campaign=campaign, key="iron", name="Iron", text="Rare."
            ),
            "table_id": OracleTable.objects.create(
                pack=campaign.own_pack, key="own", name="Rumours", made_by=kira.player
            ),
        }
        upload = rows["upload_id"] = kira.player.vault_uploads.create(name="Vault.zip")
        upload.found.create(key="Thaw", name="The Long Thaw", game_key=campaign.game_key)
        self.ids = {name: row.pk for name, row in rows.items()}
        self.ids["picture"] = stored(campaign, kira.player, colour=(campaign.pk * 40 % 256, 90, 0))
        campaign.characters.filter(pk=kira.pk).update(portrait=self.ids["picture"])
        self.aid = aid
        own_table = rows["table_id"]
        own_table.versions.create(number=1, snapshot=own_table.snapshot([]))
        # One of the site's own, since the admin never shows a campaign's and guards the official.
        site = Pack.objects.get(key="starforged")
        self.site_table = OracleTable.objects.create(
            pack=site, key=f"t{campaign.pk}", name="Omens", official=False
        )
        self.site_table.versions.create(number=1, snapshot=self.site_table.snapshot([]))
        self.collection = OracleCollection.objects.create(
            pack=site, key=f"c{campaign.pk}", name="Ours", official=False
        )
        self.own_asset = Asset.objects.create(pack=campaign.own_pack, key="own", name="Smuggler")

    def arguments(self, name):
        """What the URL of this name takes, where that differs from the usual."""
        special = {"key": "truth:starforged/iron" if "truth" in name else "goal"}
        if name == "moves:answer-aided-miss":
            special["roll_id"] = self.aid.pk
        if name in ("characters:rewrite-asset", "characters:withdraw-asset"):
            special["asset_id"] = self.own_asset.pk
        if name.startswith(("admin:", "accounts:")):
            special["table_id"] = self.site_table.pk
            special["object_id"] = self.collection.pk
            special["user_id"] = self.people["player"].pk
        if name == "admin:library_pack_delete":
            special["object_id"] = self.site_table.pack_id
        return {**WORDS, **self.ids, **special}

    def visit(self, person, route, arguments):
        """The answers to a GET and a POST, less any "method not allowed". Nothing is kept."""
        url = fill(route, arguments)
        answers = []
        for method in ("get", "post"):
            with transaction.atomic():
                client = Client()
                if user := self.people[person]:
                    client.force_login(user)
                before = list(Campaign.objects.values_list("revision"))
                response = getattr(client, method)(url, {**SENT, "user": self.table.owner.pk})
                response.changed = list(Campaign.objects.values_list("revision")) != before
                answers.append(response)
                transaction.set_rollback(True)
        return [response for response in answers if response.status_code != 405]
