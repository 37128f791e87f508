"""The queue beyond one sheet: other pages and tabs, an upgrade, and a phone that cannot store."""

import json

import pytest
from playwright.sync_api import expect

from e2e.queueing import (
    FOURS,
    call,
    confirm,
    expect_waiting,
    expect_written_once,
    log,
    notice,
    refused,
    sit_down,
    stored,
)
from e2e.support import HOME_NAME
from tests.support.games import group_of
from tests.support.phone import Phone
from tests.support.proxy import Fault

NO_STORAGE = (
    "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }"
)
WARNS = "!dispatchEvent(new Event('beforeunload', { cancelable: true }))"


@pytest.fixture
def grace(person, proxy, phone, game):
    """Has confirmed an entry that cannot get through."""
    grace = sit_down(person, proxy.url, phone, game)
    proxy.spoil(Fault.DROP, lambda request: request.writes)
    confirm(grace)
    expect_waiting(grace)
    return grace


@pytest.mark.parametrize("page", ["home", "group"])
def test_another_page_sends_what_waits(grace, proxy, phone, game, page):
    group = group_of(phone, game)
    grace.page.goto("/" if page == "home" else group)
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
    while stored(home):
        home.wait_for_timeout(50)
    assert log(phone, game) == ["write"]
    grace.expect_board(totals="0 0")
    expect(grace.page.locator("#last")).to_have_text(FOURS)
    proxy.block_sockets()
    expect_written_once(grace, phone, game)


def test_an_undo_in_another_tab_that_crosses_a_refusal_holds_nothing_up(grace, proxy, phone, game):
    confirm(grace, 1, "ones", 2)
    expect_waiting(grace, 2)
    Phone(phone.target).take_pen_from(phone, game)
    proxy.heal()
    expect(refused(grace)).to_contain_text(FOURS)

    # What a tab stores for an undo, in the instant before it learns of the refusal.
    first, second = call(grace.page, "all", game)
    undo = {"key": "undo", "game": game, "url": f"{game}/undo", "body": "", "undoes": first["key"]}
    undo["place"] = (first["place"] + second["place"]) / 2
    other_tab = grace.context.new_page()
    other_tab.goto("/health")
    other_tab.evaluate("(undo) => localStorage.setItem('queue:undo', JSON.stringify(undo))", undo)

    expect(refused(grace).locator("#refused-entry")).to_contain_text("Liam · Ones · 2")
    assert stored(grace.page) == [f"queue:{second['key']}"]
    assert log(phone, game) == []


def test_the_outbox_of_release_1_is_written(person, phone, game):
    grace = person().become(phone)
    grace.page.goto("/privacy")
    write = {"url": f"{grace.url}{game}/entries", "about": "An entry", "behind": []}
    later = write | {"key": "b", "version": None, "body": "version=0&seat=1&box=ones&choice=2"}
    first = write | {"key": "a", "version": 0, "body": "seat=0&box=fours&choice=3"}
    outbox = json.dumps(first | {"behind": [later]})
    grace.page.evaluate("(pair) => localStorage.setItem(...pair)", [f"outbox:{game}", outbox])
    grace.open(game).expect_board(totals="12 2", key="b")
    assert stored(grace.page) == []


def test_a_phone_that_cannot_store_says_so_and_still_sends(person, proxy, phone, game):
    grace = sit_down(person, proxy.url, phone, game)
    grace.page.evaluate(f"() => {{ {NO_STORAGE} }}")
    proxy.go_down()
    confirm(grace)
    expect(notice(grace)).to_contain_text("This phone cannot store entries")
    assert grace.page.evaluate(WARNS)
    proxy.heal()
    expect_written_once(grace, phone, game)
    assert not grace.page.evaluate(WARNS)


@pytest.mark.parametrize(("host", "warns"), [(HOME_NAME, True), ("127.0.0.1", False)])
def test_only_plain_http_warns_before_leaving(person, proxy, phone, game, host, warns):
    grace = sit_down(person, proxy.url.replace("127.0.0.1", host), phone, game)
    proxy.go_down()
    confirm(grace)
    expect_waiting(grace)
    assert grace.page.evaluate(WARNS) == warns
    proxy.heal()
    expect_written_once(grace, phone, game)
    assert not grace.page.evaluate(WARNS)


def test_a_spectator_loads_no_script_for_writing(person, game):
    page = person().open(game).page
    loaded = page.evaluate("performance.getEntriesByType('resource').map(({ name }) => name)")
    names = {url.rpartition("/")[2] for url in loaded}
    assert "game.js" in names
    assert not names & {"queue.js", "outbox.js", "pencil.js", "kit.js"}
