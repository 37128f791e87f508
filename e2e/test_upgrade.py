"""The server is replaced, on the same port and data, under pages that stay open."""

import shutil

import pytest
from playwright.sync_api import expect

from e2e.queueing import confirm, expect_written_once, log, stored
from e2e.support import expect_kept
from tests.support.phone import Phone
from tests.support.proxy import Fault, Proxy
from tests.support.releases import run_from
from tests.support.server import ROOT, Server, wait_until

FILES = "performance.getEntriesByType('resource').map((entry) => entry.name)"


def upgrade(server, tree):
    server.stop()
    run_from(server, tree).start()


def release_of(someone):
    return someone.page.locator("body").get_attribute("data-release")


def releases_of_files(someone):
    return {url.split("/")[4] for url in someone.page.evaluate(FILES) if "/static/" in url}


@pytest.fixture
def next_release(tmp_path):
    tree = tmp_path / "next"
    shutil.copytree(ROOT / "yams", tree / "yams")
    with (tree / "yams/static/css/base.css").open("a") as styles:
        styles.write(".new { color: red; }")
    return tree


def test_pages_of_release_1_reload_themselves(person, release_1):
    phone = Phone(release_1.url)
    game = phone.start("Grace", "Liam")
    grace = person(release_1.url, troubled=True).become(phone).open(game)
    tablet = person(release_1.url, troubled=True).open(f"{game}/table")
    home = person(release_1.url, troubled=True)
    home.page.goto("/")
    assert release_of(grace) is None
    grace.box(0, "fours").click()
    grace.pick("choice", 3)
    omar = person(release_1.url, troubled=True).become(phone).open(phone.start("Omar"))
    omar.page.locator("#roll").click()
    expect(omar.page.locator("#dice")).to_be_focused()

    upgrade(release_1, ROOT)
    expect(tablet.page.locator("body[data-release]")).to_be_visible()
    expect(grace.page.locator("#board[data-release]")).to_be_visible()
    grace.dialog.locator("[data-confirm]").click()
    expect(grace.page.locator("body[data-release]")).to_be_visible()
    grace.expect_link("live")
    grace.write(1, "ones", 2)
    tablet.expect_board(totals="12 2")
    assert (grace.loads, tablet.loads) == (2, 2)
    home.start("Omar")
    expect_kept(home)

    # The fifth die brings this release's dialog to the scripts of release 1.0.
    omar.page.keyboard.type("55521")
    omar.dialog.locator("label", has_text="Fives").locator("input").check()
    omar.confirm()
    expect(omar.page.locator("body[data-release]")).to_be_visible()
    omar.expect_board(totals="15")
    expect_kept(omar)  # The server stops before the pages close, so they must have their scripts.


def test_an_entry_waiting_in_release_1_is_written_once(person, release_1):
    phone = Phone(release_1.url)
    games = unsent, unanswered, closed = [phone.start("Grace", "Liam") for _ in range(3)]
    with Proxy(release_1) as proxy:
        keepers = {game: person(proxy.url, troubled=True).become(phone) for game in games}
        for game, keeper in keepers.items():
            expect(keeper.open(game).page.locator("body")).to_have_attribute("data-ahead", "0")
        arrives = f"{unanswered}/entries"
        proxy.fate = lambda request: Fault.LOSE_REPLY if request.path == arrives else Fault.DROP
        proxy.cut()
        for keeper in keepers.values():
            confirm(keeper)
            expect(keeper.page.locator("#waiting")).to_contain_text("Waiting to be saved")
        wait_until(lambda: log(phone, unanswered))
        assert log(phone, unsent) == log(phone, closed) == []
        keepers[closed].page.goto("about:blank")

        upgrade(release_1, ROOT)
        proxy.heal()
        keepers[closed].page.goto("/")
        wait_until(lambda: not stored(keepers[closed].page))
        assert log(phone, closed) == ["write"]
        for game in (unsent, unanswered):
            expect(keepers[game].page.locator("body[data-release]")).to_be_visible()
            keepers[game].expect_link("live")
            expect_written_once(keepers[game], phone, game)
            keepers[game].write(1, "ones", 2)
            keepers[game].expect_board(totals="12 2")


def test_a_later_release_is_taken_whole(person, tmp_path, next_release):
    with run_from(Server(tmp_path / "server"), ROOT) as server, Proxy(server) as proxy:
        phone = Phone(server.url)
        closed, game = phone.start("Omar"), phone.start("Grace", "Liam")
        grace = person(proxy.url, troubled=True).become(phone)
        expect_kept(grace.open(closed))
        expect_kept(grace.open(game))
        old = release_of(grace)
        grace.box(0, "fours").click()
        grace.pick("choice", 3)

        upgrade(server, next_release)
        expect(grace.board).not_to_have_attribute("data-release", old)
        assert release_of(grace) == old
        grace.dialog.locator("[data-confirm]").click()
        expect(grace.page.locator("body")).not_to_have_attribute("data-release", old)
        grace.expect_board(totals="12 0")
        new = release_of(expect_kept(grace))
        wait_until(lambda: f"offline:{old}" not in grace.page.evaluate("caches.keys()"))

        proxy.go_down()
        grace.context.new_cdp_session(grace.page).send("Network.clearBrowserCache")
        for path, release in ((game, new), (closed, old)):
            grace.page.goto(path)
            grace.expect_board(release=release)
            assert releases_of_files(grace) == {release}
        proxy.heal()
        expect(grace.page.locator("body")).to_have_attribute("data-release", new)
        grace.expect_link("live")
        assert releases_of_files(grace) == {new}
