from django.urls import path

from campaigns.ledger import views

app_name = "ledger"
urlpatterns = [
    path("ledger/", views.add_line, name="add-line"),
    path("ledger/upkeep/", views.step_upkeep, name="step-upkeep"),
    path("ledger/<id:line_id>/step/", views.step_line, name="step-line"),
    path("ledger/<id:line_id>/edit/", views.edit_line, name="edit-line"),
    path("ledger/<id:line_id>/remove/", views.remove_line, name="remove-line"),
    path("ledger/<id:line_id>/pay-upkeep/", views.pay_upkeep, name="pay-upkeep"),
]
