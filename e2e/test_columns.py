"""A sheet that is wider than the phone shows whole columns only."""

from playwright.sync_api import expect

from e2e.checks import faults
from e2e.tour.scene import HARD_NAMES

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
