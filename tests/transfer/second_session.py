"""The saga goes on, changing and deleting what it made, so that undo has every kind of work."""

from campaigns.actions import sessions
from campaigns.characters.actions import assets, legacies, lives, meters, stakes
from campaigns.characters.models import HeldAsset
from campaigns.characters.own_assets import actions as own_assets
from campaigns.journal import actions as journal
from campaigns.models import Entry, Session
from campaigns.moves.actions import oracles
from campaigns.moves.models import PinnedOracle
from campaigns.play.house_rules import change_house_rules
from campaigns.tracks import actions as tracks
from campaigns.tracks.models import Track
from campaigns.world.actions import sectors, subjects, truths
from campaigns.world.models import Sector, SettledTruth, Subject
from forge.rules.characters import Meter
from forge.rules.legacies import Legacy
from tests.transfer.saga import CARD


def play_second_session(saga):
    saga.do(sessions.end_session)
    saga.do(sessions.edit_session, Session.objects.get(), {"title": "Ashes", "recap": "We left."})
    saga.do(sessions.begin_session, by=saga.ally)
    for part in (_change_sheets, _change_assets, _change_tracks, _roll_again, _change_the_world):
        part(saga)
    saga.do(journal.delete_passage, Entry.objects.passages().first())
    saga.do(oracles.pin, PinnedOracle.objects.get().key, on=False)
    saga.do(change_house_rules, {"shared_supply": False, "twists": True})
    saga.do(lives.set_retired, saga.tomas, retired=True, by=saga.ally)


def _change_sheets(saga):
    for character, by in ((saga.kira, saga.owner), (saga.tomas, saga.ally)):
        saga.do(meters.step_meter, character, Meter.HEALTH, -2, by=by)
        saga.do(meters.step_meter, character, Meter.SUPPLY, -1, by=by)
        saga.do(meters.step_momentum, character, 3, by=by)
        saga.do(meters.set_impact, character, "shaken", marked=True, by=by)
        saga.do(legacies.mark_legacy, character, Legacy.BONDS, 9, by=by)
        saga.do(lives.edit_character, character, {"callsign": "Ember", "notes": "Tired."}, by=by)


def _change_assets(saga):
    ship, moth = HeldAsset.objects.order_by("pk")
    saga.do(assets.set_ability, moth, 0, marked=False)
    saga.do(own_assets.rewrite_asset, moth.asset, {**CARD, "name": "Night moth"})
    saga.do(assets.discard_asset, ship)


def _change_tracks(saga):
    vow = Track.objects.get(kind=Track.Kind.VOW)
    saga.do(stakes.set_stake, saga.tomas, vow, on=False, by=saga.ally)
    saga.do(tracks.edit_track, vow, {"name": "Find the Wren", "rank": 3})
    saga.do(tracks.set_status, vow, Track.Status.FORSAKEN)
    clock = saga.do(tracks.start_clock, name="The storm", segments=6, by=saga.guide)
    saga.do(tracks.advance_clock, clock, 2, by=saga.ally)
    saga.do(tracks.remove_clock, clock, by=saga.guide)


def _roll_again(saga):
    miss = saga.table.roll(saga.tomas, "edge", die=1, challenge=(9, 10))
    saga.table.reroll(miss, challenge=(1, 2))
    saga.table.roll(saga.kira, "heart", die=1, challenge=(9, 10))


def _change_the_world(saga):
    farside = Subject.objects.get(name="Farside")
    saga.do(subjects.rename, farside, "Nearside", by=saga.guide)
    saga.do(subjects.write_detail, farside, "trouble", "It floods", by=saga.guide)
    saga.do(sectors.move_crew, farside, by=saga.ally)
    saga.do(subjects.remove_subject, Subject.objects.get(name="Haven"), by=saga.guide)
    saga.do(sectors.remove_sector, Sector.objects.get(), by=saga.guide)
    saga.do(truths.clear_truth, SettledTruth.objects.get())
