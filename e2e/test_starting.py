"""The start form gives the game that was asked for, whatever becomes of its own requests."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.games import group_of
from tests.support.reading import exported

FOUR = ("Ann", "Cy", "Bob", "Di")
TEAMS = ["Ann & Bob", "Cy & Di"]
BACKGROUND = re.compile(r"/games/rules|/recent/match")


@pytest.mark.parametrize("fate", [lambda _: None, lambda r: r.abort()], ids=["held", "failed"])
def test_start_waits_for_no_request(person, phone, fate):
    phone.start("Zoé")  # so that the home page also asks whether the names are a known group
    ann = person(troubled=True, routed=True).become(phone)
    page, heads = ann.page, ann.board.locator("thead bdi")
    page.route(BACKGROUND, fate)
    page.goto("/")
    page.get_by_label("Belote").check()
    belote = ann.start(*FOUR)
    expect(heads).to_have_text(TEAMS)

    form = f"{group_of(phone, belote)}/new"
    page.goto(form)
    pick_game(page, "Uno")
    page.locator("[data-start]").click()
    expect(heads).to_have_count(4)

    page.goto(form)
    pick_game(page, "Qwirkle")
    page.locator("[data-start]").click()
    expect(ann.board.locator("#game-name")).to_contain_text("Qwirkle")


def pick_game(page, name):
    page.locator("#all-games summary").click()
    page.locator("#find").fill(name)
    page.locator("#games .pick:visible").first.click()


def test_the_shelf_is_searched_in_any_language_and_by_keyboard(person):
    page = person(viewport={"width": 360, "height": 740}).page
    page.goto("/")
    found, find = page.locator("#games .pick:visible b:visible"), page.locator("#find")
    expect(found).to_have_text(["Yams", "Skyjo", "Tarot", "Belote"])
    for part in (page.locator("[name=name]").last, page.locator("[data-start]")):
        expect(part).to_be_in_viewport(ratio=1)

    page.locator("#all-games summary").press("Enter")
    page.keyboard.press("Tab")
    expect(find).to_be_focused()
    for typed, titles in {
        "YAHTZEE": ["Yams"],
        "flechettes": ["Darts"],
        "10000": ["Farkle"],
        "contree": ["Coinche"],
        "dame de": ["Hearts", "dame de"],
        "molkky": ["Mölkky"],
    }.items():
        find.fill(typed)
        expect(found).to_have_text(titles)
    find.press("Enter")

    expect(found).to_have_text(["Yams", "Skyjo", "Tarot", "Mölkky"])
    expect(page.locator("#rules-summary")).to_contain_text("50")
    expect(page.get_by_label("Mölkky")).to_be_focused()


def test_the_shelf_needs_no_script(person):
    page = person(java_script_enabled=False).page
    page.goto("/")
    page.locator("#all-games summary").click()
    page.get_by_label("Other game").check()
    page.get_by_label("Name of the game").fill("Qwirkle")
    page.locator("[name=name]").first.fill("Ann")
    page.locator("[data-start]").click()
    expect(page.locator("#game-name")).to_contain_text("Qwirkle")


def test_fixed_teams_are_shown_with_no_request(person):
    page = person(troubled=True, routed=True).page
    page.route(BACKGROUND, lambda route: route.abort())
    page.goto("/?name=Ann&name=Cy&name=Bob&name=Di")
    page.get_by_label("Belote").check()

    teams = page.locator("select[name=team]:enabled")
    assert [team.input_value() for team in teams.all()][:4] == ["1", "2", "1", "2"]
    expect(page.get_by_label("Play in teams")).to_be_hidden()
    expect(page.get_by_label("Draw the teams at random")).to_be_visible()
    page.locator("[name=game][value=tarot]").check()
    expect(teams).to_have_count(0)


def test_teams_stay_even_when_someone_sits_out(person, phone):
    group = group_of(phone, phone.start("Ann", "Eve", "Cy", "Bob", "Di"))
    ann = person(troubled=True).become(phone)
    ann.page.goto(f"{group}/new")
    ann.page.get_by_label("Belote").check()
    ann.tap("Start the game")
    expect(ann.page.locator("#refusal")).to_contain_text("takes 4 players")
    ann.page.get_by_role("checkbox", name="Eve").uncheck()
    ann.tap("Start the game")
    expect(ann.board.locator("thead bdi")).to_have_text(TEAMS)


def test_a_typed_title_shows_its_rules_and_a_tap_overrules_them(person, phone):
    rami = phone.start("Ann", "Bob", game="points", title="Rami", lowest_wins=1, target=300)
    group = group_of(phone, rami)
    ann = person().become(phone)
    page = ann.page
    page.goto(f"{group}/new")
    page.locator("#all-games summary").click()
    page.get_by_label("Other game").check()
    expect(page.locator("#rules-summary")).to_contain_text("highest wins")
    page.locator("#rules-summary").click()
    page.get_by_label("Name of the game").fill("rami")
    expect(page.locator("#rules-summary")).to_contain_text("lowest wins")
    expect(page.get_by_label("The lowest")).to_be_checked()
    expect(page.locator("[name=target]")).to_have_value("300")
    page.get_by_label("Name of the game").fill("ramikub")
    expect(page.get_by_label("The highest")).to_be_checked()
    expect(page.locator("[name=target]")).to_have_value("")

    page.goto("/?game=points&title=Rami&name=Ann&name=Bob")
    offer = page.locator("#offer .shortcut")
    expect(offer).to_contain_text("lowest wins")
    page.locator("#rules-summary").click()
    page.get_by_label("The highest").click()
    expect(offer).to_contain_text("highest wins")
    offer.click()
    ann.expect_link("live")
    rules = exported(phone, ann.game)["rules"]
    assert (rules["lowest_wins"], rules["target"]) == (False, 300)


def test_start_after_a_search_begins_the_game_that_was_found(person):
    ann = person()
    ann.page.goto("/")
    ann.page.locator("html[data-ready] #all-games summary").click()
    ann.page.locator("#find").press_sequentially("coinche")
    ann.start("Ann", "Bob", "Cy", "Di")
    expect(ann.page.locator("#game-name")).to_have_text("Coinche")


def test_a_game_for_four_shows_four_lines(person):
    page = person().page
    page.goto("/")
    page.get_by_label("Belote").check()

    teams = page.locator("[data-names] select")
    expect(teams).to_have_count(4)
    assert teams.evaluate_all("teams => teams.map((team) => team.value)") == ["1", "2", "1", "2"]


@pytest.mark.parametrize("fold", ["#rules", "#options"])
def test_a_fold_opens_in_view_and_not_behind_start(person, fold):
    page = person(viewport={"width": 390, "height": 780}).page
    page.goto("/")
    for line, name in enumerate(FOUR):
        page.get_by_label("First name").nth(line).fill(name)
    page.locator(f"{fold} > summary").tap()

    clear = """([field, start]) => field.getBoundingClientRect().top >= 0
        && field.getBoundingClientRect().bottom <= start.getBoundingClientRect().top"""
    first = page.locator(f"{fold} label:visible").first
    parts = [first.element_handle(), page.locator("[data-start]").element_handle()]
    page.wait_for_function(clear, arg=parts)
