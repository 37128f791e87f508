"""A club's evening, from the draw to the big screen."""

from playwright.sync_api import expect

from tests.support import club
from tests.support.games import group_of
from tests.support.phone import Phone


def test_a_table_takes_its_pen_and_the_big_screen_follows(person):
    organiser, player, screen = person(), person(), person(viewport={"width": 1280, "height": 720})
    phone = Phone(organiser.url)
    group = club.found(phone)
    screen.become(phone).page.goto(f"{group}/tonight/screen")
    organiser.become(phone).page.goto(f"{group}/tables/new")
    organiser.page.locator("[name=game][value=tarot]").check()
    organiser.page.locator("textarea").fill("\n".join(f"Player {n}" for n in range(120)))
    organiser.tap("Draw the tables")
    expect(organiser.page.locator(".drawn > li")).to_have_count(24)
    with organiser.page.expect_navigation():
        organiser.tap("Draw again")
    organiser.tap("Start these tables")
    expect(organiser.page.locator(".tables li")).to_have_count(24)
    organiser.page.locator("#by-name summary").click()

    first, second, *_ = club.tables(phone, group)
    player.page.goto(phone.get(f"{group}/invite").link("join"))
    player.page.locator(".tables button").first.click()
    player.expect_link("live")
    assert player.game == first
    player.tap("Keep this table’s score")
    player.expect_board(role="scorekeeper")
    phone.post(f"{second}/pen/take")
    phone.write(second, **club.DEAL, partner=1)
    for viewer in (screen, organiser):
        expect(viewer.page.locator(".leaderboard .first b")).to_have_text("100", timeout=15_000)
    expect(organiser.page.locator(".by-name")).to_be_visible()
    assert screen.page.locator("main").evaluate("main => main.scrollHeight <= main.clientHeight")


def test_a_hyphenated_name_is_drawn_like_the_others(person, phone):
    names = ("Marie", "Françoise", "Gérard", "Jean-Paul", "Monique")
    game = phone.start(*names, game="tarot")
    phone.write(game, **club.DEAL, partner=1)
    keeper = person(viewport={"width": 360, "height": 740}).become(phone).open(game)
    keeper.follow("Score deal 2")
    marie, jean_paul = (keeper.dialog.locator(f"#taker-{seat} + span") for seat in (0, 3))
    assert jean_paul.bounding_box()["height"] < 1.5 * marie.bounding_box()["height"]

    keeper.page.goto(f"{group_of(phone, game)}/tonight")
    marie, jean_paul = (keeper.page.locator(".leaderboard").get_by_text(names[n]) for n in (0, 3))
    expect(jean_paul).to_have_css("color", marie.evaluate("name => getComputedStyle(name).color"))


def test_a_crowd_on_the_home_page_is_offered_several_tables(person):
    organiser = person(viewport={"width": 360, "height": 740})
    page = organiser.page
    page.goto("/")
    page.locator("input[name=name]:not([type])").first.click()
    page.keyboard.type("".join(f"Player {n}\n" for n in range(14)))
    organiser.tap("Start the game")
    offer, start = page.locator("#several-tables"), page.locator("[data-start]")
    expect(offer).to_be_in_viewport(ratio=1)
    box = offer.bounding_box()
    assert box["y"] + box["height"] <= start.bounding_box()["y"]
    organiser.errors.clear()  # the refusal's status

    offer.click()
    organiser.tap("Draw the tables")
    expect(page.locator(".drawn > li")).to_have_count(3)
