from django.urls import path

from campaigns.play.notebook import views

app_name = "notebook"
urlpatterns = [
    path("notebook/new/", views.add_page, name="add-page"),
    path("notebook/<id:page_id>/edit/", views.edit_page, name="edit-page"),
    path("notebook/<id:page_id>/delete/", views.remove_page, name="remove-page"),
    path("notebook/named/", views.add_named, name="add-named"),
]
