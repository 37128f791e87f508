"""A club's evening, from the roll call to a table's sheet."""

from playwright.sync_api import expect

from tests.support import club


def test_a_crowd_is_drawn_and_the_invitation_leads_a_player_to_their_sheet(person, phone):
    group = club.found(phone)
    organiser, player = person().become(phone), person()
    organiser.page.goto(f"{group}/tonight")
    organiser.page.get_by_role("link", name="Draw the tables").click()
    organiser.page.locator("[name=newcomers]").fill("\n".join("ABCDEFGH"))
    organiser.page.locator("[data-start]").click()
    with organiser.page.expect_navigation():
        organiser.tap("Draw again")
    organiser.tap("Start these tables")
    expect(organiser.page.locator("[data-table]")).to_have_count(2)
    screen = person(viewport={"width": 1280, "height": 720}).become(phone).page
    screen.goto(f"{group}/tonight/screen")

    player.page.goto(phone.get(f"{group}/invite").link("join"))
    player.tap("Find your table")
    player.page.locator("[data-table] a").first.click()
    player.expect_link("live")
    player.tap("Keep this table’s score")
    player.expect_board(role="scorekeeper")

    club.start(phone, club.draw(phone, group, ["Yann", "Zoé"]))
    for page in (screen, organiser.page):
        expect(page.locator("#table-3")).to_contain_text("Zoé")


def test_the_roll_call_becomes_a_tournament_with_its_names(person, phone):
    group = club.found(phone)
    organiser = person().become(phone)
    page = organiser.page
    page.goto(f"{group}/tables/new")
    page.locator("[name=newcomers]").fill("Ann, Bob\nCy\nDi")

    organiser.tap("Make it a tournament")

    expect(page.locator("[name=entrant]")).to_have_value("Ann\nBob\nCy\nDi")
    organiser.tap("Draw round 1")
    expect(page.locator("[data-entrant]")).to_have_count(4)


def test_every_entrant_that_is_typed_stays_in_sight(person, phone):
    group = phone.post("/groups").location
    page = person().become(phone).page
    page.goto(f"{group}/tournaments/new")
    entrants = page.locator("#entrant")
    entrants.fill("\n".join(f"Ann {n} & Bo {n}" for n in range(9)))
    assert entrants.evaluate("(box) => box.scrollHeight <= box.clientHeight")
