from django.apps import AppConfig


class WorldConfig(AppConfig):
    name = "campaigns.world"

    def ready(self) -> None:
        from campaigns.moves.signals import set_out
        from campaigns.world.actions.travel import remember_destination

        set_out.connect(remember_destination)
