"""Nothing moves under the thumb, nothing is covered, and a refusal is in view."""

import pytest
from playwright.sync_api import expect

from e2e.checks import Display
from e2e.tour.steps import close_dialog, open_dialog
from tests.support.games import play
from tests.support.server import wait_until

NAMES = ("Christophe", "Alexandre", "Alexandra", "Maximilien", "Inès", "Paul", "Omar", "Liam")
SMALL, TALL, LARGE_TEXT = Display(320, 568), Display(390, 844), Display(390, 844, 200)

# Whether a finger finds the element at its top and at its foot.
UNCOVERED = """(element) => {
  const { left, width, top, bottom } = element.getBoundingClientRect();
  const found = (y) => element.contains(document.elementFromPoint(left + width / 2, y));
  return found(top + 2) && found(bottom - 2);
}"""

LINES_OF_NAME = """({ firstChild: text }) => {
  const name = new Range();
  name.setStart(text, text.data.indexOf("Jean"));
  name.setEnd(text, text.length);
  return new Set([...name.getClientRects()].map(({ top }) => top)).size;
}"""

# iOS shrinks the visual viewport for its keyboard, and leaves the page as it is.
KEYBOARD = """([height, offsetTop]) => {
  for (const [name, value] of Object.entries({ height, offsetTop })) {
    Object.defineProperty(visualViewport, name, { value, configurable: true });
  }
  visualViewport.dispatchEvent(new Event("resize"));
}"""


@pytest.fixture
def keeper(person, phone, game):
    """`game` gives the phone its cookie."""
    return person(troubled=True, locale="fr-FR", reduced_motion="reduce").become(phone)


def expect_uncovered(part):
    wait_until(lambda: part.evaluate(UNCOVERED))


def tap_and_stay(keeper, selector):
    """Taps a control, which must be where it was once the server has answered."""
    control = keeper.dialog.locator(selector).first
    control.evaluate("(one) => one.scrollIntoView({ block: 'nearest' })")
    before = control.bounding_box()
    keeper.page.mouse.click(before["x"] + before["width"] / 2, before["y"] + before["height"] / 2)
    expect(keeper.dialog.locator(".htmx-request")).to_have_count(0)
    assert control.bounding_box() == pytest.approx(before, abs=1), selector


def test_eight_at_skyjo_keep_their_keys_still_and_see_the_refusal(keeper, phone):
    page = keeper.open(phone.start(*NAMES, game="skyjo")).page
    for size in (SMALL, LARGE_TEXT, Display(390, 1100)):
        size.show(page)
        open_dialog(keeper, "#dock .button", ".hand")
        expect_uncovered(page.locator("#score-0"))
        page.keyboard.type("9\n" * len(NAMES))
        keeper.dialog.locator("[data-confirm]").press("Enter")
        expect_uncovered(page.locator("#refusal"))
        tap_and_stay(keeper, "#finisher-7")
        expect(page.locator("#refusal")).to_have_count(0)
        keeper.dialog.locator(".digits [data-pad=switch]").click()
        tap_and_stay(keeper, '.cards [data-pad="12"]')
        expect(page.locator("#finisher-7")).to_be_checked()
        assert keeper.dialog.evaluate("(one) => one.scrollHeight <= one.clientHeight"), size
        close_dialog(keeper)


def test_a_sum_moves_no_choice(keeper, phone):
    dice = phone.start("Maximilien", first_roll=5)
    play(phone, dice, [{"seat": 0, "box": box, "choice": 5} for box in ("sixes", "fives")])
    tarot = phone.start(*NAMES[:4], game="tarot")
    phone.write(tarot, taker=1, contract="garde", oudlers=2, points=49)
    dialogs = {
        dice: {
            "[data-box=fours]": ("[value='4']", "[value='1']"),  # with the bonus, then without
            "[data-box=sixes]": ("[name=choice]",),
            "[data-box=full_house]": ("[name=choice]", "[name=first]"),
        },
        tarot: {"tbody a": ("#contract-prise", "#contract-pass", "#taker-0")},
    }
    for game, openers in dialogs.items():
        keeper.open(game)
        for size in (SMALL, TALL):
            size.show(keeper.page)
            for opener, controls in openers.items():
                open_dialog(keeper, opener, ".entry")
                for control in controls:
                    tap_and_stay(keeper, f".entry :is(.pick, .tick):has({control})")
                close_dialog(keeper)


def test_the_sum_covers_neither_the_tick_nor_a_box_reached_by_keys(keeper, phone):
    page = keeper.open(phone.start("Jean-Baptiste", first_roll=5)).page
    keeper.expect_kit()
    for size in (SMALL, LARGE_TEXT, Display(568, 320), Display(844, 390)):
        size.show(page)
        page.keyboard.type("55522")
        boxes = keeper.dialog.locator(".boxes input")
        boxes.first.press("Space")
        expect_uncovered(keeper.dialog.locator(".tick"))
        assert keeper.dialog.locator("[data-confirm]").evaluate(LINES_OF_NAME) == 1
        for _ in range(boxes.count()):
            page.keyboard.press("ArrowDown")
            expect_uncovered(keeper.dialog.locator(".pick:has(:checked)"))
        close_dialog(keeper)
    open_dialog(keeper, "[data-box=full_house]", ".single")
    expect_uncovered(keeper.dialog.locator(".tick"))


@pytest.mark.parametrize("fault", ["threshold", "thirteen names"])
def test_a_refused_start_shows_why(keeper, fault):
    page = keeper.page
    SMALL.show(page)
    page.goto("/")
    for n in range(13 if fault == "thirteen names" else 8):
        page.locator("input[name=name]").nth(n).fill(f"Player {n}")
    if fault == "threshold":
        page.locator("#rules > summary").click()
        page.locator("#rules details > summary").first.click()
        page.locator("[name=bonus_at]").fill("120")
    page.locator("[data-start]").click()
    expect_uncovered(page.locator("#refusal"))


def test_a_double_tap_neither_opens_the_next_dialog_nor_answers_it(keeper, phone):
    game = phone.start("Grace", "Liam", game="points", preset="scrabble")
    page = keeper.open(game).page
    keeper.expect_kit()
    session = page.context.new_cdp_session(page)
    box = page.locator("#dock .button").bounding_box()
    place = {"x": box["x"] + box["width"] / 2, "y": box["y"] + 10}
    start = page.evaluate("Date.now()") / 1000

    def tap(seconds):
        """Each tap carries its own time, so a slow machine changes nothing."""
        for kind, points in (("touchStart", [place]), ("touchEnd", [])):
            touch = {"type": kind, "touchPoints": points, "timestamp": start + seconds}
            session.send("Input.dispatchTouchEvent", touch)

    tap(0)
    expect(keeper.dialog).to_be_visible()
    tap(0.45)
    page.evaluate("new Promise(requestAnimationFrame)")
    expect(page.locator("#all-blank")).to_be_hidden()
    page.keyboard.type("7")
    tap(2)
    keeper.expect_board(totals="7 0")
    expect(keeper.dialog).to_have_count(0)
    tap(2.45)
    keeper.page.locator("#dock .button:not([aria-busy])").wait_for()
    expect(keeper.dialog).to_have_count(0)
    tap(4)
    expect(keeper.dialog).to_contain_text("Liam")


def test_the_focus_survives_a_write_in_triple(keeper, phone):
    keeper.open(phone.start("Grace", "Liam", preset="triple")).expect_kit()
    keeper.write(0, "fours", 3, column=0)
    expect(keeper.board.locator("h1")).to_be_focused()


def test_the_keyboard_of_ios_covers_neither_the_field_nor_the_button(keeper, phone):
    page = keeper.open(phone.start(*NAMES[:4], game="tarot")).page
    open_dialog(keeper, "#dock .button", "#points")
    before = keeper.dialog.bounding_box()
    page.locator("#points").focus()
    for height, top in ((380, 0), (370, 200)):
        page.evaluate(KEYBOARD, [height, top])
        for part in (page.locator("#points"), page.locator("[data-confirm]")):
            expect_uncovered(part)
            box = part.bounding_box()
            assert top <= box["y"] <= top + height - box["height"]
    page.evaluate(KEYBOARD, [844, 0])
    assert keeper.dialog.bounding_box() == before
