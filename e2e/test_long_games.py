"""The earlier rounds of a long game: scrolling to them, correcting them, and printing them."""

from playwright.sync_api import expect

from tests.support.games import play

ROUND = {"score": [0, 1], "finisher": 0}


def long_game(phone, count):
    game = phone.start("Grace", "Liam", game="skyjo", limit=999)
    play(phone, game, [ROUND] * count)
    return game


def expect_rounds(someone, first, last):
    expect(someone.page.locator("#sheet tbody th")).to_have_text(
        [str(n) for n in range(first, last + 1)]
    )


def row(someone, number):
    return someone.page.locator(f"#sheet tr:has(> th > :text-is('{number}'))")


def scroll_up(someone):
    someone.page.locator("#sheet").evaluate("sheet => sheet.scrollTo(0, 0)")


def test_earlier_rounds_load_stay_in_place_follow_corrections_and_print(person, phone):
    game = long_game(phone, 104)
    guest, screen, printer = person().open(game), person(), person().open(game)
    screen.become(phone).open(f"{game}/table")
    for viewer in (guest, screen):
        expect_rounds(viewer, 71, 104)
        scroll_up(viewer)
        expect_rounds(viewer, 1, 104)
        expect(row(viewer, 71)).to_be_in_viewport()
    expect(screen.page.locator("[data-said]")).to_have_count(0)
    place = row(guest, 72).bounding_box()["y"]

    phone.write(game, **ROUND)  # rounds 71 to 80 leave the board
    expect_rounds(guest, 1, 105)
    phone.write(game, round=3, score=[5, 77], finisher=0)
    for viewer in (guest, screen):
        expect(row(viewer, 3)).to_contain_text("77")
        expect_rounds(viewer, 1, 105)
    assert abs(row(guest, 72).bounding_box()["y"] - place) < 2
    phone.do(game, "entries/erase", round=1)  # and they come back
    expect(row(guest, 2)).to_contain_text("77")
    expect_rounds(guest, 1, 104)

    expect_rounds(printer, 71, 104)
    printer.page.evaluate("""addEventListener("beforeprint", () => {
        window.printed = document.querySelectorAll("#sheet tbody th").length;
    })""")
    printer.page.pdf()
    assert printer.page.evaluate("printed") == 104


def test_a_long_game_goes_on_in_pencil(offline, proxy, phone):
    game = long_game(phone, 44)
    grace = offline(game)
    grace.follow("Score round 45")
    grace.fill_round(["3", "9"], 0)
    grace.dialog.locator("[data-confirm]").click()
    expect(grace.page.locator("#recent tr.pencil th")).to_contain_text("45")
    scroll_up(grace)
    proxy.heal()
    expect_rounds(grace, 1, 45)

    grace.follow("2")
    grace.fill_round(["4", "66"], 0)
    grace.confirm()
    expect(row(grace, 2)).to_contain_text("66")
    expect(row(grace, 2)).to_be_in_viewport()
