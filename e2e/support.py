"""People at the table, each with a browser of their own."""

import os
import shutil
from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.support.phone import Phone
from tests.support.server import wait_until

HOME_NAME = "kitchen.test"  # plain http under a name that is not localhost, as on a home network
TIMEOUT = 30_000  # milliseconds; a page takes about ten seconds to notice a dead socket
PHONE = {"width": 390, "height": 844}
PAD_KEYS = {"-": "−", ">": "next", "<": "erase"}
SET_HIDDEN = """hidden => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


def launch_options():
    """Chromium from a setting, then from PATH, then Playwright's own download."""
    # The headless shell draws no toolbar for each window, and so opens one in a third of the time.
    names = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    on_path = (shutil.which(name) for name in names)
    return {
        "executable_path": os.environ.get("YAMS_CHROMIUM") or next(filter(None, on_path), None),
        "args": [
            "--disable-background-networking",
            "--no-proxy-server",
            f"--host-resolver-rules=MAP {HOME_NAME} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
        ],
    }


def kept_versions(someone):
    """The version of each sheet that the service worker could open, by its path."""
    return someone.page.evaluate("""async () => {
        const found = {};
        for (const cacheName of await caches.keys()) {
            const board = await caches.match("/board", { cacheName });
            if (board) found[cacheName.replace("sheet:", "")] = (await board.json()).version;
        }
        return found;
    }""")


def expect_kept(someone):
    """Waits until the sheet on screen would open with no network."""
    if someone.page.locator("#kit").count():
        someone.expect_kit()
    wait_until(lambda: kept_versions(someone).get(someone.game) == someone.version)
    wait_until(lambda: someone.page.evaluate("Boolean(navigator.serviceWorker.controller)"))
    someone.page.evaluate("navigator.locks.request('sheets', () => {})")
    return someone


def refuse_route(*_, **__):
    raise AssertionError("page.route needs a person made with routed=True")


class Person:
    """Only a `routed` person may use `page.route`, and that person has no service worker.

    Under a service worker, a route never sees what the worker fetches, and at times misses the
    page's own requests too.
    """

    def __init__(self, browser, url, routed=False, **options):
        defaults = {"viewport": PHONE, "has_touch": True, "locale": "en-GB"}
        defaults["service_workers"] = "block" if routed else "allow"
        self.context = browser.new_context(base_url=url, **defaults | options)
        self.context.set_default_timeout(TIMEOUT)
        self.url = url
        self.routed = routed
        self.page = self.context.new_page()
        if not routed:
            self.page.route = refuse_route
        self.board = self.page.locator("#board")
        self.dialog = self.page.locator("dialog[open]")
        self.errors = []
        self.loads = 0
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", lambda line: line.type == "error" and self.errors.append(line.text))
        self.page.on("load", lambda _: setattr(self, "loads", self.loads + 1))

    @property
    def game(self):
        return urlsplit(self.page.url).path

    @property
    def cookie(self):
        """In the form of `Phone.cookie`."""
        return "{name}={value}".format(**self.context.cookies()[0])

    def become(self, phone: Phone):
        """Takes the cookie of a device that set a game up over HTTP."""
        name, value = phone.cookie.split("=")
        self.context.add_cookies([{"name": name, "value": value, "url": self.url}])
        return self

    def hold(self, pattern):
        """Holds requests back. The function that it returns waits for one, and lets it go on."""
        held = []
        self.page.route(pattern, lambda route: held.append(route))
        return lambda: self.take_first(held).continue_()

    def take_first(self, caught):
        """Waits until a route's handler has put something in the list, and takes it out."""
        # Playwright runs a route's handler only during another of its calls.
        wait_until(lambda: self.page.evaluate("true") and caught)
        return caught.pop(0)

    def open(self, game):
        self.page.goto(game)
        self.expect_link("live")
        return self

    def start(self, *names):
        """Fills in the form that is on screen, or else the home page's."""
        if self.page.url == "about:blank":
            self.page.goto("/")
        self.page.locator("input[name=name]:not([type])").first.click()
        for name in names:
            self.page.keyboard.type(name)
            self.page.keyboard.press("Enter")
        self.page.locator("[data-start]").click()
        self.expect_link("live")
        return self.game

    def tap(self, name, role="button"):
        within = self.page.locator("dialog[open], body:not(:has(dialog[open]))")
        within.get_by_role(role, name=name, exact=True).click()

    def follow(self, name):
        self.tap(name, "link")

    def more(self, name, role="link"):
        self.page.locator("header a[href$='/more']").click()
        self.dialog.get_by_role(role, name=name, exact=True).click()

    def about_the_pen(self, name, role="button"):
        self.more("Who keeps score?")
        self.tap(name, role)

    def box(self, seat, box, column=None):
        in_column = "" if column is None else f'[data-column="{column}"]'
        return self.page.locator(f'button[data-seat="{seat}"][data-box="{box}"]{in_column}')

    def pick(self, name, value):
        self.dialog.locator(f'input[name="{name}"][value="{value}"]').check()

    def confirm(self):
        """Taps the dialog's button, and waits for the sheet to take it."""
        version = self.version
        self.dialog.locator("[data-confirm]").click()
        self.expect_board(version=version + 1)
        expect(self.dialog).to_have_count(0)

    def submit(self):
        """Taps the dialog's button, and waits only for it to close, as it does with no network."""
        self.dialog.locator("[data-confirm]").click()
        expect(self.dialog).to_have_count(0)

    def write(self, seat, box, choice, column=None):
        self.box(seat, box, column).click()
        self.pick("choice", choice)
        self.confirm()

    def jot(self, seat, box, choice, column=None):
        """An entry that may have to wait on the phone."""
        self.box(seat, box, column).click()
        self.pick("choice", choice)
        self.submit()

    def fill_round(self, sums, finisher):
        for seat, typed in enumerate(sums):
            self.page.locator(f"#score-{seat}").fill(typed)
        self.pick("finisher", finisher)

    def fill_deal(self, points, **picks):
        for name, value in picks.items():
            self.pick(name, value)
        self.page.locator("#points").fill(points)

    def press(self, keys):
        """Taps the dialog's pad. `>` is Next, and `<` takes the last one off."""
        for key in keys:
            self.dialog.locator(f'.pad.in-use [data-pad="{PAD_KEYS.get(key, key)}"]').last.tap()

    def press_own(self, *terms):
        """Taps the game's own keys, some of which may look like digits."""
        for term in terms:
            self.dialog.locator(f'.pad.in-use [data-term][data-pad="{term}"]').tap()

    def total(self, seat):
        return self.page.locator(f"#p{seat} ~ b")

    def shared_link(self):
        """The link that the open dialog offers, which it then closes."""
        link = self.dialog.locator("input[readonly]").input_value()
        self.dialog.locator(".heading [data-close]").click()
        return link

    @property
    def version(self):
        return int(self.board.get_attribute("data-version"))

    def expect_board(self, **data):
        for name, value in data.items():
            expect(self.board).to_have_attribute(f"data-{name}", str(value))

    def expect_link(self, state):
        expect(self.page.locator("#link")).to_have_attribute("data-state", state)

    def expect_kit(self):
        """Waits for the dialogs that open with no network."""
        signature = self.page.locator("#kit").get_attribute("data-for")
        expect(self.page.locator("#kit > div")).to_have_attribute("data-for", signature)
