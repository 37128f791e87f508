"""What the tests of the queue share."""

import json

from playwright.sync_api import expect

FOURS = "Grace · Fours · 12"
# Calls a function of queue.js, the very module that the page runs.
_CALL = """async ([name, args]) => {
  const queue = await import(new URL("queue.js", document.querySelector("[src$='/game.js']").src));
  return queue[name](...args);
}"""


def call(page, name, *args):
    return page.evaluate(_CALL, [name, args])


def sit_down(person, url, phone, game, **options):
    keeper = person(url, troubled=True, **options).become(phone).open(game)
    keeper.expect_kit()
    return keeper


def confirm(keeper, seat=0, box="fours", choice=3):
    keeper.box(seat, box).click()
    keeper.pick("choice", choice)
    keeper.dialog.locator("[data-confirm]").click()


def notice(keeper):
    return keeper.page.locator("#notice")


def refused(keeper):
    return keeper.page.locator("#refused")


def lines(phone, game):
    return json.loads(phone.get(f"{game}/game.json").text)["log"]


def log(phone, game):
    return [line["action"] for line in lines(phone, game)]


def stored(page):
    return page.evaluate(
        "Object.keys(localStorage).filter((name) => /^(queue|outbox):/.test(name))"
    )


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
