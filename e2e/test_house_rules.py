from playwright.sync_api import expect

from yams.rules import PRESETS

BEST_ROLLS = {
    **{box: str(face) * 5 for face, box in enumerate(PRESETS["french"].rules.boxes[:6], 1)},
    **dict.fromkeys(("three_kind", "four_kind", "five_kind", "chance"), "66666"),
    "full_house": "66655",
    "small_straight": "12346",
    "large_straight": "23456",
}


def choose(person, preset):
    person.page.goto("/")
    person.page.get_by_text("Rules: French").click()
    person.page.get_by_role("radio", name=preset).check()
    expect(person.page.locator("#rules > summary")).to_contain_text(preset)


def tap_dice(person, dice):
    person.follow("Dice")
    for face in dice:
        person.tap(face)
    expect(person.dialog.locator(".boxes")).to_be_visible()


def offered(person):
    return [radio.get_attribute("value") for radio in person.dialog.locator("[name=place]").all()]


def roll(person, dice, place):
    """As on a keyboard."""
    person.page.keyboard.type(dice)
    person.pick("place", place)
    person.confirm()


def test_an_american_game_with_its_joker(person):
    grace, mamie = person(), person()
    choose(grace, "American")
    mamie.open(grace.start("Grace"))

    tap_dice(grace, "44444")
    assert offered(grace)[0] == "0.five_kind"
    grace.pick("place", "0.five_kind")
    grace.confirm()

    tap_dice(grace, "44444")
    expect(grace.dialog).to_contain_text("Joker rule")
    assert offered(grace) == ["0.fours"]
    grace.pick("place", "0.fours")
    expect(grace.page.locator("#preview")).to_contain_text("Another Yacht +100 · Total 50 → 170")
    grace.confirm()

    grace.box(0, "large_straight").click()
    grace.dialog.get_by_text("Five alike again?").click()
    grace.pick("choice", "alike-4")
    grace.confirm()
    mamie.expect_board(totals=310)

    tap_dice(grace, "55521")
    grace.pick("place", "0.full_house")
    expect(grace.page.locator("#preview")).to_contain_text("crossed out")
    grace.tap("Take the last one off")
    grace.tap("2")
    grace.pick("place", "0.full_house")
    expect(grace.page.locator("#preview")).to_contain_text("Full house: 25")
    grace.confirm()

    mamie.board.locator("thead a").click()
    expect(mamie.dialog).to_contain_text("The bonus takes 43 more points")
    mamie.tap("Close")
    for box in PRESETS["american"].rules.boxes:
        if box not in ("fours", "five_kind", "large_straight", "full_house"):
            roll(grace, "12346", f"0.{box}")
    mamie.expect_board(totals=335 + 1 + 2 + 3 + 6 + 30 + 16, over="true")


def test_a_columns_game_by_tapping_dice(person):
    grace, mamie = person(viewport={"width": 360, "height": 740}), person()
    choose(grace, "Four columns")
    mamie.open(grace.start("Grace", "Liam"))

    tap_dice(grace, "11111")
    assert {place for place in offered(grace) if place[0] in "01"} == {"0.ones", "1.chance"}
    grace.pick("place", "0.ones")
    grace.confirm()
    expect(mamie.page.locator("#s1")).to_be_visible()
    expect(mamie.page.locator("#s0")).to_be_hidden()
    expect(grace.box(1, "twos", 0)).to_have_count(0)
    assert grace.page.locator(".panes").evaluate("p => p.scrollWidth <= p.clientWidth")
    mamie.follow("Grace 5")
    expect(mamie.page.locator("#s0")).to_be_visible()

    grace.more("Players")
    grace.follow("Liam")
    grace.tap("Liam leaves the game")
    grace.expect_board(turn=0)
    boxes = PRESETS["columns"].rules.boxes
    for column, order in enumerate((boxes[1:], boxes[::-1], boxes, boxes)):
        for box in order:
            roll(grace, BEST_ROLLS[box], f"{column}.{box}")
    mamie.expect_board(totals="1428 0", over="true")


def test_house_rules_change_until_the_first_entry(person):
    grace, mamie = person(), person()
    mamie.open(grace.start("Grace"))
    grace.more("Rules")
    grace.dialog.get_by_text("House rules", exact=True).click()
    grace.dialog.get_by_label("Full house", exact=True).fill("30")
    grace.dialog.get_by_label("First-roll bonus").fill("5")
    grace.tap("Save the rules")
    expect(mamie.page.get_by_role("rowheader", name="Full house")).to_have_text("Full house 30")

    grace.box(0, "full_house").click()
    grace.pick("choice", 1)
    grace.dialog.get_by_label("On the first roll").check()
    expect(grace.page.locator("#preview")).to_contain_text("30 + 5 = 35")
    grace.confirm()
    mamie.expect_board(totals=35)
    grace.more("Rules")
    expect(grace.dialog).to_contain_text("with house rules")
    expect(grace.dialog.locator("form")).to_have_count(0)
