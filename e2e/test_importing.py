from playwright.sync_api import expect

UNCLEAR = b"Date;Ann;Dad\n02/03/2024;120;90\n04/05/2024;80;9o\n"


def test_a_file_is_chosen_once_settled_imported_and_taken_back(person):
    page = person().page
    page.goto("/groups/new")
    page.locator("main form button").click()
    page.get_by_role("link", name="Import past games").click()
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
    expect(page.locator("[data-name]")).to_have_count(0)


def test_pasted_rows_are_confirmed_straight_from_their_field(person, phone):
    group = phone.post("/groups").location
    page = person().become(phone).page
    page.goto(f"{group}/import?paste=1")
    page.locator("#pasted").fill("Ann\tBob\n120\t90")
    page.get_by_role("button", name="Import 1 game").click()
    expect(page.locator("#standings [data-name=Ann]")).to_have_attribute("data-wins", "1")
