from django.http import HttpRequest
from django.urls import reverse
from django.utils.translation import gettext as _

from campaigns.access import owning, taking_part
from campaigns.actions import games
from campaigns.answering import Then, action_view
from campaigns.play.house_rules import HouseRulesForm, change_house_rules
from campaigns.write_path.act import Act


@action_view(allow=owning)
def house_rules(request: HttpRequest, act: Act) -> Then:
    taking_part(act.member)
    change_house_rules(act, HouseRulesForm(act.campaign, request.POST).edits())
    return Then(notice=_("Saved."))


@action_view(allow=owning)
def convert(request: HttpRequest, act: Act) -> Then:
    taking_part(act.member)
    games.convert(act, request.POST.get("game", ""))
    # The whole page is drawn again, since its look is the game's.
    notice = _("The campaign now plays %(game)s.") % {"game": act.campaign.game.name}
    return Then(go_to=reverse("play:settings", args=[act.campaign.pk]), notice=notice)
