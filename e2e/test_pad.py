"""The points sheet in a browser: its pad, and its pencil."""

from playwright.sync_api import expect

from e2e.queueing import sit_down
from e2e.test_rounds_in_pencil import confirm, heading, total

KEYS = {"-": "−", ">": "next", "<": "erase"}


def press(keeper, keys):
    """Taps the pad. `>` is Next, and `<` takes the last one off."""
    for key in keys:
        keeper.dialog.locator(f'.digits [data-pad="{KEYS.get(key, key)}"]').tap()


def score(keeper, keys):
    keeper.page.locator("#dock .button").click()
    press(keeper, keys)


def field(keeper, seat):
    return keeper.page.locator(f"#score-{seat}")


def test_an_evening_of_uno_belote_and_molkky(person, phone):
    grace, mamie = person(troubled=True), person()

    def play(*names, **rules):
        game = phone.start(*names, game="points", **rules)
        grace.become(phone).open(game).expect_kit()
        mamie.open(game)

    play("Grace", "Liam", "Chloé", preset="uno")
    score(grace, ">12+7-34<")
    expect(grace.page.locator("#sum-1")).to_have_text("= 16")
    expect(grace.dialog.locator(".current small")).to_have_text("Total 16")
    grace.confirm()
    mamie.expect_board(totals="0 16 0")
    score(grace, "")
    grace.dialog.locator("[data-confirm]").dblclick()
    expect(grace.page.locator("#all-blank")).to_be_visible()
    grace.confirm()
    grace.follow("1")
    expect(field(grace, 1)).to_have_value("12+7-3")
    grace.page.keyboard.type("500\n+4\nten\n\n")
    expect(grace.dialog.locator("#refusal")).to_contain_text("Chloé")
    expect(field(grace, 2)).to_be_focused()
    press(grace, "<<<")
    grace.confirm()
    mamie.expect_board(totals="500 20 0", over="true")

    play("Grace", "Liam", "Chloé", "Omar", preset="belote", team=[0, 1, 0, 1], target=200)
    score(grace, "100")
    expect(field(grace, 1)).to_have_value("62")
    press(grace, ">+20")
    grace.confirm()
    mamie.expect_board(totals="100 82")
    score(grace, "92+20")
    expect(field(grace, 1)).to_have_value("70")
    press(grace, "<<<<<252")
    expect(field(grace, 1)).to_have_value("")
    grace.confirm()
    mamie.expect_board(totals="352 82", over="true")

    play("Grace", "Liam", preset="molkky", target=20)
    for keys in ("12", "0"):
        score(grace, keys)
        grace.confirm()
    grace.page.locator("tr.turns").last.locator("td a").last.click()
    press(grace, "3")
    grace.tap("Write anyway")
    mamie.expect_board(totals="12 3", turn=0)
    score(grace, "9")
    expect(grace.page.locator("#preview")).to_contain_text("falls back to 10")
    press(grace, "<8")
    grace.confirm()
    mamie.expect_board(totals="20 3", over="true")


def test_twenty_players_keep_their_field_in_view_and_the_keys_still(person, phone):
    game = phone.start(*(f"Player {n}" for n in range(20)), game="points", title="Quiz")
    size = {"width": 320, "height": 568}
    grace = person(viewport=size, reduced_motion="reduce").become(phone).open(game)
    score(grace, "")
    keys = grace.dialog.locator(".digits")
    place = keys.bounding_box()
    for seat in range(1, 20):
        press(grace, ">")
        expect(field(grace, seat)).to_be_in_viewport(ratio=1)
    press(grace, "1+2")
    expect(grace.dialog.locator(".current small")).to_have_text("Total 3")
    expect(keys).to_be_in_viewport(ratio=1)
    assert keys.bounding_box() == place


def test_rounds_are_written_with_no_network(person, proxy, phone):
    game = phone.start("Grace", "Liam", game="points", preset="uno")
    phone.write(game, score=["1+2", ""])
    grace = sit_down(person, proxy.url, phone, game)
    proxy.go_down()
    grace.expect_link("offline")
    score(grace, ">12+")
    grace.dialog.locator("[data-confirm]").click()
    press(grace, "7")
    confirm(grace)
    expect(grace.page.locator("tr.pencil td")).to_have_text(["0", "19"])
    expect(heading(grace)).to_have_text("Round 3")
    grace.follow("1")
    press(grace, "+4")
    confirm(grace)
    expect(total(grace, 0)).to_contain_text("3 + 4")
    proxy.heal()
    grace.expect_board(totals="7 19")


def test_turns_are_written_with_no_network(person, proxy, phone):
    game = phone.start("Grace", "Liam", game="points", preset="scrabble")
    for seat, typed in ((0, "10+5"), (1, "8")):
        phone.write(game, seat=seat, score=typed)
    grace = sit_down(person, proxy.url, phone, game)
    proxy.go_down()
    grace.expect_link("offline")
    rows = grace.page.locator("tr.turns")

    grace.tap("Undo")
    expect(heading(grace)).to_have_text("Liam’s turn")
    score(grace, "9")
    expect(grace.dialog.locator(".hand label")).to_have_text("Liam")
    confirm(grace)
    expect(total(grace, 1)).to_contain_text("8 + 1")
    rows.last.locator("td > *").last.click()
    press(grace, "20")
    grace.tap("Write anyway")
    expect(heading(grace)).to_have_text("Grace’s turn")
    score(grace, "3")
    confirm(grace)
    rows.nth(1).locator("td > *").first.click()
    press(grace, "-3")
    confirm(grace)
    rows.first.locator("td > *").first.click()
    expect(field(grace, 0)).to_have_value("10+5")
    press(grace, "+50")
    confirm(grace)
    expect(total(grace, 0)).to_contain_text("15 + 47")

    proxy.heal()
    grace.expect_board(totals="62 29", turn=0)
    expect(grace.page.locator("td.pencil")).to_have_count(0)
