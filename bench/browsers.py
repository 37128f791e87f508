"""Plays a game in Chromium on each server, for the `real` measure: ENTRIES PORT...

It prints "ready" whenever no page has a request under way, and makes one entry for each line read.
"""

import json
import sys

from playwright.sync_api import expect, sync_playwright

from e2e.support import Person, launch_options

VIEWERS = 4
QUIET = 50  # milliseconds with no request, after which the pages have asked for everything


class Table:
    def __init__(self, browser, port):
        self.people = [Person(browser, f"http://127.0.0.1:{port}") for _ in range(1 + VIEWERS)]
        self.keeper, *viewers = self.people
        game = self.keeper.start("Grace", "Liam", "Chloé", "Omar")
        for viewer in viewers:
            viewer.open(game)
        self.under_way = set()
        for person in self.people:
            person.page.on("request", lambda request: self.under_way.add(request))
            for end in ("requestfinished", "requestfailed"):
                person.page.on(end, lambda request: self.under_way.discard(request))

    def settle(self):
        self.keeper.page.wait_for_timeout(QUIET)
        while self.under_way:
            self.keeper.page.wait_for_timeout(QUIET)

    def enter(self, version, seat, column, box, choice):
        self.keeper.box(seat, box).click()
        self.keeper.pick("choice", choice)
        self.settle()  # a person reads the sum before confirming
        self.keeper.confirm()
        for person in self.people:
            person.expect_board(version=version)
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
