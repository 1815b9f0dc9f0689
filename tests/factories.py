import factory

from campaigns.characters.models import Character
from campaigns.models import Campaign, Member
from campaigns.moves.models import FailureMark
from campaigns.tracks.models import Track
from forge.library.models import Pack
from forge.rules.tracks import Rank
from tests.accounts.factories import UserFactory


class CampaignFactory(factory.django.DjangoModelFactory):
    class Meta:
        model = Campaign
        skip_postgeneration_save = True

    name = "Embers of the Drift"

    @factory.post_generation
    def give_it_its_own_pack(self, create, extracted):
        self.packs.create(pack=Pack.objects.create_private(self.name))


class MemberFactory(factory.django.DjangoModelFactory):
    class Meta:
        model = Member

    campaign = factory.SubFactory(CampaignFactory)
    user = factory.SubFactory(UserFactory)
    role = Member.Role.PLAYER


class CharacterFactory(factory.django.DjangoModelFactory):
    class Meta:
        model = Character
        skip_postgeneration_save = True

    name = "Kira"
    edge = 3
    heart = 2
    iron = 1
    shadow = 1
    wits = 2

    @factory.post_generation
    def explain_failure_ticks(self, create, extracted):
        if ticks := self.failure_ticks:
            self.failure_marks.create(cause=FailureMark.Cause.BY_HAND, due=ticks, ticks=ticks)


class TrackFactory(factory.django.DjangoModelFactory):
    class Meta:
        model = Track

    kind = Track.Kind.VOW
    name = "Find the lost convoy"
    rank = Rank.DANGEROUS.value
