"""A player who goes through a whole story in a browser."""

from contextlib import contextmanager

from playwright.sync_api import expect

STRONG, WEAK, MISS = (1, 2), (1, 10), (10, 9)
# The forms that change a number directly.
BY_HAND = ("/momentum/", "/meters/", "/impacts/", "/legacies/", "/experience/", "/ticks/", "/step/")


class Player:
    """Counts clicks, and waits for the answer to each."""

    def __init__(self, page, dice):
        self.page, self.dice, self.clicks, self.posted = page, dice, 0, []
        page.on("request", lambda r: r.method == "POST" and self.posted.append(r.url))

    @contextmanager
    def within(self, clicks):
        before = self.clicks
        yield
        assert self.clicks - before <= clicks

    def click(self, target):
        self.clicks += 1
        target.click()

    def press(self, name, where="#log"):
        body = self.page.locator("body")
        revision = body.get_attribute("data-revision")
        self.click(self.page.locator(where).get_by_role("button", name=name, disabled=False).last)
        expect(body).not_to_have_attribute("data-revision", revision)

    def open(self, move):
        self.click(self.page.locator("#move-list").get_by_role("link", name=move, exact=True).first)
        expect(self.page.locator("#panel h2")).to_have_text(move)

    def name(self, where, name, rank):
        self.page.locator(f"{where} [name=name]").fill(name)
        self.page.locator(f"{where} [name=rank]").select_option(label=rank)

    def roll(self, stat, challenge, die=3):
        self.dice.will_roll(die, *challenge)
        self.press(f"+{stat}", "#move-roll")

    def finish(self, button):
        self.dice.will_roll(*STRONG)
        self.press(button, "#tracks")
