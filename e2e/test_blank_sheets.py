"""Blank sheets, from the home page to the printer."""

import re

from playwright.sync_api import expect

from e2e.tour.scene import LONG_NAMES

FULLEST = {
    "preset": "yatzy",
    "extra_five": 100,
    "joker": "forced",
    "first_roll": 10,
    "column_order": ["free", "first", "free"],
    "column_times": [1, 2, 3],
}


def test_the_home_page_prints_what_its_form_holds(person):
    ann = person()
    page = ann.page
    page.goto("/")
    page.locator("[name=name]").first.fill("Ann")
    page.locator("#rules > summary").click()
    page.locator("#preset-yatzy").check()
    expect(page.locator("[name=shown_for]")).to_have_value("yatzy")

    ann.tap("Print a blank sheet with these rules")

    expect(page.locator(".paper .name")).to_have_text("Ann")
    expect(page.locator(".paper h2")).to_have_text("Yams Yatzy")
    page.wait_for_load_state()
    page.evaluate("addEventListener('beforeprint', () => (document.title = 'printing'))")
    ann.tap("Print")
    expect(page).to_have_title("printing")


def test_each_page_fits_a4_and_letter(person, phone):
    page = person(locale="fr-FR").page  # its words are the longer ones
    for game in (
        phone.start(*LONG_NAMES[:6], **FULLEST),
        phone.start(*LONG_NAMES[:8], game="skyjo"),
        phone.start(*LONG_NAMES[:8], game="skull_king"),
        phone.start(*LONG_NAMES[:7], game="tarot", deals=48, misere=1),
    ):
        page.goto(f"{game}/print")
        for size in ("A4", "Letter"):
            printed = re.findall(rb"/Type\s*/Page\b", page.pdf(format=size))
            assert len(printed) == page.locator(".paper").count()


def test_a_phone_shows_the_rules_without_scrolling_sideways(person):
    page = person().page
    page.goto("/print?game=tarot")
    notes, paper = (page.locator(each).bounding_box() for each in (".paper .notes", ".paper"))
    assert notes["x"] + notes["width"] <= paper["x"] + paper["width"]
