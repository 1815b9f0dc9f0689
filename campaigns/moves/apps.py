from django.apps import AppConfig
from django.core import checks


class MovesConfig(AppConfig):
    name = "campaigns.moves"

    def ready(self) -> None:
        from campaigns.moves.outcomes.handlers import check_every_effect_is_handled

        checks.register(check_every_effect_is_handled)
