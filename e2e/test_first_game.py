"""Someone who wants a game of Yams and nothing else reads and chooses no more than in 1.0."""

import re

from playwright.sync_api import expect

from tests.support.games import REFERENCE_ENTRIES, play
from tests.support.phone import Phone

CONTROLS = "a[href], button, input, select, summary"


def words_and_choices(screen):
    return {
        "words": len(re.findall(r"[^\W\d_][\w’'-]*", screen.inner_text())),
        "choices": screen.locator(CONTROLS).filter(visible=True).count(),
    }


def counts_in_a_first_game(grace):
    """Both releases get the same taps, so the test fails if one needs an extra tap."""
    page = grace.page.locator("body")
    grace.page.goto("/")
    screens = {"home": words_and_choices(page)}
    game = grace.start("Grace", "Liam")
    screens["new sheet"] = words_and_choices(page)

    first, *middle, last = REFERENCE_ENTRIES
    grace.box(first["seat"], first["box"]).click()
    expect(grace.dialog.locator("[data-confirm]")).to_be_visible()
    screens["dialog"] = words_and_choices(grace.dialog)
    grace.pick("choice", first["choice"])
    grace.confirm()

    same_device = Phone(grace.url)
    same_device.cookie = grace.cookie
    for name, entries in (("halfway", middle[:12]), ("last turn", middle[12:])):
        grace.expect_board(version=play(same_device, game, entries).version)
        screens[name] = words_and_choices(page)
    grace.write(**last)
    grace.expect_board(totals="250 218")
    expect(page).to_contain_text("This group:")  # both releases fetch the summary after the board
    screens["result"] = words_and_choices(page)
    return screens


def test_no_screen_has_more_words_or_choices_than_in_release_1(release_1, person):
    before = counts_in_a_first_game(person(release_1.url))
    now = counts_in_a_first_game(person())
    heavier = [
        f"{screen}: {count} {what}, from {before[screen][what]}"
        for screen, counts in now.items()
        for what, count in counts.items()
        if count > before[screen][what]
    ]
    assert heavier == []
