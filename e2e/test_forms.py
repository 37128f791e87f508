"""What a form shows is what it sends, and what is typed is not dropped."""

import re

import pytest
from playwright.sync_api import expect

from e2e.test_starting import pick_game
from tests.support.games import (
    group_of,
)
from tests.support.groups import evening
from tests.support.phone import Phone
from tests.support.reading import exported, names_in
from tests.support.server import wait_until

NAMES = ["Ann", "Bob", "Cy", "Dee", "Eve"]


def expect_summary(page, words):
    expect(page.locator("#rules > summary")).to_have_text(f"Rules: {words}")


def open_house_rules(page):
    page.goto("/")
    page.locator("#rules > summary").click()
    page.get_by_text("House rules", exact=True).click()


def pick(page, name, value):
    page.locator(f'[name="{name}"][value="{value}"]').check()


def test_typed_rules_outlive_a_change_of_preset_or_game(person, phone):
    ann = person()
    page = ann.page
    open_house_rules(page)
    page.get_by_label("First-roll bonus").fill("10")
    expect_summary(page, "Standard scoring · with house rules")
    expect(page.get_by_label("First-roll bonus")).to_be_focused()
    pick(page, "preset", "american")
    expect_summary(page, "American scoring · with house rules")
    pick(page, "game", "skyjo")
    expect_summary(page, "up to 100 points")
    pick(page, "game", "yams")
    expect_summary(page, "American scoring · with house rules")

    rules = exported(phone, ann.start("Ann"))["rules"]
    assert (rules["first_roll"], rules["extra_five"]) == (10, 100)


def test_house_rules_are_removed_and_meaningless_fields_hidden(person):
    page = person().page
    open_house_rules(page)
    expect(page.locator("[name=column_times]:visible")).to_have_count(1)
    page.get_by_label("A full house is worth").select_option("1")
    expect(page.locator("[name=full_house]")).to_be_hidden()
    expect_summary(page, "Standard scoring · with house rules")

    page.get_by_role("button", name="Remove the house rules").click()

    expect_summary(page, "Standard scoring")
    expect(page.locator("[name=full_house]")).to_be_visible()


def test_back_and_reload_bring_the_form_back_whole(person, phone):
    ann = person()
    page = ann.page
    open_house_rules(page)
    pick(page, "preset", "triple")
    expect(page.locator("[name=shown_for]")).to_have_value("triple")
    page.get_by_text("House rules", exact=True).click()
    page.get_by_label("Bonus", exact=True).fill("40")
    page.get_by_label("The straights are").select_option("1")
    first = ann.start(*NAMES)

    for come_back in (page.go_back, page.reload):
        come_back()
        expect_summary(page, "Triple · with house rules")
        expect(page.get_by_label("Bonus", exact=True)).to_be_visible()
    page.locator("[data-start]").click()
    ann.expect_link("live")
    second = ann.game

    assert second != first
    assert names_in(phone, second) == NAMES
    rules = exported(phone, second)["rules"]
    assert rules == exported(phone, first)["rules"]
    assert (rules["preset"], rules["bonus"], rules["fixed_straights"]) == ("triple", 40, True)
    page.goto("/")
    expect_summary(page, "Standard scoring")


def test_rules_that_could_not_be_fetched_are_hidden_and_come_later(person):
    page = person(troubled=True, routed=True).page
    page.goto("/")
    page.route("**/games/rules*", lambda route: route.abort())
    pick(page, "game", "tarot")
    expect(page.locator("#rules")).to_be_hidden()
    page.reload()
    expect(page.locator("[name=game][value=tarot]")).to_be_checked()
    page.unroute("**/games/rules*")

    expect_summary(page, "as many deals as you like")
    expect(page.locator("#rules")).to_be_visible()


def tap_above(someone):
    someone.page.mouse.click(180, 2)


def test_a_tap_above_closes_only_a_dialog_with_nothing_typed(person, phone):
    game = phone.start("Ann", "Bob", game="skyjo")
    ann = person(troubled=True).become(phone).open(game)
    ann.more("Rules")
    limit = ann.dialog.get_by_label("The total that ends the game")
    limit.fill("6o")
    expect_summary(ann.page, "to be corrected")
    tap_above(ann)
    ann.tap("Save the rules")
    expect(ann.dialog.locator("#refusal")).to_be_visible()
    tap_above(ann)
    expect(limit).to_have_value("6o")
    ann.tap("Close")

    ann.more("Players")
    ann.tap("Bob plays earlier")
    tap_above(ann)
    expect(ann.dialog.locator("li").first).to_contain_text("Bob")
    ann.tap("Close")

    ann.more("Rules")
    expect(limit).to_have_value("100")
    tap_above(ann)
    expect(ann.dialog).to_have_count(0)


def test_a_link_that_fails_spares_what_is_typed(person, phone, game):
    ann = person(troubled=True, routed=True).become(phone)
    ann.page.route("**/dialogs?*", lambda route: route.abort())  # links then need the network
    ann.open(game).box(0, "chance").click()
    ann.tap("Type points")
    points = ann.dialog.locator("input[name=points]")
    points.fill("17")
    ann.page.route("**/entries/new?*", lambda route: route.abort())
    ann.follow("Tap the dice")
    expect(ann.dialog.locator("#failure")).to_contain_text("No connection")
    expect(points).to_have_value("17")


@pytest.mark.parametrize("path", ["/", "{game}/next"])
def test_a_change_of_language_keeps_the_form(person, phone, game, path):
    page = person().become(phone).page
    page.goto(path.format(game=game))
    pick(page, "game", "skyjo")
    expect_summary(page, "up to 100 points")
    page.locator("#rules > summary").click()
    page.locator("[name=limit]").fill("66")
    typed = page.locator("[name=name]:not([type])").first
    typed.fill("Zoé & Al")

    page.get_by_role("button", name="Français").click()

    expect(page.locator("html")).to_have_attribute("lang", "fr")
    expect(typed).to_have_value("Zoé & Al")
    expect(page.locator("[name=limit]")).to_have_value("66")


def test_names_go_on_with_enter_and_a_pasted_list_spreads(person):
    host = person(troubled=True, permissions=["clipboard-read", "clipboard-write"])
    host.page.goto("/")
    fields = host.page.locator("input[name=name]")
    fields.first.click()
    host.page.evaluate("navigator.clipboard.writeText('Ann, Bob; Chloé\\nDi')")
    host.page.keyboard.press("ControlOrMeta+V")
    host.page.keyboard.press("Enter")
    host.page.keyboard.type("chloé ")
    host.tap("Start the game")
    expect(host.page.locator("#refusal")).to_contain_text("same name")
    typed = [field.input_value() for field in fields.all()]
    assert typed == ["Ann", "Bob", "Chloé", "Di", "chloé ", ""]
    fields.nth(4).fill("Chloé B")
    host.page.get_by_text("More options").click()
    host.page.get_by_label("Draw the order at random").check()
    host.tap("Start the game")
    expect(host.page.locator("#last")).to_have_text(re.compile("Order drawn: .*Chloé B"))


def test_an_installed_copy_opens_a_pasted_link(person, phone):
    game = phone.start("Grace")
    guest = person()
    guest.page.goto("/")
    guest.page.get_by_text("Open a link you were sent").click()
    guest.page.get_by_label("Paste the link").fill(f"Come and see ({phone.target}{game}).")
    guest.tap("Open")
    guest.expect_link("live")
    assert guest.game == game


def test_a_member_comes_back_with_a_cookie_alone_and_is_offered_the_group(person, phone):
    group, game = evening(phone, {"Grace": 0, "Liam": 9})
    liam = person(viewport={"width": 360, "height": 640})
    liam.become(Phone(liam.url).join(phone, group))
    with liam.page.expect_response("**/recent"):
        liam.open(game)
    liam.page.evaluate("localStorage.clear()")
    liam.page.goto("/")
    expect(liam.page.locator("#lead")).to_contain_text("Play again with…Grace, Liam")

    liam.page.get_by_label("First name").first.click()
    liam.page.keyboard.type("liam\nGrace\nOmar")
    offer = liam.page.get_by_role("button", name="Start in the group Grace, Liam")
    typing = liam.page.locator(".names :focus")
    wait_until(lambda: offer.bounding_box()["y"] >= typing.bounding_box()["y"] + 48)
    offer.click()
    liam.expect_board(role="scorekeeper", totals="0 0 0")
    assert group_of(phone, liam.game) == group


def test_a_crowd_on_the_home_page_is_offered_several_tables(person):
    organiser = person(troubled=True, viewport={"width": 360, "height": 740})
    page = organiser.page
    page.goto("/?" + "&".join(f"name=Player {n}" for n in range(14)))
    organiser.tap("Start the game")
    offer, start = page.locator("#several-tables"), page.locator("[data-start]")
    expect(offer).to_be_in_viewport(ratio=1)
    box = offer.bounding_box()
    assert box["y"] + box["height"] <= start.bounding_box()["y"]


def test_a_points_sheet_takes_teams_and_the_next_game_can_split_them(person):
    ann = person()
    page, heads = ann.page, ann.board.locator("thead bdi")
    in_teams = page.get_by_label("Play in teams")
    page.goto("/")
    expect(in_teams).to_be_hidden()
    pick_game(page, "Uno")
    expect(in_teams).to_be_visible()
    expect(in_teams).not_to_be_checked()
    in_teams.check()
    game = ann.start("Ann", "Cy", "Bob", "Di")
    expect(heads).to_have_text(["Ann & Bob", "Cy & Di"])

    page.go_back()
    expect(in_teams).to_be_checked()
    page.locator("select[name=team]").nth(1).select_option("3")
    page.locator("[data-start]").click()
    expect(heads).to_have_text(["Ann & Bob", "Cy", "Di"])

    page.goto(f"{game}/next")
    expect(page.locator("select[name=team]:enabled")).to_have_count(5)
    page.locator("[name=game][value=skyjo]").check()
    expect(in_teams).to_be_hidden()
    expect(page.locator("select[name=team]:enabled")).to_have_count(0)


def test_someone_who_sits_out_takes_no_team_with_them(person, phone):
    game = phone.start("Ann", "Bob", "Cy", "Di", game="points", team=[1, 1, 2, 2])
    phone.do(game, "end")
    ann = person().become(phone)
    ann.page.goto(f"{game}/next")
    ann.page.get_by_role("checkbox", name="Ann").uncheck()
    expect(ann.page.locator("select[name=team]").first).to_be_hidden()
    ann.start("Eve")
    expect(ann.board.locator("thead bdi")).to_have_text(["Bob & Eve", "Cy & Di"])


def test_a_typed_title_comes_back_as_one_tap(person, phone):
    mamie = person(locale="fr-FR", viewport={"width": 320, "height": 568})
    page, summary = mamie.page, mamie.page.locator("#rules-summary")
    page.goto("/")
    assert (
        len({pick.bounding_box()["y"] for pick in page.locator("#games .pick:visible").all()}) == 1
    )
    pick_game(page, "Qwirkle")
    expect(page.get_by_label("Nom du jeu")).to_have_value("Qwirkle")
    summary.click()
    page.locator("[name=rounds]").fill("3")
    expect(summary).to_contain_text("3 manches")
    group = group_of(phone, mamie.start("Mamie", "Liam"))

    page.goto(f"{group}/new")
    pick_game(page, "6 qui prend")
    expect(summary).to_contain_text("66")
    expect(page.get_by_label("Nom du jeu", exact=True)).to_be_hidden()
    page.locator("[name=game][value=skyjo]").check()
    expect(page.locator("[name=limit]")).to_be_attached()
    page.get_by_label("Qwirkle").check()
    expect(summary).to_contain_text("3 manches")
    page.reload()
    expect(page.get_by_label("Qwirkle")).to_be_checked()
    page.locator("[data-start]").click()
    expect(mamie.board.locator("#game-name")).to_contain_text("Qwirkle")
