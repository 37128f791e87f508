"""Playing with a keyboard, or with a screen reader."""

from playwright.sync_api import expect


def tab_to(person, target):
    for _ in range(80):
        if target.evaluate("element => element === document.activeElement"):
            return
        person.page.keyboard.press("Tab")
    raise AssertionError("Tab never gets there")


def test_a_game_is_started_written_and_undone_by_keyboard_alone(person):
    grace = person(has_touch=False)
    page, keys = grace.page, grace.page.keyboard
    page.goto("/")
    tab_to(grace, page.locator("input[name=name]").first)
    keys.type("Grace\n\n\n")
    grace.expect_link("live")
    for version, box in enumerate(("ones", "twos"), 1):
        tab_to(grace, grace.box(0, box))
        keys.press("Enter")
        tab_to(grace, grace.dialog.locator("[name=choice]").first)
        keys.press("Space")
        keys.press("Enter")
        grace.expect_board(version=version)
        expect(grace.box(0, box)).to_be_focused()
    grace.expect_board(totals=1 + 2)
    tab_to(grace, page.locator("#undo button"))
    expect(page.locator("#undo button")).to_be_enabled()
    keys.press("Enter")
    grace.expect_board(totals=1)


def test_each_change_is_announced_once_and_the_sheet_is_a_table(person, phone):
    game = phone.start("Grace", "Liam")
    grace = person().become(phone).open(game)
    grace.page.evaluate("""() => {
        window.said = [];
        const news = document.querySelector("#news");
        new MutationObserver(() => said.push(news.textContent)).observe(news, {childList: true});
    }""")
    grace.write(0, "fours", 3)
    grace.tap("Undo")
    grace.expect_board(version=2)
    grace.write(0, "ones", 0)
    assert grace.page.evaluate("said") == [
        "Grace · Fours · 12. Liam’s turn",
        "Undone: Grace · Fours · 12. Grace’s turn",
        "Grace · Ones · crossed out. Liam’s turn",
    ]
    expect(grace.page.get_by_role("columnheader")).to_have_count(3)
    expect(grace.page.get_by_role("rowheader")).to_have_count(14)
    expect(grace.box(1, "twos")).to_have_accessible_name("Liam Twos")
    phone.write(grace.game, seat=1, box="twos", choice=3, anyway=1)
    expect(grace.box(1, "twos")).to_have_accessible_name("Liam Twos 6")
    phone.write(grace.game, seat=1, box="twos", choice=2, replace=1)
    expect(grace.box(1, "twos")).to_have_accessible_name("Liam Twos 4")
