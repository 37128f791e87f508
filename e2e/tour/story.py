"""The story of a finished game, and the choices on a player's page."""

import random

from playwright.sync_api import expect

from tests.support.games import group_of, on_screen
from yams.rules import Rules


def story(person, table):
    phone, dice = table.phone, random.Random(0)
    game = phone.start("Grace", "Marie-Antoinette")
    for box in Rules().boxes:
        phone.do(game, "roll", seat=0)
        if box != "ones":
            lying = on_screen(phone, game)[0]
            face = max(lying, key=lying.count)
            phone.do(game, "roll", seat=0, keep=face * min(4, lying.count(face)))
        phone.write(game, seat=0, box=box)
        phone.write(game, seat=1, box=box, dice="".join(dice.choices("3456", k=5)))
    person.open(game).page.locator("a[href$='/review']").click()
    expect(person.page.locator(".choice-review").first).to_be_visible()
    yield "story"
    person.page.goto(f"{group_of(phone, game)}/member?name=Grace")
    person.page.locator("#choices summary").click()
    yield "member-choices"
