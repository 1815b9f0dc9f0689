from django.urls import path

from benchmarks import memory, queries
from benchmarks.baseline import views
from forge import urls as forge

urlpatterns = [
    path("benchmark/baseline/", views.count, name="baseline"),
    path("benchmark/memory/", memory.own_status, name="memory"),
    path("benchmark/queries/", queries.own_count, name="queries"),
    *forge.urlpatterns,
]
