"""A page is current, or says that it is not."""

from itertools import pairwise

import pytest
from playwright.sync_api import expect

from e2e.loading import finish_loading
from e2e.support import SET_HIDDEN
from tests.support.proxy import Fault
from tests.support.server import wait_until

WATCH_STATES = """() => {
  window.states = [];
  const link = document.querySelector("#link");
  new MutationObserver(() => states.push(link.dataset.state)).observe(link, { attributes: true });
}"""


@pytest.fixture
def liam(person, proxy):
    """A spectator behind the proxy, whose clock the test can move."""
    spectator = person(proxy.url, troubled=True)
    spectator.page.clock.install()
    return spectator


def stop_the_clock(someone):
    someone.page.clock.pause_at(someone.page.evaluate("Date.now() / 1000 + 1"))


def write_fours(phone, game):
    phone.write(game, seat=0, box="fours", choice=3)


@pytest.mark.parametrize("fault", [Fault.DROP, Fault.BAD_GATEWAY, Fault.PORTAL])
def test_a_page_says_it_is_cut_off_and_then_catches_up(liam, proxy, phone, game, fault):
    finish_loading(liam.open(game).page)
    proxy.go_down(fault)
    write_fours(phone, game)
    expect(liam.page.locator("#link")).to_have_text("Offline: may be out of date")
    liam.expect_board(totals="0 0")
    proxy.heal()
    liam.expect_board(totals="12 0")
    liam.expect_link("live")
    assert liam.loads == 1


def test_a_silently_dead_socket_is_noticed_and_replaced(liam, proxy, phone, game):
    liam.open(game)
    stop_the_clock(liam)
    proxy.go_down(Fault.STALL)
    write_fours(phone, game)
    liam.page.clock.run_for(19_000)
    liam.expect_link("offline")
    proxy.heal()
    liam.page.clock.resume()
    liam.expect_board(totals="12 0")
    liam.expect_link("live")


@pytest.mark.parametrize(
    "waking",
    [
        'document.dispatchEvent(new Event("visibilitychange"))',
        'dispatchEvent(new Event("online"))',
        'dispatchEvent(new PageTransitionEvent("pageshow", { persisted: true }))',
    ],
    ids=["visible", "online", "back"],
)
def test_a_phone_that_wakes_catches_up_without_any_timer(liam, proxy, phone, game, waking):
    liam.open(game)
    stop_the_clock(liam)
    proxy.freeze()
    write_fours(phone, game)
    liam.page.evaluate(waking)
    liam.expect_board(totals="12 0")
    liam.expect_link("live")


def test_a_try_that_fails_late_does_not_unsay_a_live_socket(liam, proxy, game):
    liam.open(game)
    stop_the_clock(liam)
    proxy.spoil(Fault.STALL, lambda request: not request.opens_socket)
    liam.page.evaluate(SET_HIDDEN, False)
    liam.expect_link("live")
    liam.page.evaluate(WATCH_STATES)
    with liam.page.expect_event("requestfailed"):
        liam.page.clock.run_for(5500)
    assert liam.page.evaluate("states") == []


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


def test_polling_gets_past_the_dead_connections_of_a_sleep(liam, proxy, phone, game):
    proxy.block_sockets()
    liam.page.goto(game)
    liam.expect_link("polling")
    liam.page.evaluate(SET_HIDDEN, True)
    liam.page.evaluate("Promise.all([1, 2, 3, 4, 5, 6].map(n => fetch(`/health?${n}`)))")
    stop_the_clock(liam)
    proxy.freeze()
    write_fours(phone, game)
    # A request that was under way at the freeze has used up one of the six connections too.
    used_up = proxy.replies + 6
    liam.page.evaluate(SET_HIDDEN, False)
    liam.page.clock.run_for(900)
    wait_until(lambda: sum(not request.opens_socket for request, _ in proxy.seen) >= used_up)
    liam.page.clock.run_for(2000)
    liam.expect_board(totals="12 0")


def test_an_update_spares_an_open_dialog(person, phone, game):
    grace = person().become(phone).open(game)
    grace.box(0, "chance").click()
    grace.tap("Type points")
    grace.page.keyboard.type("2")
    phone.do(game, "players", name="Chloé")
    grace.expect_board(totals="0 0 0")
    grace.page.keyboard.type("3")
    expect(grace.dialog.locator("[name=points]")).to_have_value("23")
    expect(grace.dialog.locator("[name=points]")).to_be_focused()


def test_an_update_spares_the_focus_and_the_scroll(person, phone, game):
    grace = person(viewport={"width": 390, "height": 480}).become(phone).open(game)
    grace.box(1, "full_house").focus()
    scrolled = "[scrollY, document.querySelector('#sheet').scrollTop]"
    before = grace.page.evaluate(scrolled)
    assert any(before)
    write_fours(phone, game)
    grace.expect_board(totals="12 0")
    expect(grace.box(1, "full_house")).to_be_focused()
    assert grace.page.evaluate(scrolled) == before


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


@pytest.mark.parametrize("view", ["", "/table"])
def test_a_deleted_game_leaves_no_name_on_an_open_page(liam, phone, game, view):
    phone.write(game, seat=0, box="ones", choice=3)
    liam.open(game + view)
    if not view:
        liam.more("Log of entries")
        expect(liam.dialog).to_contain_text("Grace")

    phone.post(f"{game}/delete")

    expect(liam.page).to_have_title("This game was deleted")
    expect(liam.page.locator("#dialog > *")).to_have_count(0)
    assert "Grace" not in liam.page.content()
    liam.follow("Home")
    expect(liam.page.locator("[data-start]")).to_be_visible()


def test_a_deleted_game_says_so_and_stops_asking(liam, phone, game):
    with liam.page.expect_request_finished(lambda request: request.url.endswith("/shelf.js")):
        liam.open(game)  # A spectator's page loads the scripts that keep its sheet a little later.
    phone.post(f"{game}/delete")
    expect(liam.page.locator("#link")).to_have_text("This game was deleted")
    calls = []
    liam.page.on("request", lambda request: calls.append(request.url))
    liam.page.on("websocket", lambda socket: calls.append(socket.url))
    liam.page.clock.run_for(30_000)
    liam.page.evaluate(SET_HIDDEN, False)
    liam.expect_link("gone")
    assert calls == []


SPY_ON_TRIES = """() => {
  window.tries = [];
  window.fetch = async (url) => {
    if (url.includes("/board?")) tries.push(Date.now());
    if (window.hanging) await new Promise(() => {});
    throw new TypeError("Failed to fetch");
  };
}"""


@pytest.fixture
def cut_off(liam, proxy, game):
    """Liam's page, with its server down, its clock stopped, and its tries counted."""
    liam.open(game)
    stop_the_clock(liam)
    liam.page.evaluate(SPY_ON_TRIES)
    proxy.go_down()
    liam.expect_link("connecting")
    return liam.page


def test_tries_back_off_with_jitter_and_no_socket_is_dialled(cut_off, proxy):
    proxy.seen.clear()
    cut_off.clock.run_for(60_000)
    gaps = [later - earlier for earlier, later in pairwise(cut_off.evaluate("tries"))]
    assert gaps[0] <= 750
    assert 1200 <= min(gaps[3:]) < max(gaps[3:]) < 3000
    assert not any(request.opens_socket for request, _ in proxy.seen)


def test_a_server_that_is_slow_after_a_restart_is_left_to_work(cut_off):
    cut_off.evaluate("window.hanging = true")
    cut_off.clock.run_for(15_000)
    assert cut_off.evaluate("tries.length") == 2
    expect(cut_off.locator("#link")).to_have_attribute("data-state", "offline")


def test_a_tap_tries_again_at_once(cut_off):
    cut_off.evaluate("window.hanging = true")
    cut_off.clock.run_for(2000)
    cut_off.locator("h1").click()
    assert cut_off.evaluate("tries.length") == 2
