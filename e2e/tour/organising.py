"""Starting a tournament, and running it."""

from playwright.sync_api import expect

from e2e.tour.scene import FIRST_NAMES
from tests.support.games import group_of, play_short
from tests.support.organising import type_scores
from tests.support.tournaments import tables

PAIRS = [" & ".join(FIRST_NAMES[n : n + 2]) for n in range(0, 12, 2)]


def organising(person, table):
    page, phone = person.page, table.phone
    group = group_of(phone, play_short(phone, {"Grace": 1, "Liam": 2, "Chloé": 3, "Omar": 4}))
    page.goto(f"{group}/tournaments/new?game=belote")
    page.locator("textarea").fill("\n".join(PAIRS))
    yield "tournament-form"
    page.locator("[name=tournament_rounds]").select_option("6")
    page.locator("[data-start]").click()
    expect(page.locator("#refusal")).to_be_visible()
    yield "tournament-rematches"
    page.locator("[name=rematches]").click()
    expect(page.locator("#organiser")).to_be_visible()
    tournament = page.url.removeprefix(person.url)
    yield "organiser-waiting"

    *_, sheet = tables(phone, tournament)
    phone.post(f"{sheet}/pen/take")
    page.locator("#organiser .button").click()
    page.locator("[name=total-1]").first.fill("1010")
    for key in ("Enter", *"870", "Enter", *"640"):
        page.keyboard.press(key)
    yield "table-scores"
    page.locator("[data-start]").click()
    expect(page.locator("#table-2 #refusal")).to_be_visible()
    yield "table-scores-refused"
    page.locator("[name=total-2]").last.fill("1000+20")
    page.locator("[data-start]").click()
    expect(page.locator("#organiser")).to_be_visible()
    type_scores(phone, tournament, {3: "0"})
    person.open(sheet)
    yield "sheet-set-aside"
    page.goto(tournament)
    yield "organiser-ready-to-draw"
    page.locator("#organiser button").click()
    expect(page.locator("#organiser .button")).to_be_visible()

    phone.post(f"{tournament}/withdrawals", who=0)
    phone.post(f"{tournament}/entrants", entrant="Grace & Liam")
    for part in ("swap", "late", "withdraw", "length", "delete"):
        page.goto(f"{tournament}/manage?open={part}")
        yield f"organiser-{part}"
