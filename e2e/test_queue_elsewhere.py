"""The queue beyond one sheet: other pages and tabs, an upgrade, and a phone that cannot store."""

import pytest
from playwright.sync_api import expect

from e2e.queueing import FOURS, expect_waiting, expect_written_once, log, notice, refused, stored
from e2e.support import HOME_NAME
from tests.support.games import group_of
from tests.support.phone import Phone
from tests.support.proxy import Fault
from tests.support.server import wait_until

NO_STORAGE = (
    "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }"
)
# What release 2 stored for three entries made with no network. GAME stands for the game's path.
STORAGE_OF_RELEASE_2 = {
    "queue:1x8k2m0first": """{"key":"1x8k2m0first","game":"GAME","url":"GAME/entries",
        "body":"version=0&seat=0&box=fours&column=0&choice=3&points=",
        "label":"Grace · Fours · 12","pencil":{"points":"12"},"version":0,
        "place":1790000000000,"sent":true}""",
    "queue:0q4v7c9second": """{"key":"0q4v7c9second","game":"GAME","url":"GAME/entries",
        "body":"version=0&seat=1&box=ones&column=0&choice=2&points=",
        "label":"Liam · Ones · 2","pencil":{"points":"2"},"version":0,
        "after":"1x8k2m0first","place":1790000020000}""",
    "queue:zt5n3b6third": """{"key":"zt5n3b6third","game":"GAME","url":"GAME/entries",
        "body":"version=0&seat=0&box=chance&column=0&points=20",
        "label":"Chance · Grace · 20","pencil":{"points":"20"},"version":0,
        "after":"0q4v7c9second","place":1790000040000}""",
}
WARNS = "!dispatchEvent(new Event('beforeunload', { cancelable: true }))"


@pytest.fixture
def grace(sit_down, proxy, game):
    """Has confirmed an entry that cannot get through."""
    grace = sit_down(game)
    proxy.spoil(Fault.DROP, lambda request: request.writes)
    grace.jot(0, "fours", 3)
    expect_waiting(grace)
    return grace


def test_another_page_sends_what_waits(grace, proxy, phone, game):
    assert not grace.page.evaluate(WARNS)
    grace.page.goto(group_of(phone, game))
    expect(grace.page.locator("#unsent")).to_have_text(f"Waiting to be saved: {FOURS}")
    proxy.heal()
    expect(grace.page.locator("#unsent")).to_be_hidden()
    assert log(phone, game) == ["write"]


def test_the_home_page_leads_to_a_refused_entry(grace, proxy, phone, game):
    grace.page.goto("/")
    Phone(phone.target).take_pen_from(phone, game)
    proxy.heal()
    grace.page.get_by_role("link", name=f"Not written: {FOURS}. Only the scorekeeper").click()
    expect(refused(grace)).to_contain_text(FOURS)
    grace.tap("Drop")
    expect(refused(grace)).to_be_hidden()
    assert stored(grace.page) == []


def test_the_refused_entry_of_a_deleted_game_can_be_dropped_from_any_page(
    grace, proxy, phone, game
):
    grace.page.goto("/")
    phone.post(f"{game}/delete")
    proxy.heal()
    expect(grace.page.locator("#unsent")).to_contain_text("This game is not here")
    grace.tap("Drop")
    expect(grace.page.locator("#unsent")).to_be_hidden()
    assert stored(grace.page) == []


def test_an_entry_that_another_tab_sent_stays_until_its_board_comes(grace, proxy, phone, game):
    # The proxy drops them, because a retry may already have left the page.
    from_the_sheet = f"Referer: {proxy.url}{game}".encode()
    proxy.spoil(Fault.DROP, lambda request: request.opens_socket or from_the_sheet in request.raw)
    proxy.cut()
    home = grace.context.new_page()
    home.goto("/")
    wait_until(lambda: not stored(home))
    assert log(phone, game) == ["write"]
    grace.expect_board(totals="0 0")
    expect(grace.page.locator("#last")).to_have_text(FOURS)
    proxy.block_sockets()
    expect_written_once(grace, phone, game)


def test_an_undo_in_another_tab_that_crosses_a_refusal_holds_nothing_up(grace, proxy, phone, game):
    grace.jot(1, "ones", 2)
    expect_waiting(grace, 2)
    Phone(phone.target).take_pen_from(phone, game)
    proxy.heal()
    expect(refused(grace)).to_contain_text(FOURS)

    # What a tab stores for an undo, in the instant before it learns of the refusal.
    first, second = stored(grace.page)
    undo = {"key": "undo", "game": game, "url": f"{game}/undo", "body": "", "undoes": first["key"]}
    undo["place"] = (first["place"] + second["place"]) / 2
    other_tab = grace.context.new_page()
    other_tab.goto("/health")
    other_tab.evaluate("(undo) => localStorage.setItem('queue:undo', JSON.stringify(undo))", undo)

    expect(refused(grace).locator("#refused-entry")).to_contain_text("Liam · Ones · 2")
    assert [item["key"] for item in stored(grace.page)] == [second["key"]]
    assert log(phone, game) == []


@pytest.mark.parametrize("opened", ["the sheet", "the home page"])
def test_entries_that_waited_on_a_phone_of_release_2_arrive_once(person, phone, game, opened):
    grace = person().become(phone)
    grace.page.goto("/health")
    for name, item in STORAGE_OF_RELEASE_2.items():
        pair = [name, item.replace("GAME", game)]
        grace.page.evaluate("(pair) => localStorage.setItem(...pair)", pair)
    # The first was written before the upgrade, and its reply was lost.
    phone.write(game, seat=0, box="fours", choice=3, key="1x8k2m0first")

    grace.page.goto(game if opened == "the sheet" else "/")

    wait_until(lambda: not stored(grace.page))
    assert phone.board(game).totals == [12 + 20, 2]
    assert log(phone, game) == ["write"] * 3


def test_a_phone_that_cannot_store_says_so_and_still_sends(sit_down, proxy, phone, game):
    grace = sit_down(game)
    grace.page.evaluate(f"() => {{ {NO_STORAGE} }}")
    proxy.go_down()
    grace.jot(0, "fours", 3)
    expect(notice(grace)).to_contain_text("This phone cannot store entries")
    assert grace.page.evaluate(WARNS)
    proxy.heal()
    expect_written_once(grace, phone, game)
    assert not grace.page.evaluate(WARNS)


def test_plain_http_warns_before_leaving(sit_down, proxy, phone, game):
    """No service worker would open the sheet again."""
    grace = sit_down(game, proxy.url.replace("127.0.0.1", HOME_NAME))
    proxy.go_down()
    grace.jot(0, "fours", 3)
    expect_waiting(grace)
    assert grace.page.evaluate(WARNS)
    proxy.heal()
    expect_written_once(grace, phone, game)
    assert not grace.page.evaluate(WARNS)


def test_a_second_tab_sends_what_a_closed_one_left(grace, proxy, game):
    other = grace.context.new_page()
    other.goto(game)
    grace.page.close()
    expect(other.locator("#last")).to_have_text(FOURS)
    proxy.heal()
    expect(other.locator("#board")).to_have_attribute("data-totals", "12 0")
