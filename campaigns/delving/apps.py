from django.apps import AppConfig


class DelvingConfig(AppConfig):
    name = "campaigns.delving"

    def ready(self) -> None:
        from campaigns.delving import handlers  # noqa: F401
