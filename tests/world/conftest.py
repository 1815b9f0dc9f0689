import pytest

from campaigns.models import Member
from campaigns.world.models import Sector, Subject


class World:
    """Builds a setting through the real views. Given names, it needs no rulebook."""

    def __init__(self, table):
        self.table = table

    def sector(self, name="Cinder Reach", region="outlands"):
        self.table.post(self.table.owner, "world:chart-sector", name=name, region=region)
        return self.table.watch(Sector.objects.last())

    def subject(self, name="", kind="person", *, by=None, region="terminus", **data):
        by = by or self.table.owner
        self.table.post(by, "world:generate", name=name, kind=kind, region=region, **data)
        return self.table.watch(Subject.objects.last())

    def location(self, sector, name, hex, *, by=None, kind="settlement", **data):
        by = by or self.table.owner
        self.table.post(by, "world:locate", sector, name=name, kind=kind, hex=hex, **data)
        return self.table.watch(Subject.objects.last())

    def details(self, subject):
        return dict(subject.details.values_list("key", "text"))

    def type_over(self, subject, key, text, *, by=None):
        was = subject.name if key == "name" else self.details(subject).get(key, "")
        data = {"text": text, "initial-text": was}
        self.table.post(by or self.table.owner, "world:write-detail", subject, key, **data)

    def get(self, who, name, *ids, **query):
        return self.table.client(who).get(self.table.url(name, *ids), query)

    def member(self, user):
        return Member.objects.get(campaign=self.table.campaign, user=user)


@pytest.fixture
def world(table):
    return World(table)


@pytest.fixture
def guide(table):
    return table.member(Member.Role.GUIDE)
