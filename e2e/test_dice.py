"""The dialogs of a sheet of dice."""

from playwright.sync_api import expect

from tests.support.games import REFERENCE_ENTRIES, play


def test_typed_dice_are_shown_can_be_mended_and_lapse(person, phone, game):
    grace = person().become(phone).open(game)
    keyboard, tray = grace.page.keyboard, grace.page.locator("#tray")
    keyboard.type("123")
    keyboard.press("Backspace")
    expect(tray).to_have_accessible_name("1, 2")
    expect(tray).to_have_count(0)
    keyboard.type("4")
    keyboard.press("Escape")
    keyboard.type("66666")
    expect(grace.page.locator("#dice")).to_have_value("66666")
    expect(tray).to_have_count(0)


def test_on_a_slow_save_dice_opens_for_the_next_player(person, phone, game):
    grace = person(troubled=True, routed=True).become(phone).open(game)
    grace.page.route("**/entries", lambda route: route.abort())
    grace.box(0, "ones").click()
    grace.pick("choice", 1)
    grace.page.locator("[data-confirm]").click()
    expect(grace.dialog).to_have_count(0)
    grace.follow("Dice")
    grace.page.unroute("**/entries")
    expect(grace.dialog.locator(".heading p")).to_have_text("Liam")
    expect(grace.dialog.locator(".warning")).to_have_count(0)


def test_a_further_yacht_from_the_yacht_box_survives_a_change_of_its_tick(person, phone):
    game = phone.start("Grace", preset="kniffel", first_roll=5)
    phone.write(game, seat=0, box="five_kind", choice=1)
    grace = person().become(phone).open(game)
    grace.box(0, "five_kind").click()
    grace.follow("five 4s")
    grace.pick("place", "0.large_straight")
    grace.dialog.get_by_label("On the first roll").check()
    grace.confirm()
    grace.expect_board(totals=145)

    grace.box(0, "large_straight").click()
    expect(grace.dialog.get_by_label("On the first roll")).to_be_checked()
    grace.dialog.get_by_label("On the first roll").uncheck()
    expect(grace.page.locator("#preview")).to_contain_text("First roll −5")
    grace.confirm()
    grace.expect_board(totals=140)


def test_typed_points_replace_a_pick_and_wrong_ones_are_kept(person, phone):
    game = phone.start("Grace")
    grace = person(troubled=True).become(phone).open(game)
    grace.box(0, "full_house").click()
    grace.pick("choice", 1)
    grace.tap("Type points")
    grace.page.keyboard.type("1000")
    grace.page.keyboard.press("Enter")
    expect(grace.dialog.locator("#refusal")).to_contain_text("0 to 999")
    expect(grace.dialog.get_by_label("Points", exact=True)).to_have_value("1000")
    grace.dialog.get_by_label("Points", exact=True).fill("28")
    expect(grace.page.locator("[data-confirm]")).to_have_text("Write 28 for Grace")
    grace.confirm()
    grace.expect_board(totals="28")


def test_a_double_tap_writes_once_and_undoes_once(person, phone, game):
    play(phone, game, REFERENCE_ENTRIES[:4])
    grace = person().become(phone).open(game)
    grace.box(0, "threes").click()
    grace.pick("choice", 3)
    grace.page.locator("[data-confirm]").dblclick()
    grace.expect_board(version=5)
    grace.page.locator("#undo button").dblclick()
    grace.expect_board(version=6)
    grace.write(0, "chance", 5)
    assert phone.board(game).totals == [3 + 6 + 5, 2 + 4]


def test_tapped_dice_are_mended_and_follow_the_joker_rule(person, phone):
    game = phone.start("Grace", preset="american")
    phone.write(game, seat=0, box="five_kind", choice=1)
    grace = person().become(phone).open(game)
    grace.follow("Dice")
    for face in "44441":
        grace.tap(face)
    grace.pick("place", "0.full_house")
    expect(grace.page.locator("#preview")).to_contain_text("crossed out")
    grace.tap("Take the last one off")
    grace.tap("4")
    expect(grace.dialog).to_contain_text("Joker rule")
    grace.pick("place", "0.fours")
    expect(grace.page.locator("#preview")).to_contain_text("Another Yacht +100 · Total 50 → 170")
    grace.confirm()
    grace.expect_board(totals=170)


def test_a_sheet_of_columns_shows_one_player_at_a_time(person, phone):
    game = phone.start("Grace", "Liam", preset="columns")
    grace = person(viewport={"width": 360, "height": 740}).become(phone).open(game)
    grace.write(0, "ones", 5, column=0)
    expect(grace.page.locator("#s1")).to_be_visible()
    expect(grace.page.locator("#s0")).to_be_hidden()
    expect(grace.board.locator("h1")).to_be_focused()
    assert grace.page.locator(".panes").evaluate("p => p.scrollWidth <= p.clientWidth")
    grace.follow("Grace 5 In the lead")
    expect(grace.page.locator("#s0")).to_be_visible()
