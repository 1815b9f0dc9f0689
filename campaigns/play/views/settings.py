from django.http import HttpRequest
from django.utils.translation import gettext as _

from campaigns.access import owning, taking_part
from campaigns.answering import Then, action_view
from campaigns.play.house_rules import HouseRulesForm, change_house_rules
from campaigns.write_path.act import Act


@action_view(allow=owning)
def house_rules(request: HttpRequest, act: Act) -> Then:
    taking_part(act.member)
    change_house_rules(act, HouseRulesForm(act.campaign, request.POST).edits())
    return Then(notice=_("Saved."))
