pytest_plugins = ["tests.fixtures.browser", "tests.fixtures.content", "tests.fixtures.table"]
