"""Copying a page of a notebook into a group."""

from playwright.sync_api import expect


def test_one_game_after_another_needs_only_its_totals(person):
    someone = person()
    page = someone.page
    page.goto("/groups/new")
    someone.tap("Create the group")
    someone.follow("Add a result")
    page.locator("[name=date]").fill("2021-03-07")
    for n, name in enumerate(("Ann", "Bob", "Cy", "Di")):
        page.locator("[name=name]").nth(n).fill(name)
    expect(page.locator("[name=name]:visible")).to_have_count(5)
    for totals, winner in (((180, 240, 7, -3), "1. Bob 240"), ((201, 90, 0, 5), "1. Ann 201")):
        for n, total in enumerate(totals):
            page.locator("[name=total]").nth(n).fill(str(total))
        page.keyboard.press("Enter")
        expect(page.locator("#added")).to_contain_text(winner)
    expect(page.locator("#added")).to_contain_text("2021")
    page.locator("header .back").click()
    expect(page.locator("tr[data-name=Ann]")).to_have_attribute("data-games", "2")
    assert not someone.errors
