"""What the tour cannot see: nothing moves under the thumb, and what matters stays in view."""

import pytest
from playwright.sync_api import expect

from e2e.checks import Display, faults
from e2e.tour.scene import HARD_NAMES, LONG_NAMES
from e2e.tour.steps import close_dialog, open_dialog
from tests.support.games import group_of, play, play_reference, play_short
from tests.support.groups import evening, id_in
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
    return person(troubled=True, locale="fr-FR").become(phone)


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
    for size in (SMALL, LARGE_TEXT):
        size.show(page)
        open_dialog(keeper, "#dock .button", ".hand")
        expect_uncovered(page.locator("#score-0"))
        page.keyboard.type("9\n" * len(NAMES))
        keeper.dialog.locator("[data-confirm]").press("Enter")
        expect_uncovered(page.locator("#asking"))
        tap_and_stay(keeper, "#finisher-7")
        expect(page.locator("#asking")).to_be_hidden()
        keeper.dialog.locator(".in-use [data-pad=switch]").click()
        tap_and_stay(keeper, '.in-use [data-pad="12"]')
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
        tarot: {"tbody a": ("#contract-prise", "#oudlers-0", "#taker-0")},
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
    for size in (LARGE_TEXT, Display(568, 320), SMALL):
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


def test_a_refused_rule_is_shown_under_a_long_list_of_names(keeper):
    page = keeper.page
    SMALL.show(page)
    page.goto("/?" + "&".join(f"name={name}" for name in NAMES))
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
    expect(page.locator("#asking")).to_be_hidden()
    page.keyboard.type("7")
    tap(2)
    keeper.expect_board(totals="7 0")
    expect(keeper.dialog).to_have_count(0)
    tap(2.45)
    keeper.page.locator("#dock .button:not([aria-busy])").wait_for()
    expect(keeper.dialog).to_have_count(0)
    tap(4)
    expect(keeper.dialog).to_contain_text("Liam")


def test_the_keyboard_of_ios_covers_neither_the_field_nor_the_button(keeper, phone):
    page = keeper.open(phone.start(*NAMES[:4], game="tarot")).page
    open_dialog(keeper, "thead a", "[name=name]")
    before, field = keeper.dialog.bounding_box(), keeper.dialog.locator("[name=name]")
    field.focus()
    for height, top in ((380, 0), (370, 200)):
        page.evaluate(KEYBOARD, [height, top])
        for part in (field, keeper.dialog.locator("form:has([name=name]) button")):
            expect_uncovered(part)
            box = part.bounding_box()
            assert top <= box["y"] <= top + height - box["height"]
    page.evaluate(KEYBOARD, [844, 0])
    assert keeper.dialog.bounding_box() == before


def test_the_next_game_is_in_reach_under_a_long_ranking(person, phone):
    game = phone.start(*LONG_NAMES)
    phone.write(game, seat=0, box="ones", choice=1)
    phone.do(game, "end")
    again = person().open(game).page.get_by_role("button", name="Play again")
    expect(again).to_be_in_viewport(ratio=1)


def test_four_fit_a_small_phone_and_with_more_the_turn_scrolls_into_view(person, phone):
    viewer = person(viewport={"width": 360, "height": 740})
    viewer.open(phone.start("Mathilde", "Guillaume", "Chloé", "Jean-Paul"))
    assert viewer.page.locator("#sheet").evaluate("s => s.scrollWidth <= s.clientWidth")
    game = phone.start(*"ABCDEFGHIJKL")
    viewer.open(game)
    play(phone, game, [{"seat": seat, "box": "ones", "choice": 1} for seat in range(11)])
    viewer.expect_board(turn=11)
    expect(viewer.page.locator("th.turn")).to_be_in_viewport(ratio=0.95)
    expect(viewer.page.get_by_role("rowheader", name="Ones")).to_be_in_viewport(ratio=0.95)
    viewer.page.mouse.move(200, 400)
    viewer.page.mouse.wheel(0, 1000)
    expect(viewer.page.get_by_role("rowheader", name="Chance")).to_be_in_viewport(ratio=0.95)
    expect(viewer.page.locator("th.turn")).to_be_in_viewport(ratio=0.95)


def test_start_covers_nothing_until_there_is_a_name_to_start_with(person, phone):
    page = person(viewport={"width": 360, "height": 640}).page
    start = page.locator("[data-start]")
    lies_below = """(start) => [...start.form.querySelectorAll("summary, .tick")].every(
      (row) => !row.checkVisibility()
        || row.getBoundingClientRect().bottom <= start.getBoundingClientRect().top)"""
    page.goto("/")
    expect(start).to_be_in_viewport(ratio=1)
    assert start.evaluate(lies_below)

    evening(phone, {"Grace": 0, "Liam": 9})
    page = person(viewport={"width": 360, "height": 640}).become(phone).page
    start = page.locator("[data-start]")
    page.goto("/")
    assert start.evaluate(lies_below)
    page.get_by_label("First name").first.fill("Omar")
    expect(start).to_be_in_viewport(ratio=1)


SCROLLED = "document.querySelector('#sheet').scrollLeft"


def test_no_number_is_cut_wherever_the_sheet_is_scrolled_and_an_entry_keeps_the_place(
    person, phone
):
    game = phone.start(*HARD_NAMES, game="points")
    for _ in range(20):
        phone.write(game, score=[126] * 12)
    page = person().open(game).page

    for left in (30, 175, 9999):
        page.evaluate(f"{SCROLLED} = {left}")
        assert faults(page, ["numbers"]) == []
    place = page.evaluate(SCROLLED)
    phone.write(game, score=[126] * 12)

    expect(page.locator("#p11 ~ b")).to_have_text("2646")
    assert page.evaluate(SCROLLED) == place > 0
    phone.write(game, score=[-999_999] * 12)
    expect(page.locator("#p11 ~ b")).to_have_text("−997353")
    assert faults(page, ["numbers"]) == []


SPILL = "box => box.scrollWidth - box.clientWidth"


def test_every_column_fits_a_small_french_phone_and_sorts(person, phone):
    group = phone.post("/groups").location
    play_short(phone, {"Marie-Antoinette": 3, "W" * 24: 140, "Al": 20}, group=id_in(group))
    mamie = person(viewport={"width": 320, "height": 568}, locale="fr-FR").become(phone)
    page = mamie.page
    page.goto(group)
    expect(page.get_by_role("link", name="Lancer une partie")).to_be_in_viewport()
    headings, box = page.locator("thead th:visible"), page.locator("#standings .wide")

    expect(headings).to_have_text(["Nom", "Victoires", "Parties", "Cote"])
    assert box.evaluate(SPILL) == 0
    page.get_by_label("Autres chiffres").check()
    mamie.follow("Record")

    expect(page.locator("[aria-sort]")).to_have_text("Record")
    expect(headings).to_have_text(["Nom", "Points", "Taux", "Record", "Moy."])
    assert box.evaluate(SPILL) == 0


def test_with_large_text_the_actions_lie_clear_of_their_result(person, phone):
    game = play_short(phone, {"Clémentine": 0, "Maximilien": 9})
    page = person().become(phone).page
    Display(390, 844, 200).show(page)
    page.goto(f"{group_of(phone, game)}/results")
    words = page.locator(".results li b").bounding_box()
    for action in (".results .change", ".results summary"):
        place = page.locator(action).bounding_box()
        assert place["y"] + place["height"] <= words["y"]


def test_the_banner_comes_into_view_and_moves_nothing(person, phone):
    game = play_reference(phone)
    reader = person().open(game)
    expect(reader.page.locator(".chart")).to_be_visible()
    top = "document.querySelector('#sheet').getBoundingClientRect().top + scrollY"
    reader.page.evaluate("scrollTo(0, 600)")
    before = reader.page.evaluate(f"[{top}, scrollY]")

    phone.post(f"{game}/next")

    expect(reader.page.locator(".banner")).to_be_in_viewport(ratio=1)
    assert reader.page.evaluate(f"[{top}, scrollY]") == before


SCROLLS = "(one) => one.scrollHeight > one.clientHeight || one.scrollWidth > one.clientWidth"


@pytest.mark.parametrize("locale", ["en-GB", "fr-FR"])
def test_the_whole_yams_sheet_fits_a_phone(person, phone, locale):
    game = phone.start("Mathilde", "Guillaume", "Chloé", "Jean-Paul")
    options = {"viewport": {"width": 390, "height": 780}, "locale": locale}
    keeper, guest = person(**options).become(phone).open(game), person(**options).open(game)

    def expect_it_whole():
        for viewer in (keeper, guest):
            viewer.expect_board(version=phone.board(game).version)
            page = viewer.page
            assert not page.locator("#sheet").evaluate(SCROLLS)
            assert not page.locator("html").evaluate(SCROLLS)
            for part in ("#board > h1", "#sheet thead", "#r1", ".upper", "#r13", "#dock"):
                expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
        sides = keeper.page.locator("[data-box]").evaluate_all(
            "(all) => all.map((box) => Math.min(box.offsetWidth, box.offsetHeight))"
        )
        assert (len(sides), min(sides)) == (4 * 13, 44)

    expect_it_whole()
    # The bonus is won, lost, and still to play for, and a total has three figures.
    for box in ("sixes", "fives", "fours", "threes"):
        play(
            phone, game, [{"seat": s, "box": box, "choice": n} for s, n in enumerate((5, 0, 3, 4))]
        )
    expect_it_whole()
    phone.write(game, seat=0, box="chance", dice="66554")
    expect_it_whole()
    expect(keeper.page.locator("#undo")).to_be_in_viewport(ratio=1)


def test_an_early_sheet_of_rounds_fills_the_screen_and_does_not_scroll(person, phone):
    game = phone.start("Grace", "Liam", game="points")
    page = person().open(game).page
    sheet = page.locator("#sheet")
    for height in (844, 600):
        page.set_viewport_size({"width": 390, "height": height})
        phone.write(game, score=[3, 4])
        expect(page.locator("#board")).to_have_attribute(
            "data-version", str(phone.board(game).version)
        )
        ruled, dock = (
            page.locator("#sheet table").bounding_box(),
            page.locator("#dock").bounding_box(),
        )
        assert 0 < dock["y"] - ruled["y"] - ruled["height"] < 12
        assert not sheet.evaluate(SCROLLS)


def test_the_crown_is_heard_and_is_withheld_under_the_pencil(offline, phone):
    game = phone.start("Grace", "Liam")
    phone.write(game, seat=0, box="ones", choice=1)
    keeper = offline(game)
    leader = keeper.page.get_by_role("columnheader", name="In the lead")
    expect(leader).to_contain_text("Grace")
    keeper.jot(1, "sixes", 5)
    expect(keeper.total(1)).to_contain_text("+ 30")
    expect(leader).to_have_count(0)
