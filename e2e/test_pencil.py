"""With no network, a game of dice goes on in pencil, and is inked when it returns."""

import re

from playwright.sync_api import expect

from tests.support.games import REFERENCE, REFERENCE_ENTRIES, play


def reconnect(keeper, proxy):
    proxy.heal()
    keeper.page.evaluate("dispatchEvent(new Event('online'))")


def expect_turn(keeper, name):
    expect(keeper.board.locator("h1")).to_have_text(f"{name}’s turn")
    expect(keeper.board.locator("th.turn, .tabs .turn")).to_contain_text(name)


def expect_inked(keeper, totals):
    keeper.expect_board(totals=totals)
    expect(keeper.page.locator(".pencil, .rubbed, #pencil-note")).to_have_count(0)
    expect(keeper.page.locator("#refused")).to_be_hidden()


def test_a_game_ends_in_pencil(offline, proxy, phone, game):
    play(phone, game, REFERENCE_ENTRIES[:23])
    grace = offline(game)
    for entry, round_, name in zip(
        REFERENCE_ENTRIES[23:], (12, 13, 13), ("Liam", "Grace", "Liam"), strict=True
    ):
        expect(grace.page.locator(".round")).to_have_text(f"{round_} of 13")
        expect_turn(grace, name)
        grace.jot(**entry)
    expect(grace.board.locator("h1")).to_contain_text("The game is over")
    expect(grace.page.locator("#roll")).to_be_hidden()
    reconnect(grace, proxy)
    grace.expect_board(over="true")
    expect_inked(grace, "250 218")


def test_pencil_is_added_to_the_ink_and_can_be_changed_and_undone(offline, proxy, phone, game):
    phone.write(game, seat=0, box="sixes", choice=3)
    grace = offline(game)
    grace.jot(1, "fours", 3)
    grace.jot(0, "fives", 2)
    expect(grace.box(0, "fives")).to_have_accessible_name("Grace Fives 10 in pencil")
    expect(grace.total(0)).to_have_text("18 + 10 in pencil")
    expect(grace.board.locator(".upper td b").last).to_have_text("0 + 12 in pencil")
    expect(grace.page.locator("#pencil-note")).to_contain_text("Bonuses")
    expect(grace.page.locator("#last")).to_contain_text("Fives · 10")

    grace.jot(0, "fives", 4)
    expect(grace.total(0)).to_have_text("18 + 20 in pencil")
    grace.jot(1, "ones", 0)
    expect(grace.page.locator("td.pencil.zero")).to_have_count(1)
    grace.tap("Undo")
    expect(grace.box(1, "ones")).to_be_empty()
    expect_turn(grace, "Liam")

    grace.jot(1, "fours", 1)  # the first in the queue, which may have reached the server
    expect(grace.total(1)).to_have_text("0 + 4 in pencil")
    reconnect(grace, proxy)
    expect_inked(grace, "38 4")


def test_four_players_still_fit_a_small_phone(offline, phone):
    game = phone.start("Charlotte", "Liam", "Éléonore", "Omar")
    for seat in range(4):
        phone.write(game, seat=seat, box="chance", points=142)
    grace = offline(game, viewport={"width": 360, "height": 740})
    for seat in range(4):
        grace.jot(seat, "sixes", 4)
    expect(grace.total(3)).to_have_text("142 + 24 in pencil")
    assert grace.page.locator("#sheet").evaluate("one => one.scrollWidth <= one.clientWidth")


def test_ink_is_corrected_and_undone_in_pencil(offline, proxy, phone, game):
    phone.write(game, seat=0, box="sixes", choice=3)
    phone.write(game, seat=1, box="twos", choice=3)
    grace = offline(game)
    grace.tap("Undo")
    expect_turn(grace, "Liam")
    expect(grace.total(1)).to_have_text("6 − 6 in pencil")
    expect(grace.page.locator("#undo")).to_be_hidden()
    grace.jot(1, "twos", 4)
    grace.jot(0, "sixes", 1)
    expect(grace.total(0)).to_have_text("18 − 12 in pencil")
    expect_turn(grace, "Grace")
    reconnect(grace, proxy)
    expect_inked(grace, "6 8")


def test_a_turn_written_ahead_is_skipped_and_a_latecomer_catches_up(offline, proxy, phone, game):
    for seat in (0, 1):
        phone.write(game, seat=seat, box="ones", choice=1)
    phone.do(game, "players", name="Omar")
    grace = offline(game)
    grace.jot(0, "twos", 1)
    expect_turn(grace, "Omar")
    grace.jot(2, "ones", 1)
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
    grace.jot(0, "chance", 20)
    reconnect(grace, proxy)
    expect_inked(grace, "20")
    grace.expect_board(over="true")


def test_ordered_columns_offer_their_next_box(offline, proxy, phone):
    grace = offline(phone.start("Grace", "Liam", column_order=["down", "up"], column_times=[1, 1]))
    for seat, box in ((0, "ones"), (1, "ones"), (0, "twos")):
        expect(grace.page.locator(f"#s{seat}")).to_be_visible()
        expect(grace.page.locator(f'#s{seat} [data-column="0"]:empty')).to_have_count(1)
        grace.jot(seat, box, 2, column=0)
    expect(grace.page.locator("#c0-0 ~ b")).to_have_text("0 + 6 in pencil")
    grace.jot(1, "chance", 20, column=1)
    grace.page.locator("[data-tab]").last.click()
    expect(grace.box(1, "five_kind", 1)).to_be_visible()
    reconnect(grace, proxy)
    expect_inked(grace, "6 22")


def test_a_refused_entry_is_dropped_and_the_one_behind_it_is_mended(offline, proxy, game):
    grace = offline(game)
    grace.box(0, "chance").click()
    grace.tap("Type points")
    grace.dialog.locator("[name=points]").fill("66")
    expect(grace.dialog.locator(".error")).to_have_text("No roll makes 66 in Chance.")
    grace.dialog.locator("[name=points]").fill("2000")
    grace.submit()
    grace.jot(1, "fours", 3)
    reconnect(grace, proxy)
    expect(grace.page.locator("#refused")).to_contain_text("from 0 to 999")
    expect(grace.page.locator("#behind")).to_contain_text("Liam · Fours · 12")
    expect(grace.page.locator("#sheet .pencil")).to_have_count(0)
    expect(grace.page.locator("#notice")).to_be_empty()

    grace.tap("Mend")
    expect(grace.dialog.locator("[name=points]")).to_have_value("2000")
    grace.tap("Close")
    grace.tap("Drop")
    expect(grace.box(0, "chance")).to_be_empty()
    expect(grace.page.locator("#refused")).to_contain_text("Write anyway")
    grace.tap("Mend")
    expect(grace.dialog.locator("[data-confirm]")).to_contain_text("Write anyway")
    grace.pick("choice", 3)
    grace.submit()
    expect_inked(grace, "0 12")


def test_the_entries_of_a_deleted_game_can_still_be_read(offline, proxy, phone, game):
    grace = offline(game)
    grace.jot(0, "fours", 3)
    grace.jot(1, "fives", 3)
    phone.post(f"{game}/delete")
    reconnect(grace, proxy)
    grace.expect_link("gone")
    panel = grace.page.locator("#refused")
    expect(panel).to_contain_text("Fours · 12")
    panel.locator("summary").click()
    expect(panel.locator("li")).to_have_text(re.compile("Fives · 15"))
    expect(panel.get_by_role("button")).to_have_text(["Drop"])


def test_play_on_reopens_a_game_that_was_ended_early(offline, proxy, phone, game):
    phone.write(game, seat=0, box="fours", choice=3)
    phone.do(game, "end")
    grace = offline(game)
    grace.tap("Play on")
    expect(grace.page.locator("#result")).to_be_hidden()
    grace.expect_board(over="false", turn=1)
    grace.jot(1, "ones", 2)
    reconnect(grace, proxy)
    grace.expect_board(totals="12 2", over="false")
