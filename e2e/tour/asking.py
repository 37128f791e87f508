"""Asking for the pen and taking it over, from every side."""

from playwright.sync_api import expect

from e2e.ageing import age_pen_request
from e2e.queueing import refused
from e2e.support import SET_HIDDEN
from e2e.tour.steps import open_dialog, unfold
from tests.support.phone import Phone


def asking(person, table):
    other = Phone(person.url)
    person.open(other.start("Grace", "Liam", "Chloé"))
    open_dialog(person, "#watching", "#keeper")
    person.dialog.locator("a[href$='/pen/ask']").click()
    expect(person.dialog.locator("button[value=Liam]")).to_be_visible()
    unfold(person.dialog)
    yield "ask-for-the-pen"
    person.dialog.locator("button[value=Liam]").click()
    expect(person.page.locator("#pen-asked")).to_be_visible()
    yield "pen-asked"

    game = table.phone.start("Grace", "Liam", "Chloé")
    other.post(f"{game}/pen/ask", name="Marie-Antoinette")
    person.open(game)
    expect(person.page.locator(".pen-request")).to_have_css("display", "grid")
    yield "pen-request"


def taking_over(person, table):
    keeper, asker = Phone(person.url), Phone(person.url)
    game = keeper.start("Grace", "Marie-Antoinette", "Chloé")
    asker.post(f"{game}/pen/ask", name="Marie-Antoinette")
    for name, path in (("pen-request-watched", game), ("table-pen-request", f"{game}/table")):
        person.open(path)
        expect(person.page.locator(".pen-request")).to_have_css("display", "grid")
        yield name
    age_pen_request(table.server, game)
    person.become(asker).open(game)
    yield "pen-unanswered"
    with person.page.expect_navigation():
        person.page.locator("#take-over button").click()
    person.expect_board(role="scorekeeper")
    person.expect_link("live")
    yield "pen-taken-over"
    person.open(f"{game}/table")
    yield "table-pen-taken-over"


def putting_back(person, table):
    page, other = person.page, Phone(person.url)
    game = table.phone.start("Grace", "Liam", "Marie-Antoinette")
    person.open(game).expect_kit()
    page.route("**/entries", lambda route: route.abort())
    page.evaluate(SET_HIDDEN, True)
    person.jot(0, "fours", 3)
    other.post(f"{game}/pen/ask", name="Liam")
    age_pen_request(table.server, game)
    other.post(f"{game}/pen/take")
    other.write(game, seat=0, box="sixes", choice=4)
    page.unroute("**/entries")
    person.open(game)
    expect(refused(person)).to_be_visible()
    yield "pencil-after-takeover"
    page.locator("#pen-back button").click()
    expect(page.locator("#restore")).to_be_visible()
    yield "pen-taken-back"
    open_dialog(person, "#restore", "#restoring")
    yield "put-back"
    page.locator("#restoring button").click()
    person.expect_board(totals="0 0 0")
    yield "sheet-put-back"
    page.evaluate("localStorage.clear()")
