"""Everyone types their own sum of a round."""

from playwright.sync_api import expect

from tests.support.phone import Phone


def test_a_round_is_typed_on_three_phones_and_one_has_no_network(person, proxy, phone, server):
    game = phone.start("Grace", "Liam", "Zoe", game="skyjo", everyone=1)
    his, hers = Phone(server.url), Phone(server.url)
    his.post(f"{game}/players/1/claim")
    hers.post(f"{game}/players/2/claim")
    grace = person().become(phone).open(game)
    liam = person(proxy.url, troubled=True).become(his).open(game)
    liam.expect_kit()
    own = liam.page.locator("#own-parts a:visible")

    # A neighbour's part shows, and leaves an open dialog as it is.
    own.click()
    liam.press("4+5")
    hers.write(game, seat=2, score=20)
    expect(liam.page.locator('#parts [data-part="2"]')).to_have_text("20")
    expect(liam.page.locator("#notice")).to_be_empty()
    expect(liam.dialog.locator("[name=score]")).to_have_value("4+5")

    proxy.go_down()
    liam.expect_link("offline")
    liam.submit()
    expect(liam.page.locator("#parts .pencil")).to_contain_text("9")
    own.click()
    expect(liam.dialog.locator("[name=score]")).to_have_value("4+5")
    liam.dialog.locator("[name=finisher]").check()
    liam.submit()

    grace.follow("Score round 1")
    expect(grace.dialog.locator("#score-2")).to_have_attribute("placeholder", "20")
    proxy.heal()
    expect(grace.dialog.locator("#score-1")).to_have_attribute("placeholder", "4+5")
    expect(grace.dialog.locator(".sent")).to_have_text("Liam")
    grace.tap("Close")
    grace.page.locator('#parts [data-part="0"] a').click()
    grace.press("7")
    grace.confirm()
    liam.expect_board(totals="7 18 20")
    expect(liam.page.locator("#parts .pencil, #undo:visible")).to_have_count(0)


def test_a_team_is_told_of_a_late_part_then_gets_the_pen_and_writes_the_round(person, proxy, phone):
    game = phone.start("Grace", "Liam", "Zoe", "Omar", game="points", team=[1, 2, 1, 2], everyone=1)
    liam = person(proxy.url, troubled=True).open(game)
    liam.page.locator("#free-1 button").click()
    liam.expect_kit()
    own = liam.page.locator("#own-parts a:visible")
    own.click()
    liam.press("12")
    proxy.go_down()
    liam.submit()
    phone.write(game, score=[1, 2])
    proxy.heal()
    expect(liam.page.locator("#notice")).to_contain_text("12")

    own.click()
    liam.press("7")
    liam.confirm()
    liam.about_the_pen("Ask for the pen")
    expect(liam.page.locator("#pen-asked")).to_be_visible()
    phone.post(f"{game}/pen/grant", request=phone.board(game).version)
    liam.follow("Score round 2")
    expect(liam.dialog.locator("#score-1")).to_have_attribute("placeholder", "7")
    liam.press("5")  # the dialog opens on the score that is missing
    liam.confirm()
    liam.expect_board(totals="6 9")


def test_the_whole_round_overwrites_no_part_and_asks_about_missing_players(person, phone):
    game = phone.start("Grace", "Liam", "Dee", game="points", everyone=1)
    phone.post(f"{game}/players/0/claim")
    phone.write(game, seat=2, score=15)
    grace = person().become(phone).open(game)
    expect(grace.page.locator("#dock .button")).to_have_text("Score for Grace")
    grace.follow("Score round 1")
    grace.press("8")
    phone.write(game, seat=2, score=5)
    expect(grace.page.locator("#score-2")).to_have_attribute("placeholder", "5")
    grace.dialog.locator("[data-confirm]").click()
    expect(grace.page.locator("#asking")).to_contain_text("Nothing is typed for Liam.")
    grace.confirm()
    grace.expect_board(totals="8 0 5")
