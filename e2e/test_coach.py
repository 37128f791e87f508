"""Advice and chances follow the sheet, and are never shown for an older one."""

import pytest
from playwright.sync_api import expect

from e2e.checks import Display
from tests.support.solved import stock
from yams.rules import Rules


@pytest.fixture
def game(phone, server):
    stock(server.data, Rules())
    return phone.start("Grace", "Liam", coach=1)


def test_a_spectator_asks_through_an_outage_and_follows_the_screen(person, phone, game):
    mamie = person(troubled=True, routed=True).open(game)
    answer, best = mamie.page.locator("#advice"), mamie.page.locator(".best")
    mamie.follow("Ask the coach")
    expect(answer).to_contain_text("about 237")
    for face in "55521":
        mamie.tap(face)
    expect(answer).to_contain_text("how many rolls")
    mamie.pick("rolls_left", 2)
    expect(best).to_have_attribute("data-option", "keep:555")

    mamie.page.route("**/coach?*", lambda route: route.abort())
    mamie.pick("rolls_left", 0)
    expect(answer).to_contain_text("needs a connection")
    thinking = '<div id="answer"><p id="thinking">Thinking</p></div>'
    mamie.page.route(
        "**/coach?*", lambda route: route.fulfill(status=202, headers={"Yams": "1"}, body=thinking)
    )
    expect(answer).to_have_text("Thinking")
    mamie.page.unroute("**/coach?*")
    expect(best).to_have_attribute("data-option", "box:fives")

    phone.write(game, seat=0, box="fives", choice=3)
    expect(mamie.dialog).to_have_count(0)
    phone.do(game, "roll", seat=1)
    mamie.follow("Ask the coach")
    expect(answer).to_contain_text("Liam · Roll 1 of 3")
    phone.do(game, "roll", seat=1)
    expect(answer).to_contain_text("Roll 2 of 3")
    phone.do(game, "coach", coach=0)
    expect(answer).to_contain_text("The coach is off")


def test_the_scorekeeper_writes_the_advice_and_gets_none_over_pencil(person, phone, game):
    grace = person(troubled=True, routed=True).become(phone).open(game)
    grace.expect_kit()
    grace.page.keyboard.type("55521")
    grace.page.locator("#ask-about").click()
    grace.pick("rolls_left", 0)
    grace.follow("Pick this box")
    grace.page.route("**/entries", lambda route: route.abort())
    grace.page.locator("[data-confirm]").click()
    expect(grace.dialog).to_have_count(0)
    grace.follow("Ask the coach")
    expect(grace.page.locator("#advice")).to_contain_text("in pencil")
    grace.page.unroute("**/entries")
    grace.expect_board(totals="15 0")
    expect(grace.page.locator("#advice")).to_contain_text("Liam can expect")


def test_the_coach_follows_three_rolls_and_writes_no_unearned_bonus(person, phone, server):
    stock(server.data, Rules(first_roll=10))
    game = phone.start("Grace", "Liam", coach=1, first_roll=10)
    grace = person().become(phone).open(game)
    grace.expect_kit()
    dice, best = grace.dialog.locator("[name=dice]"), grace.dialog.locator(".best")
    rolls_left = grace.dialog.locator("[name=rolls_left]:checked")
    straight = grace.dialog.locator(".pick:has([value='0.large_straight']) > b:visible")

    grace.page.keyboard.type("23456")
    expect(straight).to_have_text("40")
    grace.dialog.locator("[name=first]").check()
    expect(straight).to_have_text("50")
    grace.follow("Ask the coach")
    expect(best).to_contain_text("for 50 points")
    grace.follow("See the boxes")
    expect(straight).to_have_text("50")
    grace.follow("Ask the coach")

    # The 6 was a slip, and correcting it uses up no roll.
    grace.dialog.locator("#question").get_by_label("Change die 5").click()
    grace.tap("2")
    grace.tap("No, a correction · 2 rolls left")
    expect(best).to_have_attribute("data-option", "keep:2345")
    expect(rolls_left).to_have_value("2")

    grace.tap("Next roll")
    expect(dice).to_have_value("2345")
    grace.tap("3")
    expect(best).to_have_attribute("data-option", "keep:2345")
    expect(rolls_left).to_have_value("1")
    grace.tap("Close")
    grace.follow("Ask the coach")
    expect(dice).to_have_value("23453")
    grace.follow("See the boxes")
    grace.follow("Ask the coach")
    expect(rolls_left).to_have_value("1")

    # The last roll is tapped over the old dice, and the coach asks before it advises.
    grace.tap("Take the last one off")
    grace.tap("6")
    grace.tap("Yes, a new roll · no roll left")
    expect(best).to_contain_text("for 40 points")
    expect(rolls_left).to_have_value("0")
    grace.follow("Pick this box")
    expect(straight).to_have_text("40")
    grace.confirm()
    grace.expect_board(totals="40 0")
    grace.follow("Ask the coach")
    expect(grace.page.locator("#advice")).to_contain_text("Liam can expect")


def test_advice_that_arrives_after_a_newer_entry_is_asked_for_again(person, phone, game):
    mamie, late = person(routed=True).open(game), []
    mamie.page.route("**/coach?*", lambda route: late.append((route, route.fetch())), times=1)
    mamie.follow("Ask the coach")
    route, answer = mamie.take_first(late)
    phone.write(game, seat=0, box="ones", choice=0)
    mamie.expect_board(turn="1")
    route.fulfill(response=answer)
    expect(mamie.page.locator("#advice")).to_contain_text("Liam can expect")


def test_the_coach_sees_dice_land_and_its_keep_is_held_in_one_tap(person, phone, game):
    grace = person().become(phone).open(game)
    grace.follow("Ask the coach")
    expect(grace.page.locator("#advice")).to_contain_text("about 237")
    phone.do(game, "roll", seat=0)
    expect(grace.page.locator("#advice")).to_contain_text("Roll 1 of 3")
    grace.page.keyboard.press("Escape")
    # The server draws the dice, and the best choice for some is a box.
    while not (button := phone.get(f"{game}/coach?screen=1").soup.select_one("#hold-advice")):
        phone.do(game, "roll/clear", seat=0)
        phone.do(game, "roll", seat=0)
    grace.expect_board(version=phone.board(game).version)
    grace.page.keyboard.type("123456")
    grace.follow("Ask the coach")
    grace.tap("Hold these dice")
    held = grace.page.locator("#lying input:checked")
    faces = held.evaluate_all("holds => holds.map((hold) => hold.dataset.face)")
    assert "".join(sorted(faces)) == button["value"]
    expect(grace.page.locator("#throw")).to_be_focused()


def test_chances_follow_the_board_and_move_nothing(person, phone, game):
    screen = person(routed=True)
    release = screen.hold("**/chances?*")
    cells = screen.open(f"{game}/table").page.locator(".chances td")
    expect(cells).to_have_text("…")
    box = screen.page.locator("#sheet td.turn").first
    before = box.bounding_box()
    release()
    expect(cells).to_have_text(["50% ≈ 237"] * 2)
    assert box.bounding_box() == before
    screen.page.unroute("**/chances?*")
    phone.write(game, seat=0, box="five_kind", choice=1)
    expect(cells.first).to_contain_text("≈ 269")


def test_no_outdated_chances_stay_on_show(person, phone, game):
    grace = person(troubled=True, routed=True).become(phone).open(game)
    grace.expect_kit()
    figure = grace.page.locator(".chances td small").first
    expect(figure).to_have_text("≈ 237")
    grace.page.route("**/entries", lambda route: route.abort())
    grace.box(0, "five_kind").click()
    grace.pick("choice", 1)
    grace.page.locator("[data-confirm]").click()
    expect(figure).to_have_css("color", "rgba(0, 0, 0, 0)")
    grace.page.unroute("**/entries")
    grace.page.locator(".chances a").click()
    expect(figure).to_have_text("≈ 269")
    expect(figure).not_to_have_css("color", "rgba(0, 0, 0, 0)")

    totals = grace.dialog.locator(".odds tbody td:last-child")
    expect(totals).to_have_text(["269", "237"])
    phone.write(game, seat=1, box="five_kind", choice=1)
    expect(totals).to_have_text(["269", "269"])
    phone.do(game, "coach", coach=0)
    expect(grace.dialog).to_have_count(0)


# How many rows of boxes a finger finds, at their top and at their foot.
WHOLE_ROWS = """() => [...document.querySelectorAll("#sheet tbody tr")].filter((row) => {
  const { left, top, bottom } = row.getBoundingClientRect();
  return [top + 2, bottom - 2].every((y) => row.contains(document.elementFromPoint(left + 20, y)));
}).length"""


@pytest.mark.parametrize("display", [Display(568, 320), Display(740, 360)], ids=str)
def test_a_phone_on_its_side_keeps_room_for_the_boxes(person, phone, game, display):
    phone.write(game, seat=0, box="ones", choice=1)
    grace = person().become(phone)
    display.show(grace.page)
    page = grace.open(game).page
    expect(page.locator(".chances td")).to_have_count(2)
    assert page.evaluate(WHOLE_ROWS) >= 2
    page.locator("#sheet").evaluate("(sheet) => (sheet.scrollTop = 88)")
    assert page.evaluate(WHOLE_ROWS) >= 3
    expect(page.locator("#p0")).to_be_in_viewport(ratio=1)
    expect(page.locator("#ask-coach")).to_be_in_viewport(ratio=1)

    phone.do(game, "roll", seat=1)
    expect(page.locator("#dice-tray")).to_be_visible()
    assert page.evaluate(WHOLE_ROWS) >= 1
