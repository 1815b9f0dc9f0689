from django.urls import include, path

from campaigns.play.oracles import views
from campaigns.play.oracles.own_tables import at_the_desk
from campaigns.play.oracles.screen import OraclesScreen
from forge.library.editor import views as editor

of_an_own_table = [
    path("", at_the_desk(editor.edit), name="edit"),
    path("versions/", at_the_desk(editor.versions), name="versions"),
    path("export.<slug:ending>", at_the_desk(editor.export), name="export-own"),
    path("delete/", at_the_desk(editor.delete), name="delete"),
]

app_name = "oracles"
urlpatterns = [
    path("oracles/", OraclesScreen.as_view(), name="browse"),
    path("oracles/roll/", views.roll, name="roll"),
    path("oracles/ask/", views.ask, name="ask"),
    path("oracles/pin/", views.pin, name="pin"),
    path("oracles/export.<slug:ending>", views.export, name="export"),
    path("oracles/expansions/", views.expansion, name="expansion"),
    path("oracles/own/new/", at_the_desk(editor.new), name="new"),
    path("oracles/own/<id:table_id>/", include(of_an_own_table)),
]
