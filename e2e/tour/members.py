"""A group's invitation, and what a guest sees without it."""

from playwright.sync_api import expect

from e2e.ageing import end_evening
from e2e.tour.scene import FIRST_NAMES
from e2e.tour.steps import open_dialog, unfold
from tests.support import club
from tests.support.games import play_short
from tests.support.phone import Phone
from tests.support.reading import form_with


def invitations(person, table):
    page, group = person.page, club.found(table.phone)
    Phone(person.url).join(table.phone, group)
    page.goto(f"{group}/invite")
    unfold(page)
    yield "invitation"
    person.context.clear_cookies(name="yams")
    page.goto(table.phone.get(f"{table.group}/invite").link("join"))
    yield "invited"
    drawn = club.draw(table.phone, group, [name[:9] for name in FIRST_NAMES], game="tarot", size=3)
    club.start(table.phone, drawn)
    page.goto(table.phone.get(f"{group}/invite").link("join"))
    yield "invited-to-a-table"
    table.phone.post(
        f"{group}/invite", **form_with(table.phone.get(f"{group}/invite"), ".danger")[1]
    )
    page.reload()
    yield "invitation-gone"


def guests(person, table):
    page = person.page
    person.context.clear_cookies(name="yams")
    page.goto(table.group)
    expect(page.locator("#guest")).to_be_visible()
    yield "group-as-guest"
    page.goto(f"{table.group}/tonight")
    yield "members-only"
    game = play_short(table.phone, {"Grace": 0, "Liam": 5})
    end_evening(table.server, game)
    person.open(game)
    yield "after-the-evening"
    open_dialog(person, "a[href$='/more']", ".menu")
    yield "more-after-the-evening"
    page.goto(f"{game}/next")
    yield "next-game-refused"
