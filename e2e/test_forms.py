"""What a form shows is what it sends, and what is typed is not dropped."""

import pytest
from playwright.sync_api import expect

from tests.support.games import group_of
from tests.support.reading import exported, names_in

NAMES = ["Ann", "Bob", "Cy", "Dee", "Eve"]


def expect_summary(page, words):
    expect(page.locator("#rules > summary")).to_have_text(f"Rules: {words}")


def open_house_rules(page):
    page.goto("/")
    page.locator("#rules > summary").click()
    page.get_by_text("House rules", exact=True).click()


def pick(page, name, value):
    page.locator(f'[name="{name}"][value="{value}"]').check()


def start_again(person):
    person.page.locator("[data-start]").click()
    person.expect_link("live")
    return person.game


def test_typed_rules_outlive_a_change_of_preset_or_game(person, phone):
    ann = person()
    page = ann.page
    open_house_rules(page)
    page.get_by_label("First-roll bonus").fill("10")
    expect_summary(page, "French · with house rules")
    expect(page.get_by_label("First-roll bonus")).to_be_focused()
    pick(page, "preset", "american")
    expect_summary(page, "American · with house rules")
    pick(page, "game", "skyjo")
    expect_summary(page, "up to 100 points")
    pick(page, "game", "yams")
    expect_summary(page, "American · with house rules")

    rules = exported(phone, ann.start("Ann"))["rules"]
    assert (rules["first_roll"], rules["extra_five"]) == (10, 100)


def test_house_rules_are_removed_and_meaningless_fields_hidden(person):
    page = person().page
    open_house_rules(page)
    expect(page.locator("[name=column_times]:visible")).to_have_count(1)
    page.get_by_label("A full house is worth").select_option("1")
    expect(page.locator("[name=full_house]")).to_be_hidden()
    expect_summary(page, "French · with house rules")

    page.get_by_role("button", name="Remove the house rules").click()

    expect_summary(page, "French")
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
    second = start_again(ann)

    assert second != first
    assert names_in(phone, second) == NAMES
    rules = exported(phone, second)["rules"]
    assert rules == exported(phone, first)["rules"]
    assert (rules["preset"], rules["bonus"], rules["fixed_straights"]) == ("triple", 40, True)
    page.goto("/")
    expect_summary(page, "French")


def test_rules_that_could_not_be_fetched_are_hidden_and_come_later(person):
    page = person(troubled=True, routed=True).page
    page.goto("/")
    page.route("**/games/rules?*", lambda route: route.abort())
    pick(page, "game", "tarot")
    expect(page.locator("#rules")).to_be_hidden()
    page.reload()
    expect(page.locator("[name=game][value=tarot]")).to_be_checked()
    page.unroute("**/games/rules?*")

    expect_summary(page, "as many deals as you like")
    expect(page.locator("#rules")).to_be_visible()


def test_quick_changes_of_game_end_on_the_last(person):
    page = person(troubled=True).page
    page.clock.install()
    page.goto("/")
    page.evaluate(
        "for (const kind of ['skyjo', 'tarot']) document.querySelector(`[value=${kind}]`).click()"
    )
    expect_summary(page, "as many deals as you like")
    page.locator("#rules > summary").click()
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.clock.run_for(2000)
    page.get_by_label("Number of deals").fill("9")

    expect_summary(page, "9 deals")
    assert len(asked) == 1
    expect(page.get_by_label("Number of deals")).to_be_visible()


def tap_above(person):
    person.page.clock.run_for(1000)  # a tap just after opening is taken for a double tap
    person.page.mouse.click(180, 2)


@pytest.fixture
def keeper(person, phone):
    game = phone.start("Ann", "Bob", game="skyjo")
    ann = person(troubled=True).become(phone)
    ann.page.clock.install()
    ann.lengthen_reply_timeouts()  # again, since the clock has replaced the page's timers
    return ann.open(game)


def test_a_tap_above_closes_only_a_dialog_with_nothing_typed(keeper):
    keeper.more("Rules")
    limit = keeper.dialog.get_by_label("The total that ends the game")
    limit.fill("6o")
    expect_summary(keeper.page, "to be corrected")
    tap_above(keeper)
    keeper.tap("Save the rules")
    expect(keeper.dialog.locator("#refusal")).to_be_visible()
    tap_above(keeper)
    expect(limit).to_have_value("6o")

    keeper.tap("Close")
    keeper.more("Rules")
    expect(limit).to_have_value("100")
    tap_above(keeper)
    expect(keeper.dialog).to_have_count(0)


def test_a_tap_above_spares_a_changed_order(keeper):
    keeper.more("Players")
    keeper.expect_dialog("[data-earlier]")
    keeper.dialog.locator("[data-earlier]").last.click()
    tap_above(keeper)
    expect(keeper.dialog.locator("li").first).to_contain_text("Bob")


def test_a_link_that_fails_spares_what_is_typed(person):
    ann = person(troubled=True, routed=True)
    ann.page.route("**/dialogs?*", lambda route: route.abort())  # links then need the network
    ann.start("Ann")
    ann.box(0, "chance").click()
    ann.tap("Type points")
    points = ann.dialog.locator("input[name=points]")
    points.fill("17")
    ann.page.route("**/entries/new?*", lambda route: route.abort())
    ann.follow("Tap the dice")
    expect(ann.dialog.locator("#failure")).to_contain_text("No connection")
    expect(points).to_have_value("17")


def test_a_tap_above_spares_dice_typed_on_the_sheet(person):
    ann = person()
    ann.page.clock.install()
    ann.start("Ann")
    ann.page.keyboard.type("55521")
    expect(ann.dialog.locator(".boxes")).to_be_visible()
    tap_above(ann)
    expect(ann.dialog.locator("#dice")).to_have_value("55521")


@pytest.mark.parametrize("path", ["/", "{game}/next", "{group}/new", "/print/options"])
def test_a_change_of_language_keeps_the_form(person, phone, game, path):
    page = person().become(phone).page
    page.goto(path.format(game=game, group=group_of(phone, game)))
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


def test_a_change_of_language_keeps_the_names_to_draw(person):
    page = person().page
    page.goto("/draw")
    page.locator("textarea").fill("Ann\nBob")

    page.get_by_role("button", name="Français").click()

    expect(page.locator("html")).to_have_attribute("lang", "fr")
    expect(page.locator("textarea")).to_have_value("Ann\nBob")
