from playwright.sync_api import expect


def pick_preset(page, preset):
    page.locator("[name=game][value=points]").check()
    preset_field = page.locator(f"[name=preset][value={preset}]")
    expect(preset_field).to_be_attached()
    if not preset_field.is_visible():
        page.locator("#rules-summary").click()
    preset_field.check()


def test_belote_proposes_teams_and_the_next_game_can_split_them(person):
    ann = person()
    page, heads = ann.page, ann.board.locator("thead bdi")
    in_teams = page.get_by_label("Play in teams")
    page.goto("/")
    expect(in_teams).to_be_hidden()
    pick_preset(page, "uno")
    expect(in_teams).to_be_visible()
    expect(in_teams).not_to_be_checked()
    page.locator("[name=preset][value=belote]").check()
    expect(in_teams).to_be_checked()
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
