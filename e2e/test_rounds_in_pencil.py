"""Games of rounds go on with no network, and are inked when it returns."""

import json

import pytest
from playwright.sync_api import expect

from e2e.queueing import log
from tests.support.proxy import Fault

GARDE = {"taker": 1, "contract": "garde", "oudlers": 2}


def rows(keeper):
    return keeper.page.locator("#sheet tbody tr.pencil")


def heading(keeper):
    return keeper.board.locator("h1:visible")


def play_round(keeper, number, sums, finisher):
    keeper.follow(f"Score round {number}")
    expect(keeper.dialog.locator("[data-confirm]")).to_have_text(f"Write round {number}")
    keeper.fill_round(sums, finisher)
    keeper.submit()


def test_a_pass_waits_behind_a_deal_that_lacks_its_oudlers(sit_down, proxy, phone):
    game = phone.start(*"ABCD", game="tarot")
    grace = sit_down(game)
    grace.follow("Score deal 1")
    grace.fill_deal("49", taker=1, contract="garde")
    expect(grace.page.locator("#count")).to_contain_text("Attack 49")
    proxy.spoil(Fault.DROP, lambda request: request.writes)
    grace.submit()
    grace.tap("All passed")
    expect(rows(grace)).to_have_count(2)
    proxy.heal()
    expect(grace.page.locator("#refused")).to_contain_text("how many oudlers")
    expect(rows(grace)).to_have_count(2)
    assert log(phone, game) == []

    grace.tap("Mend")
    expect(grace.page.locator("#points")).to_have_value("49")
    grace.pick("oudlers", 2)
    grace.submit()
    expect(rows(grace)).to_have_count(0)
    grace.expect_board(totals="-66 198 -66 -66", turn=2)


def test_a_game_of_skyjo_with_no_network(offline, proxy, phone):
    game = phone.start("Grace", "Liam", "Chloé", game="skyjo")
    phone.write(game, score=[5, 20, 30], finisher=0)
    grace = offline(game)
    play_round(grace, 2, ["10", "12", "-3"], 1)
    expect(heading(grace)).to_have_text("Liam starts")
    expect(grace.total(1)).to_contain_text("20 + 12")
    expect(grace.total(2)).to_contain_text("30 − 3")
    expect(grace.page.locator("#pencil-note")).to_contain_text("Doubling follows")

    grace.follow("Score round 3")
    grace.fill_round(["", "1", "80"], 0)
    grace.dialog.locator("[data-confirm]").click()
    expect(grace.page.locator("#score-0")).to_be_focused()
    for key in ("Cards", "−2", "−1"):
        grace.tap(key)
    expect(grace.page.locator("#sum-0")).to_have_text("= −3")
    grace.submit()
    expect(rows(grace).last.locator("td")).to_have_text(["−3 finisher", "1", "80"])
    expect(grace.page.locator("tfoot td").last).to_have_text("reached")

    rows(grace).first.get_by_role("button").click()
    expect(grace.dialog.locator("[data-confirm]")).to_have_text("Change round 2")
    grace.page.locator("#score-0").fill("11")
    grace.submit()
    expect(grace.total(0)).to_contain_text("5 + 8")
    grace.more("End the game", "button")
    expect(heading(grace)).to_contain_text("The game is over")

    proxy.heal()
    grace.expect_board(totals="13 45 107", over="true")
    expect(grace.page.locator("#last")).not_to_have_class("pencil")
    expect(grace.page.locator("#refused")).to_be_hidden()


def test_a_game_of_tarot_with_no_network(offline, proxy, phone):
    game = phone.start(*"ABCDEF", game="tarot", deals=3)
    grace = offline(game)
    grace.follow("Score deal 1")
    grace.fill_deal("49", taker=1, contract="garde", partner=2)
    grace.dialog.locator("[data-confirm]").click()
    expect(grace.page.locator("#oudlers-0")).to_be_focused()
    grace.pick("oudlers", 2)
    grace.submit()
    expect(rows(grace)).to_contain_text("2 oudlers · 49 card points")
    expect(grace.total(1)).to_contain_text("0 + ?")
    expect(heading(grace)).to_have_text("B deals Sitting out: \u2068B\u2069")
    grace.tap("All passed")
    grace.tap("Undo")
    expect(rows(grace)).to_have_count(1)
    grace.tap("All passed")
    grace.follow("Score deal 3")
    expect(grace.dialog.locator("[name=out]:checked")).to_have_value("2")
    expect(grace.page.locator("#contract-pass")).to_have_count(0)
    grace.fill_deal("41", taker=0, partner=0, contract="prise", oudlers=2)
    grace.submit()
    expect(heading(grace)).to_contain_text("The game is over")
    proxy.heal()
    grace.expect_board(totals="100 107 66 -91 -91 -91", over="true")


def test_inked_rounds_are_erased_and_corrected_with_no_network(offline, proxy, phone):
    game = phone.start("Grace", "Liam", game="skyjo")
    for number in (1, 2):
        phone.write(game, score=[number, 10 * number], finisher=0)
    phone.do(game, "players", name="Zoé", start=0)
    grace = offline(game)
    grace.follow("1")
    grace.tap("Erase this round")
    expect(grace.total(1)).to_contain_text("30 − 10")
    grace.follow("1")
    expect(grace.page.locator("#score-1")).to_have_value("20")
    expect(grace.page.locator("#score-2")).to_be_hidden()
    grace.dialog.get_by_text("Someone is missing").click()
    grace.pick("joins", 2)
    grace.page.locator("#score-2").fill("9")
    grace.submit()
    play_round(grace, 2, ["1", "2", "3"], 0)
    rows(grace).last.get_by_role("button").click()
    grace.tap("Erase this round")
    expect(grace.board.get_by_role("link", name="Score round 2")).to_be_visible()
    proxy.heal()
    grace.expect_board(totals="2 20 9")
    expect(rows(grace)).to_have_count(0)
    assert log(phone, game)[-2:] == ["erase", "replace"]


def test_a_correction_with_no_network_keeps_all_that_the_deal_said(offline, proxy, phone):
    game = phone.start(*"ABCDE", game="tarot", misere=1)
    extras = {"petit": "attack", "poignee": ["simple", "double"], "misere": 3}
    phone.write(game, **GARDE, partner=2, points="49.5", **extras)
    phone.do(game, "rules", deals="")
    phone.do(game, "players/4/leave")
    grace = offline(game)
    grace.follow("1 Garde")
    grace.pick("oudlers", 3)
    grace.submit()
    proxy.heal()
    expect(rows(grace)).to_have_count(0)
    first, *_, last = json.loads(phone.get(f"{game}/game.json").text)["log"]
    assert last["data"]["entry"] == first["data"]["entry"] | {"oudlers": 3}


@pytest.mark.parametrize(
    ("path", "fields", "pencilled"),
    [
        ("entries", {"score": [1, 7], "finisher": 0}, "17 − 7"),
        ("entries", {"score": [1, 7], "finisher": 0, "round": 1}, "7 + 3"),
        ("entries/erase", {"round": 1}, "0 + 10"),
    ],
)
def test_an_inked_step_is_undone_in_pencil(offline, proxy, phone, path, fields, pencilled):
    game = phone.start("Grace", "Liam", game="skyjo")
    phone.write(game, score=[1, 10], finisher=0)
    phone.do(game, path, **fields)
    grace = offline(game)
    grace.tap("Undo")
    expect(grace.total(1)).to_contain_text(pencilled)
    expect(grace.board.get_by_role("link", name="Score round 2")).to_be_visible()
    proxy.heal()
    grace.expect_board(totals="1 10")


def test_the_last_round_of_a_finished_game_is_undone_and_written_again(offline, proxy, phone):
    game = phone.start("Grace", "Liam", game="skyjo")
    phone.write(game, score=[1, 110], finisher=0)
    grace = offline(game)
    grace.tap("Undo")
    expect(grace.page.locator("#result")).to_be_hidden()
    play_round(grace, 1, ["1", "11"], 0)
    proxy.heal()
    grace.expect_board(totals="1 11", over="false")


def test_play_on_goes_past_the_last_deal_in_pencil(offline, proxy, phone):
    game = phone.start(*"ABCD", game="tarot", deals=1)
    phone.write(game, **GARDE, points=50)
    grace = offline(game)
    grace.tap("Play on")
    expect(heading(grace)).to_have_text("B deals")
    expect(grace.page.locator("#undo")).to_be_hidden()
    grace.tap("All passed")
    expect(heading(grace)).to_have_text("C deals")
    proxy.heal()
    expect(rows(grace)).to_have_count(0)
    assert log(phone, game) == ["write", "reopen", "write"]


def test_play_on_gives_the_turn_back_on_a_points_sheet(offline, phone):
    game = phone.start("Grace", "Liam", game="points", preset="scrabble", rounds=2)
    phone.write(game, seat=0, score=12)
    phone.do(game, "end")
    grace = offline(game)
    grace.tap("Play on")
    expect(heading(grace)).to_have_text("Liam’s turn")
    grace.page.locator("#dock .button").click()
    grace.dialog.locator('[data-pad="7"]').click()
    grace.submit()
    expect(grace.total(1)).to_contain_text("0 + 7")
    expect(heading(grace)).to_have_text("Grace’s turn")


def score(keeper, keys):
    keeper.page.locator("#dock .button").click()
    keeper.press(keys)


def test_rounds_are_written_with_no_network(offline, proxy, phone):
    game = phone.start("Grace", "Liam", game="points", preset="uno")
    phone.write(game, score=["1+2", ""])
    grace = offline(game)
    score(grace, ">12+")
    grace.dialog.locator("[data-confirm]").click()
    grace.press("7")
    grace.submit()
    expect(grace.page.locator("tr.pencil td")).to_have_text(["0", "19"])
    expect(heading(grace)).to_have_text("Round 3")
    grace.follow("1")
    grace.press("+4")
    grace.submit()
    expect(grace.total(0)).to_contain_text("3 + 4")
    proxy.heal()
    grace.expect_board(totals="7 19")


def test_turns_are_written_with_no_network(offline, proxy, phone):
    game = phone.start("Grace", "Liam", game="points", preset="scrabble")
    for seat, typed in ((0, "10+5"), (1, "8")):
        phone.write(game, seat=seat, score=typed)
    grace = offline(game)
    rows = grace.page.locator("tr.turns")

    grace.tap("Undo")
    expect(heading(grace)).to_have_text("Liam’s turn")
    score(grace, "9")
    expect(grace.dialog.locator(".hand label")).to_have_text("Liam")
    grace.submit()
    expect(grace.total(1)).to_contain_text("8 + 1")
    rows.last.locator("td > *").last.click()
    grace.press("20")
    grace.tap("Write anyway")
    expect(heading(grace)).to_have_text("Grace’s turn")
    score(grace, "3")
    grace.submit()
    rows.nth(1).locator("td > *").first.click()
    grace.press("-3")
    grace.submit()
    rows.first.locator("td > *").first.click()
    expect(grace.page.locator("#score-0")).to_have_value("10+5")
    grace.press("+50")
    grace.submit()
    expect(grace.total(0)).to_contain_text("15 + 47")

    proxy.heal()
    grace.expect_board(totals="62 29", turn=0)
    expect(grace.page.locator("td.pencil")).to_have_count(0)
