"""A scorekeeper's phone dies, a friend takes the pen, and the old phone comes back."""

from playwright.sync_api import expect

from e2e.ageing import age_pen_request
from e2e.queueing import FOURS, confirm, expect_waiting, log, refused, sit_down, stored
from e2e.support import SET_HIDDEN
from tests.support.games import REFERENCE_ENTRIES, group_of, play, standings
from tests.support.phone import Phone


def ask(liam):
    liam.more("Ask for the pen")
    liam.tap("Liam")
    expect(liam.page.locator("#pen-asked")).to_be_in_viewport()


def take_over_and_write(server, game):
    liam = Phone(server.url)
    liam.post(f"{game}/pen/ask", name="Liam")
    age_pen_request(server, game)
    assert liam.post(f"{game}/pen/take").location == game
    liam.write(game, seat=0, box="sixes", choice=4)


def test_the_evening_goes_on_when_the_scorekeepers_phone_dies(person, server, phone, game):
    play(phone, game, REFERENCE_ENTRIES[:25])
    liam, mamie, tablet = person().open(game), person().open(game), person().open(f"{game}/table")
    ask(liam)
    expect(liam.page.get_by_role("timer")).to_contain_text("s to go")
    expect(liam.page.locator("#take-over")).to_have_count(0)
    for viewer in (mamie, tablet):
        expect(viewer.page.get_by_text("Liam asks for the pen.")).to_be_in_viewport()

    age_pen_request(server, game)
    liam.tap("Take over the pen")

    liam.expect_board(role="scorekeeper")
    for viewer in (liam, mamie, tablet):
        expect(viewer.page.locator("#pen-moved")).to_contain_text("Liam took")
        expect(viewer.page.locator("#pen-moved")).to_be_in_viewport()
        expect(viewer.page.locator(".pen-request")).to_have_count(0)
    liam.write(**REFERENCE_ENTRIES[25])
    tablet.expect_board(totals="250 218", over="true")
    assert standings(phone, group_of(phone, game)) == {"Grace": (1, 1), "Liam": (0, 1)}


def test_a_scorekeeper_whose_page_is_on_screen_keeps_the_pen(person, server, phone, game):
    grace, liam = person().become(phone).open(game), person().open(game)
    ask(liam)
    expect(liam.page.locator("#pen-asked")).to_contain_text("Waiting for the scorekeeper")

    age_pen_request(server, game)

    expect(liam.open(game).page.locator("#take-over")).to_have_count(0)
    grace.write(0, "ones", 3)


def test_a_hidden_tab_keeps_the_pen_only_once_it_is_looked_at(person, server, phone, game):
    grace, liam = person().become(phone).open(game), person().open(game)
    grace.page.evaluate(SET_HIDDEN, True)
    ask(liam)
    expect(grace.page.get_by_text("Liam asks for the pen.")).to_be_attached()
    age_pen_request(server, game)
    expect(liam.page.locator("#take-over")).to_be_in_viewport()

    grace.page.evaluate(SET_HIDDEN, False)

    expect(liam.page.locator("#take-over")).to_have_count(0)


def test_the_old_phone_puts_the_sheet_back_and_sends_its_pencil(person, server, proxy, phone, game):
    grace, tablet = sit_down(person, proxy.url, phone, game), person().open(f"{game}/table")
    proxy.go_down()
    grace.expect_link("offline")
    confirm(grace)
    expect_waiting(grace)
    confirm(grace, seat=1, box="ones", choice=2)
    expect_waiting(grace, 2)
    take_over_and_write(server, game)
    proxy.heal()
    expect(refused(grace)).to_contain_text(f"Not written: {FOURS}.")
    expect(refused(grace).locator("button:visible")).to_have_text(["Drop"])

    grace.tap("Take the pen back")
    grace.follow("Put the sheet back")
    expect(grace.dialog).to_contain_text("Now: Grace 24")
    grace.tap("Put the sheet back")
    tablet.expect_board(totals="0 0")
    expect(grace.page.locator("#restore")).to_have_text("Undo “Put the sheet back”")
    grace.tap("Send again")

    tablet.expect_board(totals="12 2")
    grace.expect_board(totals="12 2")
    expect(refused(grace)).to_be_hidden()
    expect(grace.page.locator("#restore")).to_have_count(0)
    assert log(phone, game) == ["takeover", "write", "restore", "write", "write"]
    assert stored(grace.page) == []


def test_the_old_phone_can_carry_on_from_what_the_friend_wrote(person, server, phone, game):
    take_over_and_write(server, game)
    grace = person().become(phone).open(game)
    grace.tap("Take the pen back")
    expect(grace.page.locator("#restore")).to_be_visible()

    grace.write(1, "ones", 2)

    grace.expect_board(totals="24 2")
    expect(grace.page.locator("#restore")).to_have_count(0)
