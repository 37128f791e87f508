"""Asking the coach."""

from playwright.sync_api import expect


def advice(person, table):
    game = table.phone.start("Grace", "Liam", "Chloé", coach=1)
    person.open(game)
    person.page.locator("#ask-coach").click()
    expect(person.dialog.locator("[data-expected]")).to_be_visible()
    yield "advice-before-rolling"
    for face in "55521":
        person.tap(face)
    person.pick("rolls_left", 2)
    expect(person.dialog.locator(".best .die")).to_have_count(3)
    yield "advice-keep"
    person.dialog.locator("#next-roll").click()
    expect(person.dialog.locator("#answer .hint")).to_be_visible()
    yield "advice-next-roll"
    for face in "21":
        person.tap(face)
    expect(person.dialog.locator(".best")).to_be_visible()
    person.dialog.locator(".change-die").last.click()
    person.tap("3")
    expect(person.dialog.locator(".set-count")).to_have_count(2)
    yield "advice-changed-dice"
    person.pick("rolls_left", 0)
    expect(person.dialog.locator("#take-advice")).to_be_visible()
    yield "advice-box"
    table.phone.do(game, "roll", seat=0)
    person.open(game).page.locator("#ask-coach").click()
    expect(person.dialog.locator(".best")).to_be_visible()
    yield "advice-on-screen"
