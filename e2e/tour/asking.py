"""Asking for the pen, from both sides."""

from playwright.sync_api import expect

from e2e.tour.steps import unfold
from tests.support.phone import Phone


def asking(person, table):
    other = Phone(person.url)
    person.open(other.start("Grace", "Liam", "Chloé"))
    person.page.locator("header a[href$='/more']").click()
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
