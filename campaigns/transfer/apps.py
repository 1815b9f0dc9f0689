from django.apps import AppConfig


class TransferConfig(AppConfig):
    name = "campaigns.transfer"

    def ready(self) -> None:
        from campaigns.transfer import departures
        from forge.accounts import deletion

        deletion.considered.connect(departures.foretell)
        deletion.deleting.connect(departures.leave_every_table)
