"""A confirmed entry is written exactly once, or the page says why not."""

import random

import pytest
from playwright.sync_api import expect

from e2e.queueing import FOURS, expect_waiting, expect_written_once, log, notice, refused, stored
from e2e.support import expect_kept
from tests.support.games import group_of
from tests.support.groups import id_in
from tests.support.phone import Phone
from tests.support.proxy import Fault
from tests.support.server import wait_until


@pytest.fixture
def grace(sit_down, game):
    return sit_down(game)


@pytest.mark.parametrize("fault", [Fault.STALL, Fault.PORTAL])
def test_a_box_opens_in_a_drop_out_and_its_entry_waits(grace, proxy, phone, game, fault):
    proxy.go_down(fault)
    grace.jot(0, "fours", 3)
    expect_waiting(grace)
    grace.expect_board(totals="0 0")
    proxy.heal()
    expect_written_once(grace, phone, game)


def test_the_socket_acknowledges_an_entry_whose_reply_was_lost(grace, proxy, phone, game):
    proxy.spoil(Fault.LOSE_REPLY)
    grace.jot(0, "fours", 3)
    expect_written_once(grace, phone, game)


def test_a_dialog_opened_behind_an_entry_is_not_made_stale_by_it(grace, proxy):
    proxy.go_down()
    grace.jot(0, "fours", 3)
    grace.box(1, "ones").click()
    grace.pick("choice", 2)
    proxy.heal()
    grace.expect_board(totals="12 0")
    grace.confirm()
    grace.expect_board(totals="12 2")


def test_an_entry_that_lost_the_pen_says_what_it_was(grace, proxy, phone, game):
    proxy.go_down()
    grace.jot(0, "fours", 3)
    expect_waiting(grace)
    Phone(phone.target).take_pen_from(phone, game)
    proxy.heal()
    expect(refused(grace)).to_contain_text(f"Not written: {FOURS}. Only the scorekeeper")
    grace.expect_board(role="spectator")
    grace.open(game)
    expect(refused(grace)).to_contain_text(FOURS)
    expect(grace.page.locator("#sheet .pencil")).to_have_count(0)
    expect(grace.page.locator("#mend")).to_be_hidden()
    assert log(phone, game) == []
    grace.tap("Take the pen back")
    expect(refused(grace)).to_contain_text("Another phone had the pen.")
    grace.tap("Send again")
    expect_written_once(grace, phone, game)


def test_a_refusal_that_comes_at_once_is_back_in_its_dialog(grace, phone, game):
    grace.box(0, "fours").click()
    grace.pick("choice", 3)
    phone.write(game, seat=0, box="fours", choice=1)
    grace.expect_board(totals="4 0")
    grace.dialog.locator("[data-confirm]").click()
    expect(grace.dialog).to_contain_text("The sheet changed meanwhile")
    expect(grace.dialog.locator('[name="choice"][value="3"]')).to_be_checked()
    expect(refused(grace)).to_be_hidden()
    grace.confirm()
    assert phone.board(game).totals == [12, 0]


def test_an_entry_that_the_server_could_not_take_keeps_waiting(sit_down, phone, game):
    grace, answer = sit_down(game, routed=True), {"status": 502, "headers": {"Yams": "1"}}
    grace.page.route("**/entries", lambda route: route.fulfill(**answer))
    grace.jot(0, "fours", 3)
    for status in (400, 429, 503):
        answer |= {"status": status, "body": f'<p id="refusal">Not now: {status}.</p>'}
        grace.page.evaluate("dispatchEvent(new Event('online'))")
        expect(notice(grace)).to_have_text(f"1 entry to send — Not now: {status}.")
    grace.page.unroute("**/entries")
    expect_written_once(grace, phone, game)


def test_an_undo_sent_many_times_takes_back_one_entry(sit_down, proxy, phone, game):
    phone.write(game, seat=0, box="fours", choice=3)
    phone.write(game, seat=1, box="ones", choice=2)
    grace = sit_down(game)
    proxy.go_down(Fault.LOSE_REPLY)
    with grace.page.expect_event("requestfailed", lambda _: len(proxy.writes()) > 1):
        grace.tap("Undo")
    proxy.heal()
    grace.expect_board(totals="12 0")
    expect(notice(grace)).to_be_empty()
    assert log(phone, game) == ["write", "write", "undo"]


def test_two_passed_deals_are_two_a_double_tap_is_one_and_a_banner_refuses_neither(
    offline, proxy, phone
):
    game = phone.start("Grace", "Liam", "Chloé", "Omar", game="tarot")
    grace = offline(game)
    grace.page.get_by_role("button", name="All passed").dblclick()
    expect_waiting(grace)
    grace.tap("All passed")
    expect_waiting(grace, 2)
    phone.start("Grace", "Liam", group=id_in(group_of(phone, game)))
    proxy.heal()
    grace.expect_board(version=3)
    assert log(phone, game) == ["write", "write"]


def test_a_latecomer_waits_behind_an_entry(grace, proxy, phone, game):
    proxy.spoil(Fault.DROP, lambda request: request.path.endswith("/entries"))
    grace.jot(0, "fours", 3)
    expect_waiting(grace)
    grace.more("Players")
    grace.dialog.locator("[name=name]").fill("Chloé")
    grace.tap("Add this player")
    expect_waiting(grace, 2)
    proxy.heal()
    grace.expect_board(totals="12 0 0")
    assert log(phone, game) == ["write", "join"]


def test_a_change_follows_an_entry_that_may_have_arrived(grace, proxy, phone, game):
    proxy.go_down(Fault.LOSE_REPLY)
    grace.jot(0, "fours", 3)
    grace.jot(1, "ones", 2)
    grace.jot(0, "fours", 1)
    expect_waiting(grace, 2)
    proxy.heal()
    grace.expect_board(totals="4 2")
    assert log(phone, game) == ["write", "undo", "write", "write"]


def test_an_entry_that_is_inked_while_it_is_being_changed_is_changed(grace, proxy, phone, game):
    proxy.go_down()
    grace.jot(0, "fours", 3)
    grace.jot(1, "ones", 2)
    grace.box(0, "fours").click()
    grace.pick("choice", 1)
    proxy.heal()
    grace.expect_board(totals="12 0")
    grace.dialog.locator("[data-confirm]").click()
    grace.expect_board(totals="4 2")


def test_the_undo_of_an_entry_that_is_then_refused_undoes_nothing_else(grace, proxy, phone, game):
    proxy.go_down()
    grace.jot(0, "fours", 3)
    grace.tap("Undo")
    phone.write(game, seat=0, box="ones", choice=1)
    expect_waiting(grace)
    proxy.heal()
    expect(notice(grace)).to_be_empty()
    expect(refused(grace)).to_be_hidden()
    assert log(phone, game) == ["write"]


def test_an_evening_of_bad_luck_writes_each_round_once(sit_down, proxy, phone):
    """Each round scores another power of two, so the total says which ones were written."""
    game = phone.start("Grace", "Liam", game="points")
    grace, luck, meant = expect_kept(sit_down(game)), random.Random(0), 0
    faults = [Fault.DROP, Fault.LOSE_REPLY, Fault.DUPLICATE, Fault.BAD_GATEWAY, Fault.PORTAL]
    weather = [*faults, None, Fault.DROP, Fault.LOSE_REPLY]
    luck.shuffle(weather)
    for number, fault in enumerate(weather):
        proxy.go_down(fault) if fault else proxy.heal()
        grace.page.locator("#write").click()
        grace.page.locator("#score-0").fill(str(2**number))
        grace.submit()
        if luck.random() < 0.3:
            grace.tap("Undo")
        else:
            meant += 2**number
        if luck.random() < 0.3:
            grace.page.reload()
            grace.expect_kit()
    proxy.heal()
    wait_until(lambda: not stored(grace.page))
    assert phone.board(game).totals == [meant, 0]
