"""Plays a game in Chromium on each server, for the `real` measure: GAME ENTRIES PORT...

It prints "ready" whenever no page has a request under way, and makes one entry for each line read.
"""

import json
import sys
from urllib.parse import urlencode

from playwright.sync_api import expect, sync_playwright

from e2e.support import launch_options

VIEWERS = 4
BETWEEN_KEYS = 200  # milliseconds, within one number
BETWEEN_NUMBERS = 400
QUIET = 50  # milliseconds with no request, after which the pages have asked for everything


def new_page(browser, port):
    phone = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "locale": "en-GB"}
    return browser.new_context(base_url=f"http://127.0.0.1:{port}", **phone).new_page()


class Table:
    """It uses only markup that both releases have."""

    def __init__(self, browser, port, game):
        self.pages = [new_page(browser, port) for _ in range(1 + VIEWERS)]
        self.keeper = self.pages[0]
        names = urlencode([("name", name) for name in ("Grace", "Liam", "Chloé", "Omar")])
        form = {"Content-Type": "application/x-www-form-urlencoded"}
        started = self.keeper.request.post("/games", data=f"game={game}&{names}", headers=form)
        for page in self.pages:
            page.goto(started.url)
        self.under_way = set()
        for page in self.pages:
            expect(page.locator("#link")).to_have_attribute("data-state", "live")
            page.on("request", lambda request: self.under_way.add(request))
            for end in ("requestfinished", "requestfailed"):
                page.on(end, lambda request: self.under_way.discard(request))

    def settle(self):
        self.keeper.wait_for_timeout(QUIET)
        while self.under_way:
            self.keeper.wait_for_timeout(QUIET)

    def fill_box(self, seat, column, box, choice):
        self.keeper.locator(f'button[data-seat="{seat}"][data-box="{box}"]').click()
        self.keeper.locator(f'dialog[open] input[name="choice"][value="{choice}"]').check()

    def fill_round(self, score, finisher):
        self.keeper.get_by_role("link", name="Score round").click()
        for seat, points in enumerate(score):
            field = self.keeper.locator(f"dialog[open] #score-{seat}")
            field.press_sequentially(str(points), delay=BETWEEN_KEYS)
            self.keeper.wait_for_timeout(BETWEEN_NUMBERS)
        self.keeper.locator(f'dialog[open] input[name="finisher"][value="{finisher}"]').check()

    def enter(self, version, entry):
        (self.fill_box if "box" in entry else self.fill_round)(**entry)
        self.settle()  # a person reads the sum before confirming
        self.keeper.locator("dialog[open] [data-confirm]").click()
        for page in self.pages:
            expect(page.locator("#board")).to_have_attribute("data-version", str(version))
        self.settle()


def main(game, entries, *ports):
    expect.set_options(timeout=15_000)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(**launch_options())
        tables = [Table(browser, port, game) for port in ports]
        print("ready", flush=True)
        for version, entry in enumerate(json.loads(entries), 1):
            for table in tables:
                input()
                table.enter(version, entry)
                print("ready", flush=True)
        browser.close()


if __name__ == "__main__":
    main(*sys.argv[1:])
