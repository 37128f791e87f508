"""Switching the coach on."""

from playwright.sync_api import expect

from e2e.tour.steps import from_menu


def coach_switch(person, table):
    person.open(table.phone.start("Grace", "Liam", "Chloé"))
    from_menu(person, "coach/switch")
    yield "coach-switch"
    person.dialog.locator("form[data-write] button").click()
    expect(person.page.locator("#coach-on")).to_be_visible()
    expect(person.dialog).to_be_hidden()
    yield "coach-on"
    person.open(table.phone.start("Grace", "Liam", preset="triple", coach=1))
    yield "coach-not-covered"
