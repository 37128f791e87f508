"""A sheet that a phone has shown opens again with no network."""

import pytest
from playwright.sync_api import expect

from e2e.support import expect_kept, kept_versions
from tests.support.phone import Phone
from tests.support.proxy import Fault
from tests.support.server import wait_until

AGE = """async (game) => {
  const cache = await caches.open(`sheet:${game}`);
  const board = await (await cache.match("/board")).json();
  await cache.put("/board", new Response(JSON.stringify({ ...board, seenAt: 0 })));
}"""


@pytest.fixture
def grace(person, phone, proxy, game):
    return expect_kept(person(proxy.url, troubled=True).become(phone).open(game))


@pytest.mark.parametrize("fault", [Fault.STALL, Fault.BAD_GATEWAY, Fault.PORTAL])
def test_the_latest_board_reopens_and_is_not_shown_as_live(grace, phone, proxy, game, fault):
    phone.write(game, seat=0, box="fours", choice=3)
    grace.expect_board(version=1)
    expect_kept(grace)
    grace.context.new_cdp_session(grace.page).send("Network.clearBrowserCache")
    proxy.go_down(fault)
    phone.write(game, seat=1, box="ones", choice=2)
    reply = grace.page.reload()
    assert 'data-state="offline"' in reply.text()
    assert "default-src 'self'" in reply.headers["content-security-policy"]
    grace.expect_board(totals="12 0", role="scorekeeper")
    grace.expect_link("offline")
    proxy.heal()
    proxy.cut()
    grace.expect_board(totals="12 2")
    grace.expect_link("live")


def test_a_pen_that_came_after_the_page_writes_on_the_kept_sheet(person, phone, proxy, game):
    link = phone.post(f"{game}/pen/link").link("pen")
    assert Phone(phone.target).post(link).location == game
    grace = expect_kept(person(proxy.url, troubled=True).become(phone).open(game))
    grace.expect_board(role="spectator")
    phone.post(f"{game}/pen/back")
    grace.expect_board(role="scorekeeper")
    expect_kept(grace)
    proxy.go_down()
    grace.page.reload()
    grace.expect_kit()
    grace.jot(0, "fours", 3)
    grace.page.reload()
    expect(grace.page.locator("td.pencil")).to_have_count(1)
    proxy.heal()
    grace.expect_board(totals="12 0")


def test_an_entry_sent_from_another_page_reaches_the_kept_sheet(grace, proxy, game):
    proxy.go_down()
    grace.jot(0, "fours", 3)
    grace.page.goto("/")
    proxy.heal()
    grace.follow("Try again")
    wait_until(lambda: kept_versions(grace) == {game: 1})
    proxy.go_down()
    grace.page.goto(game)
    grace.expect_board(totals="12 0")


def test_any_other_page_lists_the_kept_sheets_in_the_chosen_language(grace, phone, proxy):
    other = phone.start("<b>$&</ul>")
    expect_kept(grace.open(other))
    grace.more("Français", "button")
    expect(grace.page.locator("html")).to_have_attribute("lang", "fr")
    offline = "caches.match('/offline', {ignoreVary: true}).then((page) => page.text())"
    wait_until(lambda: "Pas de connexion" in grace.page.evaluate(offline))
    proxy.go_down(Fault.BAD_GATEWAY)
    grace.page.goto("/")
    expect(grace.page.locator("h1")).to_have_text("Pas de connexion")
    expect(grace.page.locator(".kept-sheets a")).to_contain_text(["<b>$&</ul>", "Grace and Liam"])
    grace.page.locator(".kept-sheets a").last.click()
    grace.expect_board(totals="0 0")
    grace.page.goto("/privacy")
    proxy.heal()
    grace.follow("Réessayer")
    expect(grace.page.locator("h1")).to_have_text("Vie privée")


@pytest.mark.parametrize("where", ["watching", "at its link", "at home"])
def test_a_deleted_game_is_forgotten(grace, phone, proxy, game, where):
    if where != "watching":
        grace.page.goto("/privacy")
    phone.post(f"{game}/delete")
    if where != "watching":
        grace.page.goto("/" if where == "at home" else game)
    wait_until(lambda: kept_versions(grace) == {})
    proxy.go_down()
    grace.page.goto(game)
    expect(grace.page.locator("h1")).to_have_text("No connection")
    expect(grace.page.locator(".kept-sheets")).to_be_hidden()


def test_an_expired_game_is_forgotten_with_no_network(grace, proxy, game):
    grace.page.goto("/privacy")
    proxy.go_down()
    grace.page.evaluate(AGE, game)
    grace.page.goto(game)
    expect(grace.page.locator("h1")).to_have_text("No connection")
    assert kept_versions(grace) == {}


def test_only_the_last_five_sheets_are_kept(grace, phone):
    later = [phone.start("Omar") for _ in range(5)]
    for game in later:
        expect_kept(grace.open(game))
    wait_until(lambda: set(kept_versions(grace)) == set(later))


def test_nothing_is_downloaded_twice_and_with_a_network_the_server_answers(
    grace, proxy, phone, game
):
    paths = [request.path for request, _ in proxy.seen if not request.path.endswith("/board")]
    assert "/worker.js" in paths
    assert [path for path in paths if paths.count(path) > 1] == []

    grace.page.goto("/privacy")
    phone.write(game, seat=0, box="ones", choice=2)
    assert 'data-totals="2 0"' in grace.page.goto(game).text()
