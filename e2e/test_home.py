from playwright.sync_api import expect

from tests.support.games import group_of, play_short
from tests.support.groups import evening, id_in
from tests.support.phone import Phone
from tests.support.server import wait_until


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


def test_the_lists_that_release_1_kept_are_taken_in(person, phone, game):
    group, _ = evening(phone, {"Ann": 0, "Bob": 9})
    page = person().page
    page.goto("/privacy")
    lists = {"g": [id_in(game), "gone"], "group": [id_in(group)]}
    page.evaluate("all => { for (const k in all) localStorage[k] = JSON.stringify(all[k]) }", lists)
    for _ in range(2):
        page.goto("/")
        expect(page.locator(f"#lead [href='{game}']")).to_be_visible()
        expect(page.locator(f"#recent [href='{group}']")).to_be_visible()
        assert page.evaluate("localStorage.length") == 0


def test_start_covers_nothing_until_there_is_a_name_to_start_with(person, phone):
    page = person(viewport={"width": 360, "height": 640}).page
    start = page.locator("[data-start]")
    lies_below = """(start) => [...start.form.querySelectorAll("summary, .tick")].every(
      (row) => !row.checkVisibility()
        || row.getBoundingClientRect().bottom <= start.getBoundingClientRect().top)"""
    page.goto("/")
    expect(start).to_be_in_viewport(ratio=1)
    assert start.evaluate(lies_below)

    evening(phone, {"Grace": 0, "Liam": 9})
    page = person(viewport={"width": 360, "height": 640}).become(phone).page
    start = page.locator("[data-start]")
    page.goto("/")
    assert start.evaluate(lies_below)
    page.get_by_label("First name").first.fill("Omar")
    expect(start).to_be_in_viewport(ratio=1)


def test_the_footer_takes_one_line_and_a_result_one_link_to_its_history(person, phone):
    mamie = person(viewport={"width": 360, "height": 740}, locale="fr-FR")
    page = mamie.page
    page.goto("/")
    assert len({one.bounding_box()["y"] for one in page.locator("footer > *").all()}) == 1

    game = play_short(phone, {"Ann": 0, "Bob": 9})
    mamie.open(game)
    expect(page.locator("a[href^='/group/']:visible")).to_have_text("Historique")

    page.goto(f"{group_of(phone, game)}/seasons")
    expect(page.locator("main > p.card")).to_have_css("padding", "16px")
