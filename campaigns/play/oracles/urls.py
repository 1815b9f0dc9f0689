from django.urls import include, path

from campaigns.play.oracles import views
from campaigns.play.oracles.own_tables import with_editor
from campaigns.play.oracles.screen import OraclesScreen
from forge.library.editor import many_page
from forge.library.editor import views as editor

of_an_own_table = [
    path("", with_editor(editor.edit), name="edit"),
    path("versions/", with_editor(editor.versions), name="versions"),
    path("export.<slug:ending>", with_editor(editor.export), name="export-own"),
    path("delete/", with_editor(editor.delete), name="delete"),
]

app_name = "oracles"
urlpatterns = [
    path("oracles/", OraclesScreen.as_view(), name="browse"),
    path("oracles/roll/", views.roll, name="roll"),
    path("oracles/ask/", views.ask, name="ask"),
    path("oracles/moons/", views.moons, name="moons"),
    path("oracles/pin/", views.pin, name="pin"),
    path("oracles/export.<slug:ending>", views.export, name="export"),
    path("oracles/expansions/", views.expansion, name="expansion"),
    path("oracles/expansions/parts/", views.parts, name="parts"),
    path("oracles/own/new/", with_editor(editor.new), name="new"),
    path("oracles/own/many/", with_editor(many_page.many), name="many"),
    path("oracles/own/<id:table_id>/", include(of_an_own_table)),
]
