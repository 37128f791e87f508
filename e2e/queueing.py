"""What the tests of the queue share."""

import json

from playwright.sync_api import expect

from tests.support.reading import exported

FOURS = "Grace · Fours · 12"


def notice(keeper):
    return keeper.page.locator("#notice")


def refused(keeper):
    return keeper.page.locator("#refused")


def log(phone, game):
    return [line["action"] for line in exported(phone, game)["log"]]


def stored(page):
    """The entries that wait in the phone's storage, in order."""
    items = page.evaluate("Object.entries(localStorage)")
    waiting = [json.loads(item) for name, item in items if name.startswith("queue:")]
    return sorted(waiting, key=lambda item: item["place"])


def expect_waiting(keeper, count=1):
    words = "1 entry to send" if count == 1 else f"{count} entries to send"
    expect(notice(keeper)).to_contain_text(words)


def expect_written_once(keeper, phone, game):
    keeper.expect_board(totals="12 0")
    expect(notice(keeper)).to_be_empty()
    expect(refused(keeper)).to_be_hidden()
    expect(keeper.dialog).to_have_count(0)
    assert log(phone, game) == ["write"]
    assert stored(keeper.page) == []
