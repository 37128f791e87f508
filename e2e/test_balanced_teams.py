"""The offer to balance teams follows the game that is picked."""

from playwright.sync_api import expect

from e2e.tour.ratings import some_evenings


def test_it_follows_the_game_and_replaces_the_random_draw(person, phone):
    group = some_evenings(phone)
    page = person().become(phone).page
    page.goto(f"{group}/new?game=belote")
    balanced, at_random = (
        page.get_by_label("Balance the teams"),
        page.get_by_label("teams at random"),
    )
    at_random.check()
    balanced.check()
    expect(at_random).not_to_be_checked()

    page.locator(".shelf-door").click()
    page.locator("[name=game][value=tichu]").check()
    expect(balanced).to_be_hidden()
    expect(balanced).to_be_disabled()
    expect(at_random).to_be_visible()

    page.locator(".shelf-door").click()
    page.locator("[name=game][value=belote]").check()
    expect(balanced).to_be_visible()
    expect(balanced).to_be_enabled()
