"""Putting a box right, and five alike, in the dialogs of the server and of the kit."""

from playwright.sync_api import expect

from e2e.test_pencil import expect_inked, reconnect


def american(phone, *names, **choices):
    game = phone.start(*names, preset="american")
    for box, choice in choices.items():
        phone.write(game, seat=0, box=box, choice=choice, anyway=1)
    return game


def erase(keeper, box):
    keeper.box(0, box).click()
    keeper.tap("Erase this box")
    expect(keeper.dialog).to_have_count(0)
    expect(keeper.box(0, box)).to_be_empty()


def start_moving(keeper, box):
    keeper.box(0, box).click()
    keeper.follow("Move to another box")


def test_a_box_is_given_its_dice_and_then_moved(sit_down, phone):
    grace = sit_down(american(phone, "Grace", "Liam", ones=1, twos=2))
    grace.box(0, "ones").click()
    grace.follow("Tap the dice")
    expect(grace.dialog.locator("#dice")).to_be_focused()
    grace.page.keyboard.type("11555")
    expect(grace.dialog.locator("[value='0.ones']:checked")).to_have_count(1)
    grace.confirm()
    grace.expect_board(totals="6 0")
    start_moving(grace, "ones")
    grace.pick("place", "0.full_house")
    grace.confirm()
    grace.expect_board(totals="29 0")
    start_moving(grace, "twos")
    grace.follow("Threes")
    grace.pick("choice", 2)
    grace.confirm()
    grace.expect_board(totals="31 0")
    grace.tap("Undo")
    grace.expect_board(totals="29 0")


def test_an_erased_box_may_be_a_new_roll(sit_down, phone):
    grace = sit_down(american(phone, "Grace", fours=2, five_kind=1))
    erase(grace, "fours")
    grace.write(0, "ones", 1)
    grace.box(0, "fours").click()
    grace.pick("choice", 5)
    expect(grace.dialog.locator("#preview")).to_contain_text("51 → 71")
    grace.pick("afresh", 1)
    expect(grace.dialog.locator("#preview")).to_contain_text("51 → 171")
    grace.confirm()
    grace.expect_board(totals="171")


def test_the_dialog_asks_about_a_pick_that_may_be_five_alike(sit_down, phone):
    grace = sit_down(american(phone, "Grace", five_kind=1, fives=3))
    grace.box(0, "four_kind").click()
    grace.pick("choice", 30)
    expect(grace.dialog.locator("#preview")).to_contain_text("go in Sixes")
    expect(grace.dialog.locator("[data-confirm]")).to_be_disabled()
    grace.pick("choice", 24)
    expect(grace.dialog.locator(".doubt")).to_have_count(0)
    grace.pick("choice", 25)
    grace.tap("five 5s")
    grace.confirm()
    grace.expect_board(totals="190")


def test_five_alike_are_not_missed_in_pencil(offline, proxy, phone):
    grace = offline(american(phone, "Grace"))
    grace.jot(0, "five_kind", 1)
    grace.box(0, "four_kind").click()
    grace.pick("choice", 30)
    expect(grace.dialog.locator("#preview")).to_contain_text("go in Sixes")
    expect(grace.dialog.locator("[data-confirm]")).to_be_disabled()
    grace.pick("choice", 25)
    expect(grace.dialog.locator("#preview")).to_contain_text("They go in Fives")
    grace.tap("Close")
    grace.jot(0, "sixes", 1)
    grace.jot(0, "fives", 1)
    grace.jot(0, "four_kind", 30)
    grace.box(0, "chance").click()
    grace.pick("choice", 25)
    grace.tap("five 5s")
    expect(grace.dialog.locator("#preview")).to_contain_text("Another Yacht +100")
    grace.submit()
    reconnect(grace, proxy)
    expect_inked(grace, "316")


def test_boxes_are_erased_and_moved_in_pencil(offline, proxy, phone):
    grace = offline(american(phone, "Grace", "Liam", five_kind=1, fours=5))
    erase(grace, "five_kind")
    grace.box(0, "five_kind").click()
    grace.pick("choice", 1)
    expect(grace.dialog.locator("[data-confirm]")).to_have_text("Write 50 for Grace")
    grace.submit()
    grace.jot(0, "ones", 2)
    grace.jot(0, "twos", 2)
    erase(grace, "twos")
    start_moving(grace, "ones")
    grace.follow("Threes")
    grace.pick("choice", 2)
    grace.submit()
    expect(grace.box(0, "ones")).to_be_empty()
    grace.jot(0, "threes", 3)
    expect(grace.total(0)).to_have_text("170 + 9 in pencil")
    reconnect(grace, proxy)
    expect_inked(grace, "179 0")


def test_a_pencilled_undo_takes_back_a_move(offline, proxy, phone):
    game = american(phone, "Grace", ones=2)
    phone.write(game, seat=0, box="threes", choice=2, moved_from="0.ones")
    grace = offline(game)
    grace.tap("Undo")
    expect(grace.box(0, "threes")).to_be_empty()
    expect(grace.box(0, "ones")).to_contain_text("2")
    reconnect(grace, proxy)
    expect_inked(grace, "2")


def test_a_pencilled_undo_of_a_change_of_name_leaves_the_game_over(offline, phone):
    game = american(phone, "Grace", ones=2)
    phone.do(game, "end")
    phone.do(game, "players/0", name="Gracie")
    grace = offline(game)
    grace.tap("Undo")
    expect(grace.board.locator("> h1")).to_contain_text("The game is over")
