"""Whoever types a score sees whose it is."""

import pytest
from playwright.sync_api import expect

from e2e.checks import Display
from e2e.tour.scene import FIRST_NAMES
from e2e.tour.steps import close_dialog, open_dialog, unfold
from yams.games import SCORERS

GAMES = [(kind, "") for kind in SCORERS if kind != "yams"] + [("points", "wingspan")]

# What a finger does not find, at its top and at its foot, of the field in use and of its name.
HIDDEN = """() => [...document.querySelectorAll(".current :is(label, input)")].filter((part) => {
  const { left, width, top, bottom } = part.getBoundingClientRect();
  const found = (y) => part.contains(document.elementFromPoint(left + width / 2, y));
  return !found(top + 2) || !found(bottom - 2);
}).map((part) => part.outerHTML)"""
BAR = "(name) => getComputedStyle(name, '::before').backgroundColor"
BLOCK = "(name) => getComputedStyle(name.closest('th')).backgroundColor"


def test_the_keys_hide_neither_a_name_nor_its_field_with_large_text(person, phone, game):
    keeper = person(locale="fr-FR").become(phone)
    page, hidden = keeper.page, []
    Display(320, 568, 150).show(page)
    for kind, preset in GAMES:
        keeper.open(phone.start(*FIRST_NAMES[:4], game=kind, preset=preset)).expect_kit()
        open_dialog(keeper, "#write", ".lines")
        unfold(keeper.dialog)
        for field in keeper.dialog.locator(".hand input:visible:enabled").all()[:4]:
            field.evaluate("(one) => (one.blur(), one.focus({ preventScroll: true }))")
            hidden += [(kind, part) for part in page.evaluate(HIDDEN)]
    assert hidden == []


@pytest.mark.parametrize(
    ("kind", "opener", "name"),
    [
        ("yams", "[data-seat='1'][data-box=ones]", ".heading > div"),
        ("skyjo", "#write", "[data-seat='1'] label"),
    ],
)
def test_a_name_has_the_colour_of_its_column(person, phone, kind, opener, name):
    game = phone.start("Grace", "Liam", game=kind)
    keeper = person().become(phone).open(game)
    keeper.expect_kit()
    open_dialog(keeper, opener, ".coloured")
    assert keeper.dialog.locator(name).evaluate(BAR) == keeper.page.locator("#p1").evaluate(BLOCK)
    close_dialog(keeper)
    open_dialog(keeper, "header a[href$='/more']", ".menu")
    expect(keeper.dialog.locator(".coloured")).to_have_count(0)
