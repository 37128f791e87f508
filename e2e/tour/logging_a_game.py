"""Logging a game that had no sheet."""

from playwright.sync_api import expect

from tests.support.notebook import add, send
from tests.support.phone import Phone


def save(page, then):
    page.locator(".again").click()
    expect(page.locator(then)).to_be_visible()


def logging(person, table):
    phone = Phone(person.url)
    other, group = (phone.post("/groups").location for _ in range(2))
    people = ["Grace", "Liam", "Chloé", "Omar"]
    add(phone, other, game="tarot", name=people, total=[], winner=2)
    add(phone, group, game="Azul", name=["Inès", "Maximilien", "Liam"], total=[], winner=0)
    for title in ("Pandemic", "Azul", "Wingspan", "Azul"):
        add(phone, group, game="points", title=title, name=people, total=[], winner=1)
    page = person.become(phone).page
    page.goto("/")
    yield "home-with-two-groups"
    page.locator("#log").click()
    page.locator("[name=winner]").nth(1).check()
    yield "log-a-game"
    save(page, "#added")
    yield "logged"
    page.locator("#added button").click()
    page.locator("#undone").wait_for()
    page.locator("[name=with_totals]").check()
    page.locator("[name=in_teams]").check()
    page.locator("[name=game][value=points]").check()
    yield "log-with-totals-and-teams"
    page.goto(send(phone, group, name=people, total=[180, 240, 7, 212]).location)
    yield "logged-from-a-notebook"
    page.goto("/results/new")
    yield "log-a-first-game"
    for row, name in enumerate(people):
        page.locator("[name=name]").nth(row).fill(name)
    page.locator("[name=outcome][value=won]").check()
    save(page, "#whose")
    yield "log-in-which-group"
