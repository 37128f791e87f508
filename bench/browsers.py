"""Plays a game in Chromium on each server, for the `real` measure: ENTRIES PORT...

It prints "ready" whenever no page has a request under way, and makes one entry for each line read.
"""

import json
import sys

from playwright.sync_api import expect, sync_playwright

from e2e.support import launch_options

VIEWERS = 4
QUIET = 50  # milliseconds with no request, after which the pages have asked for everything


def open_page(browser, port, path):
    phone = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "locale": "en-GB"}
    page = browser.new_context(base_url=f"http://127.0.0.1:{port}", **phone).new_page()
    page.goto(path)
    return page


class Table:
    """It uses only markup that both releases have."""

    def __init__(self, browser, port):
        self.keeper = open_page(browser, port, "/")
        self.keeper.locator("input[name=name]:not([type])").first.click()
        self.keeper.keyboard.type("Grace\nLiam\nChloé\nOmar\n")
        self.keeper.locator("[data-start]").click()
        self.keeper.wait_for_url("**/g/*")
        viewers = [open_page(browser, port, self.keeper.url) for _ in range(VIEWERS)]
        self.pages = [self.keeper, *viewers]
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

    def enter(self, version, seat, column, box, choice):
        self.keeper.locator(f'button[data-seat="{seat}"][data-box="{box}"]').click()
        dialog = self.keeper.locator("dialog[open]")
        dialog.locator(f'input[name="choice"][value="{choice}"]').check()
        self.settle()  # a person reads the sum before confirming
        dialog.locator("[data-confirm]").click()
        for page in self.pages:
            expect(page.locator("#board")).to_have_attribute("data-version", str(version))
        self.settle()


def main(entries, *ports):
    expect.set_options(timeout=15_000)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(**launch_options())
        tables = [Table(browser, port) for port in ports]
        print("ready", flush=True)
        for version, entry in enumerate(json.loads(entries), 1):
            for table in tables:
                input()
                table.enter(version, **entry)
                print("ready", flush=True)
        browser.close()


if __name__ == "__main__":
    main(*sys.argv[1:])
