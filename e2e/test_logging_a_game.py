"""Logging a game from the home page, with the taps counted."""

from playwright.sync_api import expect

from tests.support.games import standings
from tests.support.notebook import add


def at_home(person, phone):
    group = phone.post("/groups").location
    add(phone, group, game="points", title="Pandemic", name=["Cy", "Ann"], total=[], winner=0)
    add(phone, group, game="Azul", name=["Ann", "Bob", "Di", "Eve"], total=[], winner=0)
    page = person().become(phone).page
    page.set_viewport_size({"width": 360, "height": 740})
    page.goto("/")
    return page, group


def tap(page, *targets):
    """Each must be under the thumb, with no scrolling."""
    for target in targets:
        page.locator("html[data-ready]").wait_for()
        expect(target).to_be_in_viewport(ratio=1)
        box = target.bounding_box()
        page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


def pick(page, part, words):
    return page.locator(f"#{part} .pick").filter(has_text=words)


def open_form(page):
    with page.expect_navigation():
        tap(page, page.get_by_role("link", name="Log a game"))


def save(page):
    return page.get_by_role("button", name="Save the result")


def test_the_usual_game_takes_three_taps_and_one_undoes_it(person, phone):
    page, group = at_home(person, phone)
    before = standings(phone, group)

    open_form(page)
    tap(page, pick(page, "who-won", "Bob"), save(page))

    expect(page.locator("#added")).to_contain_text("Won by Bob Azul")
    expect(page.locator("#leading")).to_contain_text("share the lead with 1 win each")
    expect(page.locator("#added .ratings-moved")).to_contain_text("▲")
    assert standings(phone, group)["Bob"] == (1, 2)
    page.get_by_role("button", name="Undo").click()
    expect(page.locator("#undone")).to_be_visible()
    assert standings(phone, group) == before


def test_another_game_won_together_by_another_table_takes_six(person, phone):
    page, _ = at_home(person, phone)

    open_form(page)
    tap(
        page,
        pick(page, "which-game", "Pandemic"),
        pick(page, "who-played", "Bob"),
        pick(page, "who-played", "Cy"),
        pick(page, "who-won", "We won together"),
        save(page),
    )

    expect(page.locator("#added")).to_contain_text("Won together · Ann, Di, Eve, and Cy Pandemic")


def test_the_last_outcome_tapped_stands_and_the_absent_win_nothing(person, phone):
    page, group = at_home(person, phone)
    open_form(page)
    page.get_by_placeholder("Other name").first.fill("Flo")

    for part, words in [
        ("who-won", "We lost together"),
        ("who-won", "Bob"),
        ("who-won", "Flo"),
        ("who-played", "Bob"),
    ]:
        pick(page, part, words).click()
    expect(pick(page, "who-won", "Bob")).to_be_hidden()
    save(page).click()

    expect(page.locator("#added")).to_contain_text("Won by Flo")
    assert standings(phone, group)["Bob"] == (0, 1)


def test_a_first_visit_logs_a_game_on_its_own_day(person):
    page = person(timezone_id="Pacific/Kiritimati").page
    page.goto("/")
    page.get_by_role("link", name="Log a game").click()
    page.locator("html[data-ready] #which-game").wait_for()

    pick(page, "which-game", "Other game").click()
    page.keyboard.type("Root")
    page.get_by_label("Player 1", exact=True).first.click()
    page.keyboard.type("Ann\nBob\n")
    pick(page, "who-won", "Bob").click()
    save(page).click()

    expect(page.locator("#added")).to_contain_text("Won by Bob Root")
    expect(page.locator("#leading")).to_contain_text("Bob leads with 1 win")
    expect(page.get_by_text("Today · another date")).to_be_visible()
