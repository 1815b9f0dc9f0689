pytest_plugins = [
    "tests.fixtures.browser",
    "tests.fixtures.content",
    "tests.fixtures.database",
    "tests.fixtures.slow",
    "tests.fixtures.table",
]
