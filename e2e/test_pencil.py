"""With no network, a game of dice goes on in pencil, and is inked when it returns."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.games import REFERENCE
from tests.support.phone import Phone


@pytest.fixture
def offline(person, proxy, phone):
    """Opens a game as its scorekeeper, then cuts the network."""

    def open_and_cut(game, **options):
        keeper = person(proxy.url, troubled=True, **options).become(phone).open(game)
        keeper.expect_kit()
        proxy.go_down()
        keeper.expect_link("offline")
        return keeper

    return open_and_cut


def jot(keeper, seat, box, choice, column=None):
    keeper.box(seat, box, column).click()
    confirm(keeper, choice)


def confirm(keeper, choice):
    keeper.pick("choice", choice)
    keeper.dialog.locator("[data-confirm]").click()
    expect(keeper.dialog).to_have_count(0)


def reconnect(keeper, proxy):
    proxy.heal()
    keeper.page.evaluate("dispatchEvent(new Event('online'))")


def expect_turn(keeper, name):
    expect(keeper.board.locator("h1")).to_have_text(f"{name}’s turn")
    expect(keeper.board.locator("th.turn, .tabs .turn")).to_contain_text(name)


def expect_total(keeper, seat, text):
    expect(keeper.page.locator(f"#p{seat} ~ b")).to_have_text(text)


def expect_inked(keeper, totals):
    keeper.expect_board(totals=totals)
    expect(keeper.page.locator(".pencil, .rubbed, #pencil-note")).to_have_count(0)
    expect(keeper.page.locator("#refused")).to_be_hidden()


def test_pencil_adds_to_the_upper_total_and_doubts_an_impossible_score(offline, game):
    grace = offline(game)
    jot(grace, 0, "fours", 3)
    jot(grace, 1, "chance", 20)
    expect(grace.board.locator(".upper td")).to_have_text(["0 + 12 in pencil", "0"])
    grace.box(0, "ones").click()
    grace.tap("Type points")
    grace.dialog.get_by_label("Points").fill("66")
    expect(grace.dialog.locator(".error")).to_have_text("No roll makes 66 in Ones.")
    grace.dialog.get_by_label("Points").fill("4")
    expect(grace.dialog.locator(".error")).to_have_count(0)


def test_a_whole_game_in_pencil(offline, proxy, phone, game):
    grace, twin = offline(game), phone.start("Grace", "Liam")
    for number, (box, choices) in enumerate(REFERENCE.items(), 1):
        expect(grace.page.locator(".round")).to_have_text(f"{number} of 13")
        for seat, name in enumerate(("Grace", "Liam")):
            expect_turn(grace, name)
            jot(grace, seat, box, choices[seat])
            phone.write(twin, seat=seat, box=box, choice=choices[seat])
    expect(grace.board.locator("h1")).to_contain_text("The game is over")
    expect(grace.page.locator("td.pencil")).to_have_count(26)
    expect(grace.page.locator("#roll")).to_be_hidden()
    reconnect(grace, proxy)
    grace.expect_board(over="true")
    expect_inked(grace, " ".join(map(str, phone.board(twin).totals)))


def test_pencil_is_added_to_the_ink_and_can_be_changed_and_undone(offline, proxy, phone, game):
    phone.write(game, seat=0, box="sixes", choice=3)
    grace = offline(game)
    jot(grace, 1, "fours", 3)
    jot(grace, 0, "fives", 2)
    expect(grace.box(0, "fives")).to_have_accessible_name("Grace Fives, 10 in pencil")
    expect_total(grace, 0, "18 + 10 in pencil")
    expect(grace.page.locator("#pencil-note")).to_contain_text("Bonuses")
    expect(grace.page.locator("#last")).to_contain_text("Fives · 10")

    jot(grace, 0, "fives", 4)
    expect_total(grace, 0, "18 + 20 in pencil")
    jot(grace, 1, "ones", 0)
    expect(grace.page.locator("td.pencil.zero")).to_have_count(1)
    grace.tap("Undo")
    expect(grace.box(1, "ones")).to_be_empty()
    expect_turn(grace, "Liam")

    jot(grace, 1, "fours", 1)  # the first in the queue, which may have reached the server
    expect_total(grace, 1, "0 + 4 in pencil")
    reconnect(grace, proxy)
    expect_inked(grace, "38 4")


def test_four_players_still_fit_a_small_phone(offline, phone):
    game = phone.start("Charlotte", "Liam", "Éléonore", "Omar")
    for seat in range(4):
        phone.write(game, seat=seat, box="chance", points=142)
    grace = offline(game, viewport={"width": 360, "height": 740})
    for seat in range(4):
        jot(grace, seat, "sixes", 4)
    expect_total(grace, 3, "142 + 24 in pencil")
    assert grace.page.locator("#sheet").evaluate("one => one.scrollWidth <= one.clientWidth")


def test_the_first_entry_of_a_game_can_be_undone_and_written_again(offline, proxy, game):
    grace = offline(game)
    jot(grace, 0, "fours", 3)
    grace.tap("Undo")
    expect_turn(grace, "Grace")
    expect(grace.page.locator("#undo")).to_have_count(0)
    jot(grace, 0, "fours", 2)
    reconnect(grace, proxy)
    expect_inked(grace, "8 0")


def test_ink_is_corrected_and_undone_in_pencil(offline, proxy, phone, game):
    phone.write(game, seat=0, box="sixes", choice=3)
    phone.write(game, seat=1, box="twos", choice=3)
    grace = offline(game)
    grace.tap("Undo")
    expect_turn(grace, "Liam")
    expect_total(grace, 1, "6 − 6 in pencil")
    expect(grace.page.locator("#undo")).to_be_hidden()
    jot(grace, 1, "twos", 4)
    jot(grace, 0, "sixes", 1)
    expect_total(grace, 0, "18 − 12 in pencil")
    expect_turn(grace, "Grace")
    reconnect(grace, proxy)
    expect_inked(grace, "6 8")


def test_a_turn_written_ahead_is_skipped_and_a_latecomer_catches_up(offline, proxy, phone, game):
    for seat in (0, 1):
        phone.write(game, seat=seat, box="ones", choice=1)
    phone.do(game, "players", name="Omar")
    grace = offline(game)
    jot(grace, 0, "twos", 1)
    expect_turn(grace, "Omar")
    jot(grace, 2, "ones", 1)
    expect_turn(grace, "Liam")
    reconnect(grace, proxy)
    expect_inked(grace, "3 1 1")
    expect_turn(grace, "Liam")


def test_the_last_box_of_a_finished_game_is_undone_and_written_again(offline, proxy, phone):
    game = phone.start("Grace")
    for box in REFERENCE:
        phone.write(game, seat=0, box=box, choice=0)
    grace = offline(game)
    grace.tap("Undo")
    expect(grace.page.locator("#result")).to_be_hidden()
    expect(grace.board.locator("> h1")).to_have_text("Grace’s turn")
    jot(grace, 0, "chance", 20)
    reconnect(grace, proxy)
    expect_inked(grace, "20")
    grace.expect_board(over="true")


def test_ordered_columns_offer_their_next_box(offline, proxy, phone):
    grace = offline(phone.start("Grace", "Liam", column_order=["down", "up"], column_times=[1, 1]))
    for box in ("ones", "twos"):
        for seat in (0, 1):
            expect(grace.page.locator(f"#s{seat}")).to_be_visible()
            expect(grace.page.locator(f'#s{seat} [data-column="0"]:empty')).to_have_count(1)
            jot(grace, seat, box, 2, column=0)
    expect(grace.page.locator("#c0-0 ~ b")).to_have_text("0 + 6 in pencil")
    jot(grace, 0, "chance", 20, column=1)
    grace.page.locator("[data-tab]").first.click()
    expect(grace.box(0, "five_kind", 1)).to_be_visible()
    reconnect(grace, proxy)
    expect_inked(grace, "26 6")


@pytest.fixture
def refused(offline, proxy, game):
    """Grace typed points that are refused, and Liam's entry waits behind them."""
    grace = offline(game)
    grace.box(0, "chance").click()
    grace.tap("Type points")
    grace.dialog.locator("[name=points]").fill("2000")
    grace.dialog.locator("[data-confirm]").click()
    jot(grace, 1, "fours", 3)
    reconnect(grace, proxy)
    expect(grace.page.locator("#refused")).to_contain_text("from 0 to 999")
    expect(grace.box(0, "chance")).to_have_accessible_name("Grace Chance 5 dice, 2000 refused")
    expect(grace.box(1, "fours")).to_have_accessible_name("Liam Fours, 12 in pencil")
    return grace


def test_a_refused_entry_is_mended(refused):
    refused.tap("Mend")
    expect(refused.dialog.locator("[name=points]")).to_have_value("2000")
    confirm(refused, 20)
    expect_inked(refused, "20 12")


def test_a_refused_entry_is_dropped_and_the_next_is_tried(refused):
    refused.tap("Drop")
    expect(refused.box(0, "chance")).to_be_empty()
    expect(refused.page.locator("#refused")).to_contain_text("Write anyway")
    refused.tap("Mend")
    expect(refused.dialog.locator("[data-confirm]")).to_contain_text("Write anyway")
    confirm(refused, 3)
    expect_inked(refused, "0 12")


def test_the_pencil_stays_when_the_pen_has_moved(offline, proxy, server, phone, game):
    grace = offline(game)
    jot(grace, 0, "fours", 3)
    Phone(server.url).take_pen_from(phone, game)
    reconnect(grace, proxy)
    grace.expect_board(role="spectator")
    for _ in range(2):
        expect(grace.page.locator("td.refused")).to_have_text("12 refused")
        expect(grace.page.locator("#refused")).to_contain_text("Fours · 12")
        expect(grace.page.locator("#mend")).to_be_hidden()
        grace.page.reload()
    grace.tap("Drop")
    expect_inked(grace, "0 0")


def test_the_entries_of_a_deleted_game_can_still_be_read(offline, proxy, phone, game):
    grace = offline(game)
    jot(grace, 0, "fours", 3)
    jot(grace, 1, "fives", 3)
    phone.post(f"{game}/delete")
    reconnect(grace, proxy)
    grace.expect_link("gone")
    panel = grace.page.locator("#refused")
    expect(panel).to_contain_text("Fours · 12")
    panel.locator("summary").click()
    expect(panel.locator("li")).to_have_text(re.compile("Fives · 15"))
    expect(panel.get_by_role("button")).to_have_text(["Drop"])


def test_an_entry_that_is_answered_at_once_is_never_in_pencil(person, phone, game):
    grace = person().become(phone)
    grace.page.clock.install()
    grace.open(game).expect_kit()
    grace.page.clock.pause_at(grace.page.evaluate("Date.now() / 1000 + 1"))
    grace.page.evaluate(
        "document.addEventListener('yams:pencil', () => "
        "window.flashed ||= Boolean(document.querySelector('.pencil')))"
    )
    grace.write(0, "fours", 3)
    assert grace.page.evaluate("window.flashed") is False


def test_play_on_reopens_a_game_that_was_ended_early(offline, proxy, phone, game):
    phone.write(game, seat=0, box="fours", choice=3)
    phone.do(game, "end")
    grace = offline(game)
    grace.tap("Play on")
    expect(grace.page.locator("#result")).to_be_hidden()
    grace.expect_board(over="false", turn=1)
    jot(grace, 1, "ones", 2)
    reconnect(grace, proxy)
    grace.expect_board(totals="12 2", over="false")
