"""The server is replaced, on the same port and data, under pages that stay open."""

import shutil

import pytest
from playwright.sync_api import expect

from e2e.support import expect_kept
from tests.support.phone import Phone
from tests.support.proxy import Proxy
from tests.support.server import ROOT, Server, wait_until

FILES = "performance.getEntriesByType('resource').map((entry) => entry.name)"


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


def test_a_later_release_is_taken_whole(person, tmp_path, next_release):
    with Server(tmp_path / "server") as server, Proxy(server) as proxy:
        phone = Phone(server.url)
        closed, game = phone.start("Omar"), phone.start("Grace", "Liam")
        grace = person(proxy.url, troubled=True).become(phone)
        expect_kept(grace.open(closed))
        expect_kept(grace.open(game))
        old = release_of(grace)
        grace.box(0, "fours").click()
        grace.pick("choice", 3)

        server.stop()
        server.cwd, server.settings["PYTHONPATH"] = next_release, str(next_release)
        server.start()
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
