from django.urls import URLPattern, URLResolver, include, path

from campaigns.world.screens.atlas import AtlasScreen
from campaigns.world.screens.lists import EncountersScreen, HomeScreen, SubjectsScreen
from campaigns.world.screens.sector import SectorScreen
from campaigns.world.screens.subject import SubjectScreen
from campaigns.world.screens.truths import TruthsScreen
from campaigns.world.views import sectors, subjects, truths

of_the_truths = [
    path("", TruthsScreen.as_view(), name="truths"),
    path("roll/", truths.roll_all, name="roll-truths"),
    path("roll/<path:key>/", truths.roll, name="roll-truth"),
    path("choose/<path:key>/", truths.choose, name="choose-truth"),
    path("write/<path:key>/", truths.write, name="write-truth"),
    path("<id:truth_id>/clear/", truths.clear, name="clear-truth"),
]
of_a_subject = [
    path("", SubjectScreen.as_view(), name="subject"),
    path("edit/", subjects.edit, name="edit-subject"),
    path("roll/", subjects.roll_the_rest, name="roll-the-rest"),
    path("roll/<slug:key>/", subjects.roll_detail, name="roll-detail"),
    path("write/<slug:key>/", subjects.write_detail, name="write-detail"),
    path("hide/", subjects.set_hidden, name="set-hidden"),
    path("remove/", subjects.remove, name="remove-subject"),
    path("connect/", subjects.connect, name="connect"),
    path("take-off/", sectors.take_off, name="take-off"),
    path("passages/", sectors.draw_passage, name="draw-passage"),
    path("crew/", sectors.move_crew, name="move-crew"),
]
of_a_sector = [
    path("", SectorScreen.as_view(), name="sector"),
    path("edit/", sectors.edit, name="edit-sector"),
    path("roll/<slug:field>/", sectors.roll, name="roll-for-sector"),
    path("remove/", sectors.remove, name="remove-sector"),
    path("locate/", sectors.locate, name="locate"),
    path("place/", sectors.place, name="place"),
]
of_the_world: list[URLPattern | URLResolver] = [
    path("", HomeScreen.as_view(), name="home"),
    path("truths/", include(of_the_truths)),
    path("entries/", SubjectsScreen.as_view(), name="subjects"),
    path("entries/new/", subjects.generate, name="generate"),
    path("entries/<id:subject_id>/", include(of_a_subject)),
    path("sectors/new/", sectors.chart, name="chart-sector"),
    path("sectors/<id:sector_id>/", include(of_a_sector)),
    path("passages/<id:passage_id>/erase/", sectors.erase_passage, name="erase-passage"),
    path("atlas/", AtlasScreen.as_view(), name="atlas"),
    path("encounters/", EncountersScreen.as_view(), name="encounters"),
    path("encounters/fight/", subjects.fight, name="fight"),
    path("names/", subjects.names, name="names"),
]

app_name = "world"
urlpatterns = [path("world/", include(of_the_world))]
