"""A page is current, or says that it is not."""

import pytest
from playwright.sync_api import expect

from e2e.support import SET_HIDDEN
from tests.support.games import REFERENCE_ENTRIES
from tests.support.phone import Phone
from tests.support.proxy import Fault

WAYS_TO_WAKE = [
    'document.dispatchEvent(new Event("visibilitychange"))',
    'dispatchEvent(new Event("online"))',
    'dispatchEvent(new PageTransitionEvent("pageshow", { persisted: true }))',
]


@pytest.fixture
def liam(person, proxy):
    """A spectator behind the proxy."""
    return person(proxy.url, troubled=True)


def write_fours(phone, game):
    phone.write(game, seat=0, box="fours", choice=3)


def test_a_page_says_it_is_cut_off_draws_no_page_of_others_and_catches_up(liam, proxy, phone, game):
    liam.open(game)
    faults = (Fault.DROP, Fault.BAD_GATEWAY, Fault.PORTAL)
    for version, (fault, entry) in enumerate(zip(faults, REFERENCE_ENTRIES, strict=False)):
        proxy.go_down(fault)
        phone.write(game, **entry)
        expect(liam.page.locator("#link")).to_have_text("Offline: may be out of date")
        liam.page.locator("thead .player a").first.click()
        expect(liam.page.locator("#notice")).to_contain_text("No connection")
        expect(liam.page.locator("a[aria-busy], dialog[open]")).to_have_count(0)
        assert not any(words in liam.page.content() for words in ("Bad Gateway", "Log in"))
        assert liam.version == version
        proxy.heal()
        liam.expect_board(version=version + 1)
        liam.expect_link("live")
    assert liam.loads == 1


def test_a_silently_dead_socket_is_noticed_and_replaced(liam, proxy, phone, game):
    liam.open(game)
    proxy.go_down(Fault.STALL)
    write_fours(phone, game)
    liam.expect_link("offline")
    proxy.heal()
    liam.expect_board(totals="12 0")
    liam.expect_link("live")


def test_a_phone_that_wakes_doubts_its_socket_at_once_and_catches_up(liam, proxy, phone, game):
    liam.open(game)
    for waking, entry in zip(WAYS_TO_WAKE, REFERENCE_ENTRIES, strict=False):
        proxy.freeze()
        version = phone.write(game, **entry).version
        state = liam.page.evaluate(f"{waking}; document.querySelector('#link').dataset.state")
        assert state == "connecting"
        liam.expect_board(version=version)
        liam.expect_link("live")


def test_a_page_polls_where_sockets_are_blocked(liam, proxy, phone, game):
    proxy.block_sockets()
    liam.page.goto(game)
    liam.expect_link("polling")
    write_fours(phone, game)
    liam.expect_board(totals="12 0")
    proxy.go_down()
    liam.expect_link("offline")
    proxy.heal()
    liam.expect_link("live")


def test_an_update_spares_the_focus_the_scroll_and_an_open_dialog(person, phone, game):
    grace = person(viewport={"width": 390, "height": 480}).become(phone).open(game)
    grace.box(1, "chance").focus()
    scrolled = "[scrollY, document.querySelector('#sheet').scrollTop]"
    before = grace.page.evaluate(scrolled)
    assert any(before)
    write_fours(phone, game)
    grace.expect_board(totals="12 0")
    expect(grace.box(1, "chance")).to_be_focused()
    assert grace.page.evaluate(scrolled) == before

    grace.box(1, "chance").click()
    grace.tap("Type points")
    grace.page.keyboard.type("2")
    phone.do(game, "players", name="Chloé")
    grace.expect_board(totals="12 0 0")
    grace.page.keyboard.type("3")
    expect(grace.dialog.locator("[name=points]")).to_have_value("23")
    expect(grace.dialog.locator("[name=points]")).to_be_focused()


def test_a_late_board_does_not_replace_a_newer_one(liam, phone, game):
    sockets = []
    liam.page.route_web_socket("**/live?*", lambda s: sockets.append(s) or s.connect_to_server())
    old = phone.get(f"{game}/board").text
    write_fours(phone, game)
    liam.open(game)
    liam.page.evaluate(
        """document.addEventListener("htmx:ws:after:message:incoming", ({ detail }) => {
          if (detail.message.data.includes('data-version="0"')) document.body.dataset.late = "";
        })"""
    )
    sockets[-1].send(old)
    liam.page.locator("body[data-late]").wait_for()
    assert liam.version == 1


def test_a_deleted_game_leaves_no_name_on_an_open_page(person, phone, game):
    write_fours(phone, game)
    grace, tablet = (
        person(troubled=True).become(phone).open(game),
        person(troubled=True).open(f"{game}/table"),
    )
    Phone(phone.target).take_pen_from(phone, game)
    expect(grace.page.locator("#pen-lost")).to_be_visible()
    grace.more("Log of entries")
    expect(grace.dialog).to_contain_text("Grace")

    phone.post(f"{game}/delete")

    for viewer in (grace, tablet):
        expect(viewer.page).to_have_title("This game was deleted")
        expect(viewer.page.locator("#dialog > *, #pen-lost:visible")).to_have_count(0)
        assert "Grace" not in viewer.page.content()
        viewer.page.evaluate(SET_HIDDEN, False)
        viewer.expect_link("gone")
    grace.follow("Home")
    expect(grace.page.locator("[data-start]")).to_be_visible()
