"""The big screen: what a room can read on it, and how it follows its table."""

import re

import pytest
from playwright.sync_api import expect

from e2e.checks import faults
from e2e.tour.scene import FIRST_NAMES, LONG_NAMES
from tests.support.games import group_of, play_short
from tests.support.groups import id_in

TELEVISION = {"width": 1920, "height": 1080}
SCREENS = [TELEVISION, {"width": 1280, "height": 720}, {"width": 768, "height": 1024}]
SIZES = "all => all.map((each) => parseFloat(getComputedStyle(each).fontSize))"
CUT = "all => all.filter((e) => e.scrollWidth > e.clientWidth).map((e) => e.innerText)"
SCROLLS = "main => main.scrollHeight > main.clientHeight + 1"


def test_the_big_screen_comes_back_from_a_wrong_or_deleted_next_game(person, phone):
    game = play_short(phone, {"Ann": 0, "Bob": 5})
    tablet = person(troubled=True).open(f"{game}/table")

    phone.post(f"{game}/next")
    tablet.expect_board(totals="0 0")
    phone.do(game, "reopen")
    phone.post(f"{game}/current")
    tablet.expect_board(totals="0 5", over="false")

    phone.do(game, "end")
    following = phone.post(f"{game}/next").location
    tablet.expect_board(totals="0 0")
    phone.post(f"{following}/delete")
    tablet.expect_board(totals="0 5", over="true")
    tablet.expect_link("live")


def test_the_big_screen_follows_the_next_game_in_one_document_and_speaks_on(person, phone):
    game = play_short(phone, {"Ann": 0, "Bob": 5})
    tablet = person().open(f"{game}/table")
    code = tablet.page.locator(".qr").inner_html()
    tablet.page.evaluate("said = []; speechSynthesis.speak = ({ text }) => said.push(text); 0")
    tablet.page.get_by_label("Read aloud").check()

    following = phone.start("Ann", "Bob", "Cy", group=id_in(group_of(phone, game)))
    phone.write(following, seat=0, box="ones", choice=3)
    tablet.expect_board(totals="3 0 0")
    phone.write(following, seat=1, box="ones", choice=2)

    tablet.expect_board(totals="3 2 0")
    tablet.expect_link("live")
    assert re.match("Bob.*Ones.*2.*Cy", tablet.page.evaluate("said.at(-1)"))
    assert tablet.page.locator(".qr").inner_html() != code
    expect(tablet.page).to_have_title(re.compile("Cy"))
    tablet.follow("Leave the big screen")
    tablet.page.wait_for_url(f"**{following}")


@pytest.mark.parametrize("kind", ["skyjo", "yams"])
def test_eight_names_and_totals_can_be_read_from_a_sofa(person, phone, kind):
    game = phone.start(*LONG_NAMES[:2], *FIRST_NAMES[:6], game=kind)
    page = person(viewport=TELEVISION).open(f"{game}/table").page

    names, totals = (page.locator(part).evaluate_all(SIZES) for part in (".name", ".total b"))

    assert len(names) == 8
    assert min(names) >= 48
    assert min(totals) >= 96


@pytest.mark.parametrize(("count", "preset"), [(4, "french"), (3, "columns"), (8, "french")])
def test_a_small_party_has_whole_names_and_every_column_its_title(person, phone, count, preset):
    names = ["Grand-mère Jeanne" if count < 5 else "Emmanuelle", *FIRST_NAMES[: count - 1]]
    page = person().open(f"{phone.start(*names, preset=preset)}/table").page
    words = page.locator(".name .cut, .paper thead:not(.unseen) :is(th, .whole)")
    for screen in SCREENS[:2]:
        page.set_viewport_size(screen)
        assert words.evaluate_all(CUT) == [], screen


@pytest.mark.parametrize("count", [1, 12, 20])
def test_totals_of_five_digits_and_then_every_place_are_in_view(person, phone, count):
    game = phone.start(*[*FIRST_NAMES, *LONG_NAMES][:count], game="points")
    phone.write(game, score=[-11111 - 1000 * seat for seat in range(count)])
    page = person().open(f"{game}/table").page

    def expect_whole(selector):
        expect(page.locator(selector)).to_have_count(count)
        for screen in SCREENS:
            page.set_viewport_size(screen)
            expect(page.locator(selector).last).to_be_in_viewport(ratio=0.99)
            assert not page.locator("main").evaluate(SCROLLS), screen
            assert not faults(page), screen

    expect_whole(".total b")
    phone.do(game, "end")
    expect(page.locator(".chart")).to_be_attached()
    expect_whole(".ranking li")


@pytest.mark.parametrize(("count", "preset"), [(5, "french"), (3, "triple"), (12, "triple")])
def test_every_box_of_a_dice_sheet_is_in_view(person, phone, count, preset):
    game = phone.start(*FIRST_NAMES[:count], preset=preset)
    page = person().open(f"{game}/table").page
    for screen in SCREENS:
        page.set_viewport_size(screen)
        paper, boxes = (page.locator(part).bounding_box() for part in (".paper", ".paper table"))
        assert boxes["height"] <= paper["height"] + 1, screen
        expect(page.locator(".paper td").last).to_be_in_viewport(ratio=0.95)
