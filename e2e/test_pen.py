"""The pen moves between phones, and each of them is told."""

from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from e2e.ageing import age_pen_request
from e2e.queueing import FOURS, expect_waiting, log, refused, stored
from e2e.support import SET_HIDDEN
from tests.support.games import REFERENCE_ENTRIES, group_of, play, standings
from tests.support.phone import Phone


def pen_lost(person):
    return person.page.get_by_text("You no longer have the pen")


def test_everyone_sees_the_pen_move_and_its_last_holder_is_told_until_they_say_ok(
    person, phone, game
):
    grace, mamie = person().become(phone).open(game), person().open(game)
    grace.about_the_pen("Hand over the pen")
    liam = Phone(phone.target)
    liam.post(urlsplit(grace.dialog.locator("input[readonly]").input_value()).path)

    expect(grace.dialog).to_have_count(0)
    expect(mamie.page.locator("#pen-moved")).to_be_in_viewport()
    expect(mamie.page.locator("#news")).to_have_text("The pen has moved to another phone.")
    expect(pen_lost(mamie)).to_be_hidden()
    liam.write(game, seat=0, box="ones", choice=3)
    expect(mamie.page.locator("#pen-moved")).to_have_count(0)

    expect(pen_lost(grace.open(game))).to_be_in_viewport()
    grace.tap("OK")
    expect(pen_lost(grace)).to_be_hidden()
    expect(pen_lost(grace.open(game))).to_be_hidden()


def test_a_viewer_asks_for_the_pen_and_one_tap_gives_it(person, phone, game):
    grace, liam = person().become(phone).open(game), person().open(game)
    grace.box(0, "ones").click()
    liam.about_the_pen("Ask for the pen", "link")
    liam.tap("Liam")
    expect(liam.page.locator("#pen-asked")).to_be_in_viewport()
    request = grace.page.get_by_text("Liam asks for the pen.")
    expect(request).to_be_visible()
    grace.pick("choice", 3)
    grace.confirm()
    expect(request).to_be_in_viewport()

    grace.tap("Give it")
    liam.expect_board(role="scorekeeper")
    expect(liam.page.locator("#pen-asked")).to_have_count(0)
    expect(request).to_have_count(0)


def ask(liam):
    liam.about_the_pen("Ask for the pen", "link")
    liam.tap("Liam")
    expect(liam.page.locator("#pen-asked")).to_be_in_viewport()


def test_the_answer_to_a_request_has_its_own_row(person, game):
    liam = person(viewport={"width": 390, "height": 780}).open(game)
    turn = liam.page.locator("#board > h1")
    before = turn.bounding_box()
    ask(liam)
    assert turn.bounding_box() == before
    assert liam.page.locator("#pen-asked").bounding_box()["width"] > 340


def take_over_and_write(server, game):
    liam = Phone(server.url)
    liam.post(f"{game}/pen/ask", name="Liam")
    age_pen_request(server, game)
    assert liam.post(f"{game}/pen/take").location == game
    liam.write(game, seat=0, box="sixes", choice=4)


def test_the_evening_goes_on_when_the_scorekeepers_phone_dies(person, server, phone, game):
    play(phone, game, REFERENCE_ENTRIES[:25])
    liam, tablet = person().open(game), person().open(f"{game}/table")
    ask(liam)
    expect(liam.page.get_by_role("timer")).to_contain_text("s to go")
    expect(liam.page.locator("#take-over")).to_have_count(0)
    expect(tablet.page.get_by_text("Liam asks for the pen.")).to_be_in_viewport()

    age_pen_request(server, game)
    with liam.page.expect_navigation():
        liam.tap("Take over the pen")

    liam.expect_board(role="scorekeeper")
    for viewer in (liam, tablet):
        expect(viewer.page.locator("#pen-moved")).to_contain_text("Liam took")
        expect(viewer.page.locator("#pen-moved")).to_be_in_viewport()
        expect(viewer.page.locator(".pen-request")).to_have_count(0)
    liam.expect_link("live")
    liam.write(**REFERENCE_ENTRIES[25])
    tablet.expect_board(totals="250 218", over="true")
    assert standings(phone, group_of(phone, game)) == {"Grace": (1, 1), "Liam": (0, 1)}


def test_a_hidden_tab_keeps_the_pen_only_once_it_is_looked_at(person, server, phone, game):
    grace, liam = person().become(phone).open(game), person().open(game)
    grace.page.evaluate(SET_HIDDEN, True)
    ask(liam)
    expect(grace.page.get_by_text("Liam asks for the pen.")).to_be_attached()
    age_pen_request(server, game)
    expect(liam.page.locator("#take-over")).to_be_in_viewport()

    grace.page.evaluate(SET_HIDDEN, False)

    expect(liam.page.locator("#take-over")).to_have_count(0)
    expect(liam.page.locator("#pen-asked")).to_contain_text("Waiting for the scorekeeper")


def test_the_old_phone_puts_the_sheet_back_and_sends_its_pencil(
    offline, server, proxy, phone, game
):
    grace = offline(game)
    grace.jot(0, "fours", 3)
    expect_waiting(grace)
    grace.jot(1, "ones", 2)
    expect_waiting(grace, 2)
    take_over_and_write(server, game)
    proxy.heal()
    expect(refused(grace)).to_contain_text(f"Not written: {FOURS}.")
    expect(refused(grace).locator("button:visible")).to_have_text(["Drop"])

    grace.tap("Take the pen back")
    grace.follow("Put the sheet back")
    expect(grace.dialog).to_contain_text("Now: Grace 24")
    grace.tap("Put the sheet back")
    grace.expect_board(totals="0 0")
    expect(grace.page.locator("#restore")).to_have_text("Undo “Put the sheet back”")
    grace.tap("Send again")

    grace.expect_board(totals="12 2")
    expect(refused(grace)).to_be_hidden()
    expect(grace.page.locator("#restore")).to_have_count(0)
    assert log(phone, game) == ["takeover", "write", "restore", "write", "write"]
    assert stored(grace.page) == []


@pytest.mark.parametrize(
    ("rules", "real"),
    [
        ({}, {"seat": 0, "box": "fours", "choice": 1}),
        ({"game": "points"}, {"score": [4, 0]}),
        ({"game": "points", "category": ["Birds", "Eggs", "Food"]}, {"round": 1, "score": [4, 0]}),
    ],
    ids=["dice", "rounds", "categories"],
)
def test_refused_entries_are_kept_beside_the_real_sheet(offline, person, proxy, phone, rules, real):
    game = phone.start("Grace", "Liam", **rules)
    grace = offline(game)
    for seat in (0, 1):
        if rules:
            grace.page.locator("#write").click()
            grace.press("7>8")
            grace.submit()
        else:
            grace.jot(seat, "fours", 3)
        expect_waiting(grace, seat + 1)
    other = Phone(phone.target)
    other.take_pen_from(phone, game)
    other.write(game, **real)
    viewer = person().open(game)

    proxy.heal()

    expect(refused(grace)).to_contain_text("Waiting behind it: 1")
    grace.expect_board(role="spectator", turn=viewer.board.get_attribute("data-turn"))
    for part in ("#sheet", "#board > h1", "#last"):
        expect(grace.page.locator(part)).to_have_text(viewer.page.locator(part).text_content())
    assert len(stored(grace.page)) == 2
