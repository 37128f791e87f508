"""A sheet by categories, filled by row and by player, with and without a network."""

from playwright.sync_api import expect


def cell(someone, name):
    return someone.page.locator(f'[data-cell="{name}"]')


def test_a_sheet_is_filled_both_ways_and_its_totals_are_revealed(phone, person, sit_down, proxy):
    game = phone.start("Grace", "Liam", game="points", title="Nests")
    keeper, viewer = sit_down(game), person().open(game)
    keeper.more("Rules")
    keeper.dialog.locator("textarea").fill("Birds\n{title}\nFood")
    keeper.pick("hide_totals", 1)
    with keeper.page.expect_navigation():
        keeper.tap("Save the rules")
    keeper.expect_link("live")
    keeper.expect_kit()

    keeper.follow("Count: Birds")
    keeper.press("12+3>8")
    keeper.confirm()
    expect(viewer.page.locator("tbody tr").first).to_have_text("Birds158")
    expect(viewer.total(0)).to_have_text("?")

    proxy.go_down()
    keeper.expect_link("offline")
    keeper.follow("Fill in Liam")
    expect(keeper.dialog.locator("label")).to_have_text(["Birds", "{title}", "Food"])
    keeper.press("5>6")
    keeper.submit()
    expect(cell(keeper, "3.1")).to_have_text("Liam 6 in pencil")
    cell(keeper, "2.1").click()
    expect(keeper.dialog.locator("#score-1")).to_have_value("5")
    keeper.press("7")
    keeper.submit()
    expect(cell(keeper, "2.0")).not_to_contain_text("in pencil")
    keeper.page.locator("#write").click()
    keeper.press("1")
    keeper.submit()
    keeper.follow("Count: Food")
    keeper.press("2")
    keeper.submit()
    expect(keeper.board.locator("h1")).to_contain_text("The game is over")

    proxy.heal()
    viewer.expect_board(over="true", totals="18 21")
    expect(keeper.page.locator("#sheet .pencil")).to_have_count(0)


def test_flip_7_doubles_the_cards_before_its_bonuses(phone, sit_down):
    keeper = sit_down(phone.start("Grace", "Liam", game="points", preset="flip7"))
    keeper.page.locator("#write").click()
    for key in ("Cards", "12", "5", "×2", "+4", "+15"):
        keeper.tap(key)
    keeper.confirm()
    keeper.expect_board(totals="53 0")
