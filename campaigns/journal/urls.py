from django.urls import include, path

from campaigns.journal.screen import LogScreen
from campaigns.journal.views import chances, printing, writing
from campaigns.journal.views.previewing import preview

of_an_entry = [
    path("before/", writing.insert, {"before": True}, name="insert-before"),
    path("after/", writing.insert, {"before": False}, name="insert-after"),
    path("edit/", writing.edit, name="edit"),
    path("delete/", writing.delete, name="delete"),
]

of_a_session = [
    path("edit/", writing.edit_session, name="edit-session"),
    path("merge/", writing.merge_session, name="merge-session"),
    path("remove/", writing.remove_session, name="remove-session"),
    path("publish/", writing.publish, name="publish"),
    path("revoke/", writing.revoke, name="revoke"),
]

app_name = "journal"
urlpatterns = [
    path("log/", LogScreen.as_view(), name="log"),
    path("log/write/", writing.write, name="write"),
    path("log/preview/", preview, name="preview"),
    path("log/lessons/<id:lesson_id>/edit/", writing.edit_lesson, name="edit-lesson"),
    path("log/<id:entry_id>/", include(of_an_entry)),
    path("log/print/", printing.book, name="print"),
    path("log/story.md", printing.book, {"extension": "md"}, name="markdown"),
    path("log/story.html", printing.book, {"extension": "html"}, name="html"),
    path("log/rolls.csv", printing.book, {"extension": "csv"}, name="csv"),
    path("sessions/begin/", writing.begin_session, name="begin-session"),
    path("sessions/end/", writing.end_session, name="end-session"),
    path("sessions/<id:session_id>/", include(of_a_session)),
    path("characters/<id:character_id>/write/", writing.write, name="write-as"),
    path("characters/<id:character_id>/print/", printing.sheet, name="sheet"),
    path("luck/", chances.luck, name="luck"),
    path("odds/", chances.campaign_odds, name="odds"),
]
