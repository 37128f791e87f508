"""The earlier rounds of a long game: reading them, correcting them, and printing them."""

from playwright.sync_api import expect

from tests.support.games import play

ROUND = {"score": [0, 1], "finisher": 0}


def long_game(phone, count):
    game = phone.start("Grace", "Liam", game="skyjo", limit=999)
    play(phone, game, [ROUND] * count)
    return game


def expect_rounds(someone, within, first, last):
    numbers = [str(n) for n in range(first, last + 1)]
    expect(someone.page.locator(f"{within} tbody th[scope]")).to_have_text(numbers)


def earlier_row(someone, number):
    return someone.page.locator(f"#earlier tr:has(> th > :text-is('{number}'))")


def test_open_earlier_rounds_stay_in_place_and_follow_the_game(person, phone):
    game = long_game(phone, 64)
    guest = person().open(game)
    expect_rounds(guest, "#sheet", 31, 64)
    guest.follow("Earlier: 1 to 30")
    expect_rounds(guest, "#earlier", 1, 30)
    earlier_row(guest, 25).scroll_into_view_if_needed()
    place = earlier_row(guest, 25).bounding_box()["y"]

    phone.write(game, **ROUND)  # rounds 31 to 40 leave the board
    expect_rounds(guest, "#earlier", 1, 40)
    phone.write(game, round=3, score=[5, 77], finisher=0)
    expect(earlier_row(guest, 3)).to_contain_text("77")
    assert abs(earlier_row(guest, 25).bounding_box()["y"] - place) < 2
    phone.do(game, "entries/erase", round=1)  # and they come back
    expect(earlier_row(guest, 2)).to_contain_text("77")
    expect_rounds(guest, "#earlier", 1, 30)


def test_a_print_has_every_round(person, phone):
    guest = person().open(long_game(phone, 35))
    guest.follow("More")
    guest.dialog.get_by_text("Print or save").click()
    guest.follow("Print")
    expect_rounds(guest, "#sheet", 1, 35)
    guest.page.wait_for_load_state()
    guest.page.evaluate("addEventListener('beforeprint', () => (document.title = 'printing'))")
    guest.tap("Print")
    expect(guest.page).to_have_title("printing")


def test_a_long_game_goes_on_in_pencil_and_an_earlier_round_is_corrected(sit_down, proxy, phone):
    game = long_game(phone, 44)
    grace = sit_down(game)
    grace.follow("Earlier: 1 to 10")
    expect_rounds(grace, "#earlier", 1, 10)
    proxy.go_down()
    grace.expect_link("offline")
    grace.follow("2")  # the kit must not open a new round in its place
    expect(grace.page.locator("#notice")).to_contain_text("No connection")
    expect(grace.dialog).to_have_count(0)

    grace.follow("Score round 45")
    grace.fill_round(["3", "9"], 0)
    grace.submit()
    expect(grace.page.locator("#recent tr.pencil")).to_contain_text("Grace 3, Liam 9")
    proxy.heal()
    expect_rounds(grace, "#sheet", 21, 45)

    grace.follow("Earlier: 1 to 20")
    expect_rounds(grace, "#earlier", 1, 20)
    grace.follow("2")
    grace.fill_round(["4", "66"], 0)
    grace.confirm()
    grace.follow("Earlier: 1 to 20")
    expect(earlier_row(grace, 2)).to_contain_text("66")
