from playwright.sync_api import expect


def test_typed_dice_are_shown_can_be_mended_and_lapse(person, phone, game):
    grace = person().become(phone)
    grace.page.clock.install()
    grace.open(game)
    keyboard, tray = grace.page.keyboard, grace.page.locator("#tray")
    keyboard.type("123")
    keyboard.press("Backspace")
    expect(tray).to_have_accessible_name("1, 2")
    expect(tray).to_be_in_viewport(ratio=1)
    sheet, dice, dock = (grace.page.locator(s).bounding_box() for s in ("#sheet", "#tray", "#dock"))
    assert sheet["y"] + sheet["height"] <= dice["y"] <= dock["y"] - dice["height"]
    grace.page.clock.fast_forward(5000)
    expect(tray).to_have_count(0)
    keyboard.type("4")
    keyboard.press("Escape")
    keyboard.type("66666")
    expect(grace.page.locator("#dice")).to_have_value("66666")
    expect(tray).to_have_count(0)


def test_a_spectator_gets_no_tray(person, game):
    mamie = person().open(game)
    mamie.page.keyboard.type("12")
    assert mamie.page.locator("#tray").count() == 0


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


def test_a_box_tapped_before_the_last_script_has_come_opens_that_box(person, phone, game):
    grace = person(routed=True).become(phone)
    release = grace.hold("**/dice.js")
    grace.page.goto(game, wait_until="commit")
    expect(grace.page.locator("#sheet")).to_have_attribute("data-htmx-powered", "true")

    grace.box(0, "fives").click()

    expect(grace.dialog.locator("h2")).to_have_text("Fives")
    release()
    grace.expect_link("live")
