"""The browser tests are only as good as the fixture that watches their pages."""

import pytest


@pytest.mark.parametrize(
    ("script", "event", "problem"),
    [
        ("setTimeout(() => { throw new Error('adrift') })", "weberror", "Uncaught error"),
        ("document.body.setAttribute('style', 'color: red')", "console", "CSP violation"),
    ],
)
def test_a_page_that_misbehaves_is_reported(browse, page_problems, script, event, problem):
    page = browse()
    page.goto("/accounts/login/")

    with page.context.expect_event(event):
        page.evaluate(script)

    assert page_problems.pop().startswith(problem)


def test_a_request_to_another_origin_is_reported(browse, page_problems, live_server):
    browse().goto(live_server.url.replace("localhost", "127.0.0.1") + "/healthz")

    assert page_problems[0].startswith("Request to another origin")
    page_problems.clear()
