"""A browser that is too old to write. Chromium stands in for it, with `findLast` taken away."""

import pytest
from playwright.sync_api import expect

from tests.support.games import finish_short

TOO_OLD = "This browser is too old to keep score."


@pytest.fixture
def television(person, proxy):
    old = person(proxy.url, troubled=True, viewport={"width": 1280, "height": 720})
    old.context.add_init_script("delete Array.prototype.findLast")
    return old


def test_it_says_so_and_follows_the_table_through_an_outage(television, proxy, phone):
    game = phone.start("Grace", "Liam", game="skyjo", limit=1)
    page = television.page
    page.goto("/")
    expect(page.get_by_text(TOO_OLD)).to_be_visible()

    television.become(phone).page.goto(game, wait_until="commit")
    page.wait_for_url("**/plain")
    expect(page.get_by_text(TOO_OLD)).to_be_in_viewport()
    television.expect_board(role="spectator")

    proxy.go_down()
    expect(page.get_by_text("Offline")).to_be_visible()
    finish_short(phone, game, [0, 5])
    following = phone.post(f"{game}/next").location
    phone.write(following, score=[-2, 0], finisher=0)
    proxy.heal()
    television.expect_board(totals="-2 0")
    assert television.game == f"{following}/plain"
