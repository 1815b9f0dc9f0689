import gc

pytest_plugins = [
    "tests.fixtures.browser",
    "tests.fixtures.content",
    "tests.fixtures.database",
    "tests.fixtures.slow",
    "tests.fixtures.table",
]


def pytest_collection_finish():
    # As in a worker: the collector would otherwise look through all of Django, and every test.
    gc.freeze()
    gc.set_threshold(50_000)
