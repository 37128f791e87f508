"""The start form gives the game that was asked for, whatever becomes of its own requests."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.games import group_of
from tests.support.reading import exported

FOUR = ("Ann", "Cy", "Bob", "Di")
TEAMS = ["Ann & Bob", "Cy & Di"]
BACKGROUND = re.compile(r"/games/rules\?|/recent/match")


@pytest.mark.parametrize("fate", [lambda _: None, lambda r: r.abort()], ids=["held", "failed"])
def test_start_waits_for_no_request(person, phone, fate):
    phone.start("Zoé")  # so that the home page also asks whether the names are a known group
    ann = person(troubled=True, routed=True).become(phone)
    page, heads = ann.page, ann.board.locator("thead bdi")
    page.route(BACKGROUND, fate)
    page.goto("/?game=points")
    page.get_by_label("Belote").check()
    expect(page.get_by_label("Play in teams")).to_be_checked()
    belote = ann.start(*FOUR)
    expect(heads).to_have_text(TEAMS)

    form = f"{group_of(phone, belote)}/new"
    page.goto(form)
    page.get_by_label("Uno").check()
    page.locator("[data-start]").click()
    expect(heads).to_have_count(4)

    for game, fields in (("points", {"preset": "belote", "team": [1, 2, 1, 2]}), ("yams", {})):
        phone.start(*FOUR, game=game, group=form.split("/")[2], **fields)
    page.goto(form)
    page.locator("[name=game][value=points]").check()
    page.locator("[data-start]").click()
    expect(heads).to_have_text(TEAMS)


def test_fixed_teams_are_shown_with_no_request(person):
    page = person(troubled=True, routed=True).page
    page.route(BACKGROUND, lambda route: route.abort())
    page.goto("/?name=Ann&name=Cy&name=Bob&name=Di")
    picked = page.locator("[name=game][value=skyjo]")
    picked.evaluate("radio => radio.dataset.fixedTeams = 2")  # as a game with a team_size has it
    picked.check()

    teams = page.locator("select[name=team]:enabled")
    assert [team.input_value() for team in teams.all()][:4] == ["1", "2", "1", "2"]
    expect(page.get_by_label("Play in teams")).to_be_hidden()
    expect(page.get_by_label("Draw the teams at random")).to_be_visible()
    page.locator("[name=game][value=tarot]").check()
    expect(teams).to_have_count(0)


def test_a_typed_title_shows_its_rules_and_a_tap_overrules_them(person, phone):
    rami = phone.start("Ann", "Bob", game="points", title="Rami", lowest_wins=1, target=300)
    group = group_of(phone, rami)
    ann = person().become(phone)
    page = ann.page
    page.goto(f"{group}/new")
    page.get_by_label("Your own").check()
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
