"""Past games come into a group from a notebook or from a file."""

from playwright.sync_api import expect

UNCLEAR = b"Date;Ann;Dad\n02/03/2024;120;90\n04/05/2024;80;9o\n"


def test_a_file_is_chosen_once_settled_imported_and_taken_back(person, phone):
    group = phone.post("/groups").location
    page = person().become(phone).page
    page.goto(f"{group}/import")
    page.locator("[type=file]").set_input_files(
        {"name": "sundays.csv", "mimeType": "text/csv", "buffer": UNCLEAR}
    )
    page.get_by_label("Day first").check()
    page.get_by_label("Skip the game that cannot be read").check()
    expect(page.get_by_role("button", name="Import 1 game")).to_be_visible()
    page.get_by_text("Change a name").click()
    page.locator("[name=name_stored]").last.fill("Bob")
    page.keyboard.press("Enter")
    expect(page.locator("#understood [data-name=Bob]")).to_be_visible()
    page.get_by_role("button", name="Import 1 game").click()
    expect(page.locator("#standings [data-name=Bob]")).to_have_attribute("data-games", "1")
    page.get_by_role("button", name="Take this import back").click()
    page.locator("#taking-back").get_by_role("button").click()
    page.get_by_role("link", name="See the standings").click()
    page.wait_for_url(f"**{group}")
    expect(page.locator("[data-name]")).to_have_count(0)


def test_the_standings_follow_the_answers_which_are_about_one_table(person, phone):
    group = phone.post("/groups").location
    page = person(viewport={"width": 360, "height": 740}).become(phone).page
    page.goto(f"{group}/import?paste=1")
    deals = "Date;Deal;Ann;Bob;Pot\n14/03/2024;1;30;10;99\n14/03/2024;2;5;20;99"
    page.locator("#pasted").fill(deals)
    rounds, pot = page.get_by_label("One round of a game"), page.get_by_label("the column Pot")
    rounds.check()
    expect(page.locator("[data-name=Pot]")).to_have_attribute("data-games", "1")
    pot.select_option(label="Leave out")
    expect(page.locator("[data-name=Ann]")).to_have_attribute("data-wins", "1")
    expect(rounds).to_be_checked()
    assert page.evaluate("document.documentElement.scrollWidth") == 360

    page.locator("#pasted").fill(f"{deals}\n14/03/2024;3;1;9;99")
    expect(page.locator("[data-question=shape]").first).to_be_visible()
    expect(rounds).not_to_be_checked()
    expect(pot).to_have_value("ignored")
    rounds.check()
    page.get_by_role("button", name="Import 1 game").click()
    expect(page.locator("#standings [data-name=Bob]")).to_have_attribute("data-wins", "1")


def test_the_order_of_dates_is_kept_while_a_pasted_cell_is_mended(person, phone):
    group = phone.post("/groups").location
    page = person().become(phone).page
    page.goto(f"{group}/import?paste=1")
    page.locator("#pasted").fill(UNCLEAR.decode())
    page.get_by_label("Month first").check()
    expect(page.locator("[data-question]")).to_have_count(0)
    page.locator("#pasted").fill(UNCLEAR.decode().replace("9o", "90"))
    expect(page.get_by_role("button", name="Import 2 games")).to_be_visible()
    expect(page.get_by_label("Month first")).to_be_checked()


def test_pasted_rows_are_confirmed_straight_from_their_field(person, phone):
    group = phone.post("/groups").location
    page = person().become(phone).page
    page.goto(f"{group}/import?paste=1")
    page.locator("#pasted").fill("Ann\tBob\n120\t90")
    page.get_by_role("button", name="Import 1 game").click()
    expect(page.locator("#standings [data-name=Ann]")).to_have_attribute("data-wins", "1")


def test_one_game_after_another_needs_only_its_totals(person, phone):
    group = phone.post("/groups").location
    page = person().become(phone).page
    page.goto(f"{group}/results/new")
    page.get_by_text("another date").click()
    page.locator("[name=date]").fill("2021-03-07")
    page.get_by_label("Totals").check()
    for n, name in enumerate(("Ann", "Bob", "Cy", "Di")):
        page.locator("[name=name]").nth(n).fill(name)
    expect(page.locator("[name=name]:visible")).to_have_count(5)
    for totals, winner in (((180, 240, 7, -3), "1. Bob 240"), ((201, 90, 0, 5), "1. Ann 201")):
        page.wait_for_load_state()
        for n, total in enumerate(totals):
            page.locator("[name=total]").nth(n).fill(str(total))
        page.keyboard.press("Enter")
        expect(page.locator("#added")).to_contain_text(winner)
    expect(page.locator("#added")).to_contain_text("2021")
    expect(page.locator("[name=total]").nth(3)).to_be_in_viewport()
    page.locator("header .back").click()
    expect(page.locator("tr[data-name=Ann]")).to_have_attribute("data-games", "2")
