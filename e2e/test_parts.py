"""Everyone types their own sum of a round."""

from playwright.sync_api import expect

from e2e.loading import expect_script
from tests.support.phone import Phone


def type_part(someone, keys):
    for key in keys:
        someone.dialog.locator(f'.digits [data-pad="{key}"]').click()


def send(someone):
    someone.dialog.locator("[data-confirm]").click()
    expect(someone.dialog).to_have_count(0)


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
    type_part(liam, "4+5")
    hers.write(game, seat=2, score=20)
    expect(liam.page.locator('#parts [data-part="2"]')).to_have_text("20")
    expect(liam.page.locator("#notice")).to_be_empty()
    expect(liam.dialog.locator("[name=score]")).to_have_value("4+5")

    proxy.go_down()
    liam.expect_link("offline")
    send(liam)
    expect(liam.page.locator("#parts .pencil")).to_contain_text("9")
    own.click()
    expect(liam.dialog.locator("[name=score]")).to_have_value("4+5")
    liam.dialog.locator("[name=finisher]").check()
    send(liam)

    grace.follow("Score round 1")
    expect(grace.dialog.locator("#score-2")).to_have_value("20")
    proxy.heal()
    expect(grace.dialog.locator("#score-1")).to_have_attribute("placeholder", "4+5")
    expect(grace.page.locator("#parts")).to_have_attribute("data-finisher", "1")
    grace.tap("Close")
    grace.page.locator('#parts [data-part="0"] a').click()
    type_part(grace, "7")
    grace.confirm()
    liam.expect_board(totals="7 18 20")
    expect(liam.page.locator("#parts .pencil, #undo:visible")).to_have_count(0)


def test_a_team_drops_a_late_part_then_asks_for_the_pen_and_writes_the_round(person, proxy, phone):
    game = phone.start("Grace", "Liam", "Zoe", "Omar", game="points", team=[1, 2, 1, 2], everyone=1)
    liam = person(proxy.url, troubled=True).open(game)
    liam.page.locator("#free-1 button").click()
    liam.expect_kit()
    own = liam.page.locator("#own-parts a:visible")
    own.click()
    type_part(liam, "12")
    proxy.go_down()
    send(liam)
    phone.write(game, score=[1, 2])
    proxy.heal()
    expect(liam.page.locator("#refused button:visible")).to_have_text(["Drop"])
    liam.tap("Drop")

    own.click()
    type_part(liam, "7")
    liam.confirm()
    liam.more("Ask for the pen", "button")
    expect(liam.page.locator("#pen-asked")).to_be_visible()
    phone.post(f"{game}/pen/grant", request=phone.board(game).version)
    liam.follow("Score round 2")
    expect(liam.dialog.locator("#score-1")).to_have_value("7")
    type_part(liam, "5")
    liam.confirm()
    liam.expect_board(totals="6 9")


def test_a_page_that_failed_to_load_a_script_on_sitting_down_reloads(person, phone):
    game = phone.start("Grace", "Liam", game="points", everyone=1)
    liam = person(troubled=True, routed=True).open(game)
    liam.page.route("**/js/pencil-points.js", lambda route: route.abort(), times=1)
    with liam.page.expect_event("load"):
        with liam.page.expect_event("pageerror"):
            liam.tap("Liam")
        phone.write(game, seat=0, score=3)
    liam.errors.clear()

    expect_script(liam.page, "parts.js")
    liam.expect_kit()
    liam.follow("Score for Liam")
    type_part(liam, "7")
    liam.confirm()
    liam.expect_board(totals="3 7")


def test_a_score_typed_while_the_scripts_still_load_is_written(person, phone):
    game = phone.start("Grace", "Liam", game="skyjo", everyone=1)
    liam = person(routed=True).open(game)
    release = liam.hold("**/js/parts.js")
    with liam.page.expect_request("**/js/parts.js"):
        liam.tap("Liam")
    liam.expect_kit()

    liam.follow("Score for Liam")
    release()
    expect(liam.dialog.locator("h2")).to_have_text("Liam")
    type_part(liam, "7")
    liam.confirm()
    expect(liam.page.locator('#parts [data-part="1"]')).to_have_text("7")


def test_the_whole_round_opens_on_the_first_score_that_is_missing(person, phone):
    game = phone.start("Grace", "Liam", game="points", everyone=1)
    phone.write(game, seat=0, score=100)
    keeper = person().become(phone).open(game)
    keeper.expect_kit()
    keeper.follow("Score round 1")
    type_part(keeper, "62")
    keeper.confirm()
    keeper.expect_board(totals="100 62")


def test_the_whole_round_shows_its_parts_while_their_script_still_loads(person, phone):
    game = phone.start("Grace", "Liam", game="points", everyone=1)
    phone.write(game, seat=0, score=100)
    keeper = person(routed=True, long_timeouts=True).become(phone)
    release = keeper.hold("**/js/parts.js")
    keeper.open(game).expect_kit()

    keeper.follow("Score round 1")

    expect(keeper.page.locator("#score-0")).to_have_value("100")
    release()
