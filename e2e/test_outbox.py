"""A confirmed entry is written exactly once, or the page says why not."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.support.phone import Phone
from tests.support.proxy import Fault
from tests.support.server import Server

FOURS = "Grace · Fours · 12"


@pytest.fixture
def grace(person, proxy, phone, game):
    return sit_down(person, proxy.url, phone, game)


def sit_down(person, url, phone, game):
    keeper = person(url, troubled=True).become(phone).open(game)
    keeper.expect_kit()
    return keeper


def confirm_fours(keeper):
    keeper.box(0, "fours").click()
    keeper.pick("choice", 3)
    keeper.dialog.locator("[data-confirm]").click()


def waiting(keeper):
    return keeper.page.locator("#waiting")


def notice(keeper):
    return keeper.page.locator("#notice")


def log(phone, game):
    return [line["action"] for line in json.loads(phone.get(f"{game}/game.json").text)["log"]]


def expect_waiting(keeper):
    expect(waiting(keeper)).to_have_text(f"Waiting to be saved: {FOURS}")


def expect_written_once(keeper, phone, game):
    keeper.expect_board(totals="12 0")
    expect(waiting(keeper)).to_be_empty()
    expect(notice(keeper)).to_be_empty()
    expect(keeper.dialog).to_have_count(0)
    assert log(phone, game) == ["write"]


@pytest.mark.parametrize("fault", [Fault.DROP, Fault.STALL, Fault.BAD_GATEWAY, Fault.PORTAL])
def test_a_box_opens_in_a_drop_out_and_its_entry_waits(grace, proxy, phone, game, fault):
    proxy.go_down(fault)
    confirm_fours(grace)
    expect_waiting(grace)
    grace.expect_board(totals="0 0")
    proxy.heal()
    expect_written_once(grace, phone, game)


def test_the_socket_acknowledges_an_entry_whose_reply_was_lost(grace, proxy, phone, game):
    proxy.spoil(Fault.LOSE_REPLY)
    confirm_fours(grace)
    expect_written_once(grace, phone, game)


def test_a_saved_entry_is_not_reported_as_refused_once_the_pen_moved(grace, proxy, phone, game):
    proxy.go_down(Fault.LOSE_REPLY)
    confirm_fours(grace)
    expect_waiting(grace)
    liam = Phone(phone.target)
    liam.take_pen_from(phone, game)
    liam.write(game, seat=1, box="ones", choice=2)
    proxy.heal()
    grace.expect_board(totals="12 2", role="spectator")
    expect(waiting(grace)).to_be_empty()
    expect(notice(grace)).to_be_empty()
    assert log(phone, game) == ["write", "write"]


def test_an_entry_outlasts_a_killed_server(person, tmp_path):
    with Server(tmp_path) as server:
        phone = Phone(server.url)
        game = phone.start("Grace", "Liam")
        grace = sit_down(person, server.url, phone, game)
        server.kill()
        confirm_fours(grace)
        expect_waiting(grace)
        grace.expect_link("offline")
        server.start()
        expect_written_once(grace, phone, game)
        grace.expect_link("live")


def test_an_entry_outlasts_a_reload(grace, proxy, phone, game):
    proxy.spoil(Fault.DROP, lambda request: request.writes)
    confirm_fours(grace)
    expect_waiting(grace)
    grace.page.reload()
    expect_waiting(grace)
    proxy.heal()
    expect_written_once(grace, phone, game)
    assert grace.page.evaluate("Object.keys(localStorage).filter(k => /outbox/.test(k))") == []


def test_a_second_tab_does_not_push_out_a_waiting_entry(grace, proxy, phone, game):
    other = grace.context.new_page()
    other.goto(game)
    proxy.spoil(Fault.DROP, lambda request: request.writes)
    confirm_fours(grace)
    expect_waiting(grace)
    grace.page.close()
    other.locator('[data-seat="0"][data-box="ones"]').click()
    expect(other.locator("#waiting")).to_contain_text(FOURS)
    proxy.heal()
    expect(other.locator("#board")).to_have_attribute("data-totals", "12 0")


def test_a_further_entry_waits_for_the_first(grace, proxy, phone, game):
    proxy.go_down()
    confirm_fours(grace)
    expect_waiting(grace)
    grace.box(1, "ones").click()
    expect(waiting(grace)).to_contain_text("The next entry must wait for this one.")
    expect(grace.dialog).to_have_count(0)
    proxy.heal()
    grace.pick("choice", 2)
    grace.confirm()
    assert phone.board(game).totals == [12, 2]


def test_an_entry_that_lost_the_pen_says_what_it_was(grace, proxy, phone, game):
    proxy.go_down()
    confirm_fours(grace)
    expect_waiting(grace)
    Phone(phone.target).take_pen_from(phone, game)
    proxy.heal()
    expect(notice(grace)).to_contain_text(f"Not written: {FOURS}. Only the scorekeeper")
    expect(waiting(grace)).to_be_empty()
    grace.expect_board(role="spectator")
    assert log(phone, game) == []


def test_an_entry_on_a_changed_sheet_comes_back_with_its_choice(grace, proxy, phone, game):
    proxy.go_down()
    confirm_fours(grace)
    expect_waiting(grace)
    phone.write(game, seat=0, box="fours", choice=1)
    proxy.heal()
    expect(grace.dialog).to_contain_text("The sheet changed meanwhile")
    expect(grace.dialog).to_contain_text("This box already holds 4")
    expect(grace.dialog.locator('[name="choice"][value="3"]')).to_be_checked()
    grace.expect_board(totals="4 0")
    grace.confirm()
    assert phone.board(game).totals == [12, 0]


def test_an_entry_for_a_deleted_game_says_what_it_was(grace, proxy, phone, game):
    proxy.go_down()
    confirm_fours(grace)
    expect_waiting(grace)
    phone.post(f"{game}/delete")
    proxy.heal()
    expect(notice(grace)).to_contain_text(f"Not written: {FOURS}. This game is not here")


@pytest.mark.parametrize("status", [400, 503])
def test_an_entry_that_the_server_could_not_take_keeps_waiting(grace, phone, game, status):
    answer = '<p id="refusal">Not now.</p>'
    grace.page.route("**/entries", lambda route: route.fulfill(status=status, body=answer))
    confirm_fours(grace)
    expect(waiting(grace)).to_have_text(f"Waiting to be saved: {FOURS} — Not now.")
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
    expect(waiting(grace)).to_be_empty()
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
    expect(waiting(grace)).to_contain_text("7 · 21")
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
    expect(grace.page.locator("#preview")).to_contain_text("No connection")
    grace.dialog.locator("[data-confirm]").click()
    expect(waiting(grace)).to_contain_text(re.compile("Liam.* · Garde · 2 · Attack · 49"))
    return grace, game


def test_a_passed_deal_waits_behind_a_deal_and_is_written_once(person, proxy, phone):
    grace, game = waiting_deal(person, proxy, phone)
    grace.tap("All passed")
    grace.tap("All passed")
    grace.follow("Score deal 1")
    proxy.heal()
    expect(grace.dialog.locator("h2")).to_have_text("Deal 3")
    assert log(phone, game) == ["write", "write"]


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
    Phone(phone.target).post(f"{game}/copy")
    proxy.heal()
    grace.expect_board(version=3)
    assert log(phone, game) == ["write", "write"]


def test_a_refusal_names_the_writes_behind_it_too(person, proxy, phone):
    grace, game = waiting_deal(person, proxy, phone)
    grace.tap("All passed")
    Phone(phone.target).take_pen_from(phone, game)
    proxy.heal()
    expect(notice(grace)).to_contain_text(re.compile("Not written: .*Garde.*All passed"))
    assert log(phone, game) == []


def test_a_latecomer_waits_behind_an_entry(grace, phone, game):
    grace.page.route("**/entries", lambda request: request.abort())
    confirm_fours(grace)
    expect_waiting(grace)
    grace.more("Players")
    grace.dialog.locator("[name=name]").fill("Chloé")
    grace.tap("Add this player")
    expect(waiting(grace)).to_contain_text("must wait")
    grace.page.unroute("**/entries")
    grace.expect_board(totals="12 0 0")
    assert log(phone, game) == ["write", "join"]


def test_undo_is_put_off_while_an_entry_waits(grace, proxy, phone, game):
    grace.write(0, "ones", 1)
    grace.expect_kit()
    proxy.go_down()
    grace.box(1, "ones").click()
    grace.pick("choice", 2)
    grace.dialog.locator("[data-confirm]").click()
    expect(waiting(grace)).to_contain_text("Liam")
    grace.tap("Undo")
    expect(notice(grace)).to_contain_text("Nothing can be undone")
    proxy.heal()
    expect(waiting(grace)).to_be_empty()
    assert log(phone, game) == ["write", "write"]


def test_tapped_dice_say_that_they_need_the_connection(grace, proxy):
    proxy.go_down()
    grace.follow("Dice")
    for face in "55521":
        grace.tap(face)
    expect(grace.page.locator("#preview")).to_contain_text("No connection")
    proxy.heal()
    expect(grace.dialog.locator(".boxes")).to_be_visible()
