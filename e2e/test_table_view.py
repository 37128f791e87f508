"""Banners, and the table view that follows them."""

import re

from playwright.sync_api import expect

from e2e.tour.scene import FIRST_NAMES, LONG_NAMES
from tests.support.games import group_of, play, play_short
from tests.support.groups import id_in


def test_the_table_view_comes_back_from_a_wrong_or_deleted_next_game(person, phone):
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


def test_the_table_view_follows_the_next_game_in_one_document_and_speaks_on(person, phone):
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
    tablet.follow("Leave the table view")
    tablet.page.wait_for_url(f"**{following}")


def test_the_table_view_lingers_on_the_column_just_written(person, phone):
    game = phone.start("Ann", "Bob", preset="triple")
    tablet = person().open(f"{game}/table")

    phone.write(game, seat=0, box="chance", choice=20, column=1)

    expect(tablet.page.locator("#s0 td.new")).to_be_in_viewport()
    expect(tablet.page.locator("#s1")).to_be_visible()
    expect(tablet.page.locator("#s0")).to_be_hidden()


def test_the_table_view_shows_the_newest_round_after_a_rotation(person, phone):
    game = phone.start("Ann", "Bob", game="skyjo")
    play(phone, game, [{"score": [0, 1], "finisher": 0}] * 12)
    tablet = person().open(f"{game}/table")
    tablet.page.set_viewport_size({"width": 844, "height": 390})
    expect(tablet.page.locator("tr.new")).to_be_in_viewport(ratio=0.95)


def test_a_television_shows_twelve_totals_of_five_digits_and_then_twelve_places(person, phone):
    game = phone.start(*FIRST_NAMES, game="points")
    phone.write(game, score=[-11111 - 1000 * seat for seat in range(12)])
    page = person(viewport={"width": 1920, "height": 1080}).open(f"{game}/table").page
    for last in page.locator("th:last-child b, td:last-child").all():
        expect(last).to_be_in_viewport(ratio=0.99)

    phone.do(game, "end")

    expect(page.locator(".chart")).to_be_in_viewport(ratio=0.99)
    for place in range(12):
        expect(page.locator(".ranking li").nth(place)).to_be_in_viewport(ratio=0.99)


def test_a_round_is_no_link_in_the_table_view(person, phone):
    game = phone.start("Grace", "Liam", game="skyjo")
    phone.write(game, score=[5, 6], finisher=0)
    screen = person().open(f"{game}/table")
    asked = []
    screen.page.on("request", lambda request: asked.append(request.url))
    screen.page.locator("#sheet tbody a").press("Enter")
    phone.write(game, score=[1, 2], finisher=0)
    screen.expect_board(totals="6 8")
    assert not [url for url in asked if "/entries/" in url]


def test_a_television_shows_all_of_a_crowd(person, phone):
    television = person(viewport={"width": 1920, "height": 1080})
    television.open(f"{phone.start(*LONG_NAMES)}/table")
    expect(television.page.locator("tbody tr:not(.to-come) td").last).to_be_in_viewport(ratio=0.95)
