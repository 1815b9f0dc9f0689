"""Finding what an action is about. To a player, a hidden thing is a 404 like any missing one."""

from django.shortcuts import get_object_or_404

from campaigns.world.models import Sector, Subject
from campaigns.write_path.act import Act


def subject_or_404(act: Act, subject_id: int) -> Subject:
    return get_object_or_404(Subject.objects.visible_to(act.member), pk=subject_id)


def sector_or_404(act: Act, sector_id: int) -> Sector:
    return get_object_or_404(Sector.objects.visible_to(act.member), pk=sector_id)
