from django.apps import AppConfig
from django.core import checks


class MovesConfig(AppConfig):
    name = "campaigns.moves"

    def ready(self) -> None:
        from campaigns.moves.abilities.without_a_roll import answer_event
        from campaigns.moves.outcomes.handlers import check_every_effect_is_handled
        from campaigns.write_path.events import happened

        checks.register(check_every_effect_is_handled)
        happened.connect(answer_event)
