"""The pen moves between phones, and each of them is told."""

from playwright.sync_api import expect


def hand_over(giver, taker):
    giver.more("Hand over the pen", "button")
    taker.page.goto(giver.dialog.locator("input[readonly]").input_value())
    taker.tap("Take the pen")
    taker.expect_link("live")
    expect(giver.dialog).to_have_count(0)


def back_button(person):
    return person.page.get_by_role("button", name="Take the pen back")


def notice(person):
    return person.page.get_by_text("You no longer have the pen")


def test_everyone_sees_the_pen_move_and_an_earlier_holder_takes_it_back(person):
    grace, liam, chloe, mamie = person(), person(), person(), person()
    mamie.open(grace.start("Grace", "Liam"))
    hand_over(grace, liam)
    expect(mamie.page.locator("#pen-moved")).to_be_in_viewport()
    expect(mamie.page.locator("#news")).to_have_text("The pen has moved to another phone.")
    hand_over(liam, chloe)
    chloe.write(0, "ones", 3)
    expect(mamie.page.locator("#pen-moved")).to_have_count(0)
    expect(notice(liam)).to_be_in_viewport()

    back_button(liam).click()
    liam.expect_board(role="scorekeeper")
    expect(notice(liam)).to_be_hidden()
    expect(notice(chloe)).to_be_in_viewport()

    hand_over(liam, chloe)
    expect(back_button(liam)).to_be_visible()
    back_button(grace).click()
    expect(notice(chloe)).to_be_in_viewport()
    for other in (liam, chloe, mamie):
        expect(back_button(other)).to_have_count(0)
    expect(notice(mamie)).to_be_hidden()


def test_a_phone_that_was_away_is_told_until_it_dismisses_the_notice(person, phone, game):
    liam = person()
    liam.page.goto(phone.post(f"{game}/pen/link").link("pen"))
    liam.tap("Take the pen")
    liam.expect_link("live")
    liam.page.goto("/")
    phone.post(f"{game}/pen/back")
    phone.write(game, seat=0, box="ones", choice=3)

    expect(notice(liam.open(game))).to_be_in_viewport()
    liam.tap("OK")
    expect(notice(liam)).to_be_hidden()
    expect(notice(liam.open(game))).to_be_hidden()


def test_a_deleted_game_no_longer_says_who_keeps_the_score(person, phone, game):
    grace = person(troubled=True).become(phone).open(game)
    hand_over(grace, person(troubled=True))
    expect(notice(grace)).to_be_visible()

    phone.post(f"{game}/delete")

    grace.expect_link("gone")
    expect(notice(grace)).to_be_hidden()


def test_a_viewer_asks_for_the_pen_and_one_tap_gives_it(person, phone, game):
    grace, liam = person().become(phone).open(game), person().open(game)
    grace.box(0, "ones").click()
    liam.more("Ask for the pen")
    liam.tap("Liam")
    expect(liam.page.locator("#pen-asked")).to_be_in_viewport()
    request = grace.page.get_by_text("Liam asks for the pen.")
    expect(request).to_be_visible()
    grace.pick("choice", 3)
    grace.confirm()
    expect(request).to_be_in_viewport()

    grace.tap("Give it")
    liam.expect_board(role="scorekeeper")
    expect(liam.page.locator("#pen-asked")).to_have_count(0)
    expect(request).to_have_count(0)
    liam.write(1, "ones", 2)
