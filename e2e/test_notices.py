"""What a page shows while a request waits, and when it fails."""

import pytest
from playwright.sync_api import expect

from e2e.loading import finish_loading
from tests.support.games import play_reference
from tests.support.proxy import Fault

FAULTS = [Fault.DROP, Fault.BAD_GATEWAY, Fault.PORTAL]
NO_CONNECTION = "No connection. Try again in a moment."
SAY = """async ([topic, text]) => {
  const { say } = await import(new URL("status.js", document.querySelector("[type=module]").src));
  say(topic, text, { dismissible: true });
}"""


@pytest.fixture
def grace(person, proxy, phone, game):
    """The scorekeeper of `game`, on a small phone behind the proxy."""
    return person(proxy.url, troubled=True, viewport={"width": 360, "height": 740}).become(phone)


def test_notices_cover_nothing_and_move_neither_the_boxes_nor_the_dock(grace, game):
    page = grace.open(game).page
    still = [page.locator("#sheet thead"), grace.box(0, "fours"), page.locator("#dock")]
    before = [part.bounding_box() for part in still]
    page.evaluate(SAY, ["one", "A notice so long that it needs a second line on a small phone."])
    page.evaluate(SAY, ["other", "<b>Another</b>"])
    expect(page.locator("#notice p").last).to_contain_text("<b>Another</b>")
    assert [part.bounding_box() for part in still] == before
    sheet, notices = (page.locator(part).bounding_box() for part in ("#sheet", "#notice"))
    assert sheet["y"] + sheet["height"] <= notices["y"]
    assert notices["y"] + notices["height"] <= before[-1]["y"] + 0.5
    page.locator("#notice button").first.click()
    expect(page.locator("#notice p")).to_have_count(1)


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


@pytest.mark.parametrize("fault", FAULTS)
def test_a_page_that_is_not_ours_is_never_drawn(grace, proxy, game, fault):
    finish_loading(grace.open(game).page)
    proxy.go_down(fault)
    grace.follow("Invite")
    expect(grace.page.locator("#notice")).to_contain_text("No connection")
    expect(grace.page.locator("a[aria-busy], dialog[open]")).to_have_count(0)
    assert not any(words in grace.page.content() for words in ("Bad Gateway", "Log in"))


@pytest.mark.parametrize("fault", FAULTS)
def test_a_failed_chart_is_asked_for_again(grace, proxy, phone, fault):
    proxy.spoil(fault, lambda request: request.path.endswith("/aftermath"))
    with grace.page.expect_request("**/aftermath?*"):
        grace.open(play_reference(phone))
    with grace.page.expect_request("**/aftermath?*"):
        expect(grace.page.locator("#summary")).to_be_empty()
    proxy.heal()
    expect(grace.page.locator("#summary .chart")).to_be_visible()


@pytest.mark.parametrize("fault", FAULTS)
@pytest.mark.parametrize(
    ("name", "role"),
    [("New game, same group", "button"), ("Other players, or another game", "link")],
)
def test_a_new_game_with_the_server_down_keeps_the_page(grace, proxy, phone, fault, name, role):
    game = play_reference(phone)
    with grace.page.expect_request_finished(lambda request: request.url.endswith("/leaving.js")):
        grace.open(game)
    finish_loading(grace.page)
    proxy.go_down(fault)
    grace.tap(name, role)
    expect(grace.page.get_by_text(NO_CONNECTION)).to_be_in_viewport()
    assert (grace.game, grace.loads) == (game, 1)
    proxy.heal()
    with grace.page.expect_navigation():
        grace.tap(name, role)
    assert grace.game != game


def test_start_with_the_server_down_keeps_the_names(grace, proxy):
    grace.page.clock.install()
    grace.page.goto("/")
    grace.page.locator("input[name=name]").first.fill("Grace")
    proxy.go_down(Fault.BAD_GATEWAY)
    grace.page.locator("[data-start]").click()
    expect(grace.page.get_by_text(NO_CONNECTION)).to_be_in_viewport()
    place = grace.page.locator("main").bounding_box()
    grace.page.clock.fast_forward(6000)
    expect(grace.page.get_by_text(NO_CONNECTION)).to_have_count(0)
    assert grace.page.locator("main").bounding_box() == place
    proxy.heal()
    grace.page.locator("[data-start]").click()
    expect(grace.page.locator("#sheet thead")).to_contain_text("Grace")
