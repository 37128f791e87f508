"""A confirmed entry is written exactly once, or the page says why not."""

import re

import pytest
from playwright.sync_api import expect

from e2e.queueing import (
    FOURS,
    confirm,
    expect_waiting,
    expect_written_once,
    log,
    notice,
    refused,
    sit_down,
)
from tests.support.games import group_of
from tests.support.groups import id_in
from tests.support.phone import Phone
from tests.support.proxy import Fault
from tests.support.server import Server


@pytest.fixture
def grace(person, proxy, phone, game):
    return sit_down(person, proxy.url, phone, game)


@pytest.mark.parametrize("fault", [Fault.DROP, Fault.STALL, Fault.BAD_GATEWAY, Fault.PORTAL])
def test_a_box_opens_in_a_drop_out_and_its_entry_waits(grace, proxy, phone, game, fault):
    proxy.go_down(fault)
    confirm(grace)
    expect_waiting(grace)
    grace.expect_board(totals="0 0")
    proxy.heal()
    expect_written_once(grace, phone, game)


def test_the_socket_acknowledges_an_entry_whose_reply_was_lost(grace, proxy, phone, game):
    proxy.spoil(Fault.LOSE_REPLY)
    confirm(grace)
    expect_written_once(grace, phone, game)


def test_a_saved_entry_is_not_reported_as_refused_once_the_pen_moved(grace, proxy, phone, game):
    proxy.go_down(Fault.LOSE_REPLY)
    confirm(grace)
    expect_waiting(grace)
    liam = Phone(phone.target)
    liam.take_pen_from(phone, game)
    liam.write(game, seat=1, box="ones", choice=2)
    proxy.heal()
    grace.expect_board(totals="12 2", role="spectator")
    expect(notice(grace)).to_be_empty()
    assert log(phone, game) == ["write", "write"]


def test_an_entry_outlasts_a_killed_server(person, tmp_path):
    with Server(tmp_path) as server:
        phone = Phone(server.url)
        game = phone.start("Grace", "Liam")
        grace = sit_down(person, server.url, phone, game)
        server.kill()
        confirm(grace)
        expect_waiting(grace)
        grace.expect_link("offline")
        server.start()
        expect_written_once(grace, phone, game)
        grace.expect_link("live")


def test_an_entry_outlasts_a_reload(grace, proxy, phone, game):
    proxy.spoil(Fault.DROP, lambda request: request.writes)
    confirm(grace)
    expect_waiting(grace)
    grace.page.reload()
    expect_waiting(grace)
    proxy.heal()
    expect_written_once(grace, phone, game)


def test_a_second_tab_does_not_push_out_a_waiting_entry(grace, proxy, phone, game):
    other = grace.context.new_page()
    other.goto(game)
    proxy.spoil(Fault.DROP, lambda request: request.writes)
    confirm(grace)
    expect_waiting(grace)
    grace.page.close()
    expect(other.locator("#last")).to_have_text(FOURS)
    proxy.heal()
    expect(other.locator("#board")).to_have_attribute("data-totals", "12 0")


def test_further_entries_are_written_in_order(grace, proxy, phone, game):
    proxy.go_down()
    confirm(grace)
    confirm(grace, 1, "ones", 2)
    confirm(grace, 0, "ones", 1)
    expect_waiting(grace, 3)
    proxy.heal()
    grace.expect_board(totals="13 2", version=3)


def test_a_dialog_opened_behind_an_entry_is_not_made_stale_by_it(grace, proxy):
    proxy.go_down()
    confirm(grace)
    grace.box(1, "ones").click()
    grace.pick("choice", 2)
    proxy.heal()
    grace.expect_board(totals="12 0")
    grace.confirm()
    grace.expect_board(totals="12 2")


def test_an_entry_that_lost_the_pen_says_what_it_was(grace, proxy, phone, game):
    proxy.go_down()
    confirm(grace)
    expect_waiting(grace)
    Phone(phone.target).take_pen_from(phone, game)
    proxy.heal()
    expect(refused(grace)).to_contain_text(f"Not written: {FOURS}. Only the scorekeeper")
    grace.expect_board(role="spectator")
    grace.page.reload()
    expect(refused(grace)).to_contain_text(FOURS)
    assert log(phone, game) == []
    grace.tap("Take the pen back")
    expect(refused(grace)).to_contain_text("Another phone had the pen.")
    grace.tap("Send again")
    expect_written_once(grace, phone, game)


def test_an_entry_on_a_changed_sheet_stays_until_it_is_dropped(grace, proxy, phone, game):
    proxy.go_down()
    confirm(grace)
    confirm(grace, 1, "ones", 2)
    expect_waiting(grace, 2)
    phone.write(game, seat=0, box="fours", choice=1)
    proxy.heal()
    expect(refused(grace)).to_contain_text("The sheet changed meanwhile")
    grace.expect_board(totals="4 0")
    grace.tap("Drop")
    grace.expect_board(totals="4 2")


def test_a_refusal_that_comes_at_once_is_back_in_its_dialog(person, server, phone, game):
    grace = sit_down(person, server.url, phone, game)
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


def test_an_entry_for_a_deleted_game_says_what_it_was(grace, proxy, phone, game):
    proxy.go_down()
    confirm(grace)
    expect_waiting(grace)
    phone.post(f"{game}/delete")
    proxy.heal()
    expect(refused(grace)).to_contain_text(f"Not written: {FOURS}. This game is not here")


@pytest.mark.parametrize("status", [400, 429, 503])
def test_an_entry_that_the_server_could_not_take_keeps_waiting(person, phone, game, status):
    grace = sit_down(person, phone.target, phone, game, routed=True)
    answer = {"body": '<p id="refusal">Not now.</p>', "headers": {"Yams": "1"}}
    grace.page.route("**/entries", lambda route: route.fulfill(status=status, **answer))
    confirm(grace)
    expect(notice(grace)).to_have_text("1 entry to send — Not now.")
    grace.page.unroute("**/entries")
    expect_written_once(grace, phone, game)


def test_an_undo_sent_many_times_takes_back_one_entry(person, proxy, phone, game):
    phone.write(game, seat=0, box="fours", choice=3)
    phone.write(game, seat=1, box="ones", choice=2)
    grace = sit_down(person, proxy.url, phone, game)
    proxy.go_down(Fault.LOSE_REPLY)
    with grace.page.expect_event("requestfailed", lambda _: len(proxy.writes()) > 1):
        grace.tap("Undo")
    proxy.heal()
    grace.expect_board(totals="12 0")
    expect(notice(grace)).to_be_empty()
    assert log(phone, game) == ["write", "write", "undo"]


def test_a_round_of_skyjo_is_typed_in_a_drop_out(person, proxy, phone):
    game = phone.start("Grace", "Liam", game="skyjo")
    grace = sit_down(person, proxy.url, phone, game)
    proxy.go_down()
    grace.page.locator("#dock a").click()
    for seat, score in enumerate(("7", "21")):
        grace.dialog.locator("[name=score]").nth(seat).fill(score)
    grace.pick("finisher", 0)
    grace.dialog.locator("[data-confirm]").click()
    expect_waiting(grace)
    proxy.heal()
    grace.expect_board(totals="7 21")
    assert log(phone, game) == ["write"]


def waiting_deal(person, proxy, phone):
    game = phone.start("Grace", "Liam", "Chloé", "Omar", game="tarot")
    grace = sit_down(person, proxy.url, phone, game)
    proxy.go_down()
    grace.follow("Score deal 1")
    for name, value in {"taker": 1, "contract": "garde", "oudlers": 2}.items():
        grace.pick(name, value)
    grace.page.locator("#points").fill("49")
    grace.dialog.locator("[data-confirm]").click()
    expect_waiting(grace)
    return grace, game


def test_two_passed_deals_are_two_and_a_double_tap_is_one(person, proxy, phone):
    grace, game = waiting_deal(person, proxy, phone)
    grace.page.get_by_role("button", name="All passed").dblclick()
    expect_waiting(grace, 2)
    grace.tap("All passed")
    expect_waiting(grace, 3)
    proxy.heal()
    grace.expect_board(version=3)
    assert log(phone, game) == ["write"] * 3


def test_a_passed_deal_behind_a_deal_outlasts_a_reload(person, proxy, phone):
    grace, game = waiting_deal(person, proxy, phone)
    grace.tap("All passed")
    grace.page.goto("about:blank")
    proxy.heal()
    grace.open(game).expect_board(version=2)
    assert log(phone, game) == ["write", "write"]


def test_a_banner_does_not_refuse_the_write_behind_a_waiting_one(person, proxy, phone):
    grace, game = waiting_deal(person, proxy, phone)
    grace.tap("All passed")
    phone.start("Grace", "Liam", group=id_in(group_of(phone, game)))
    proxy.heal()
    grace.expect_board(version=3)
    assert log(phone, game) == ["write", "write"]


def test_a_refusal_names_the_writes_behind_it_too(person, proxy, phone):
    grace, game = waiting_deal(person, proxy, phone)
    grace.tap("All passed")
    Phone(phone.target).take_pen_from(phone, game)
    proxy.heal()
    expect(refused(grace)).to_contain_text(
        re.compile("Not written: .*Garde.*All passed", re.DOTALL)
    )
    assert log(phone, game) == []


def test_a_latecomer_waits_behind_an_entry(grace, proxy, phone, game):
    proxy.spoil(Fault.DROP, lambda request: request.path.endswith("/entries"))
    confirm(grace)
    expect_waiting(grace)
    grace.more("Players")
    grace.dialog.locator("[name=name]").fill("Chloé")
    grace.tap("Add this player")
    expect_waiting(grace, 2)
    proxy.heal()
    grace.expect_board(totals="12 0 0")
    assert log(phone, game) == ["write", "join"]
