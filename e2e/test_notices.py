"""What a page shows while a request waits, and when it fails."""

import pytest
from playwright.sync_api import expect

from tests.support.games import play_reference
from tests.support.proxy import Fault

# A notice lapses, so everything is measured in one go.
PLACES = """() => Object.fromEntries(
  ["#sheet", "#sheet thead", "[data-box=fours]", "#notice", "#dock"].map(
    (part) => [part, document.querySelector(part).getBoundingClientRect().toJSON()]))"""
PLACES_UNDER_A_NOTICE = f"() => document.querySelector('#notice p') && ({PLACES})()"
NO_CONNECTION = "No connection. Try again in a moment."
NO_ANSWER = "No answer, so this may or may not have been done."


@pytest.fixture
def grace(person, proxy, phone, game):
    """The scorekeeper of `game`, on a small phone behind the proxy."""
    return person(proxy.url, troubled=True, viewport={"width": 360, "height": 740}).become(phone)


def test_a_notice_covers_nothing_and_moves_neither_the_boxes_nor_the_dock(sit_down, proxy, game):
    grace = sit_down(game, viewport={"width": 360, "height": 740})
    page = grace.page
    proxy.spoil(Fault.DROP, lambda request: request.path.endswith("/invite"))
    before = page.evaluate(PLACES)
    grace.follow("Invite")
    after = page.wait_for_function(PLACES_UNDER_A_NOTICE).json_value()
    for part in ("#sheet thead", "[data-box=fours]", "#dock"):
        assert after[part] == before[part]
    assert after["#sheet"]["bottom"] <= after["#notice"]["top"]
    assert after["#notice"]["bottom"] <= after["#dock"]["top"] + 0.5
    expect(page.locator("#notice")).to_be_empty()


def test_a_tap_shows_that_it_waits_until_it_is_answered(person, phone, game):
    grace = person(routed=True).become(phone).open(game)
    release = grace.hold("**/invite")
    invite = grace.page.locator("a.invite")
    invite.click()
    expect(invite).to_have_attribute("aria-busy", "true")
    expect(invite).not_to_have_css("background-image", "none")
    release()
    expect(grace.dialog).to_be_visible()
    expect(invite).not_to_have_attribute("aria-busy", "true")


def test_a_failed_chart_is_asked_for_again(grace, proxy, phone):
    proxy.spoil(Fault.PORTAL, lambda request: request.path.endswith("/aftermath"))
    with grace.page.expect_request("**/aftermath?*"):
        grace.open(play_reference(phone))
    with grace.page.expect_request("**/aftermath?*"):
        expect(grace.page.locator("#summary")).to_be_empty()
    proxy.heal()
    expect(grace.page.locator("#summary .chart")).to_be_visible()


def test_a_new_game_with_the_server_down_keeps_the_page(grace, proxy, phone):
    game = play_reference(phone)
    grace.open(game)
    for fault, name, role, words in (
        (Fault.PORTAL, "Another game", "link", NO_CONNECTION),
        (Fault.DROP, "Play again", "button", NO_ANSWER),
    ):
        proxy.go_down(fault)
        grace.tap(name, role)
        expect(grace.page.get_by_text(words)).to_be_in_viewport()
        expect(grace.page.locator("[aria-busy]")).to_have_count(0)
        assert (grace.game, grace.loads) == (game, 1)
    proxy.heal()
    grace.tap("Play again")
    grace.expect_board(totals="0 0")


def test_start_with_the_server_down_keeps_the_names(grace, proxy):
    grace.page.goto("/")
    grace.page.locator("input[name=name]").first.fill("Grace")
    proxy.go_down(Fault.BAD_GATEWAY)
    grace.page.locator("[data-start]").click()
    expect(grace.page.get_by_text(NO_ANSWER)).to_be_in_viewport()
    place = grace.page.locator("main").bounding_box()
    expect(grace.page.get_by_text(NO_ANSWER)).to_have_count(0)
    assert grace.page.locator("main").bounding_box() == place
    proxy.heal()
    grace.page.locator("[data-start]").click()
    expect(grace.page.locator("#sheet thead")).to_contain_text("Grace")
