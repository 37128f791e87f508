"""The coach's chances of winning."""

from playwright.sync_api import expect

from e2e.tour.scene import LONG_NAMES


def chances(person, table):
    for name, players in (("crowd", LONG_NAMES), ("four", ("Grace", "Liam", "Chloé", "Omar"))):
        game = table.phone.start(*players, coach=1)
        for seat, box in enumerate(("five_kind", "sixes", "full_house")):
            table.phone.write(game, seat=seat, box=box, choice=1)
        cells = person.open(game).page.locator(".chances td")
        expect(cells).to_have_count(len(players))
        yield f"chances-{name}"
    person.page.locator(".chances a").click()
    expect(person.dialog.locator("[data-chances]")).to_be_visible()
    yield "chances-explained"
    person.open(f"{game}/table")
    expect(cells).to_have_count(len(players))
    yield "chances-table"
