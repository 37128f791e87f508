"""A whole evening on a home network, where browsers withhold what needs a secure page."""

from playwright.sync_api import expect

from e2e.support import HOME_NAME


def copy_link(someone):
    """Taps Copy, and reads the clipboard the only way there is: by pasting."""
    someone.expect_dialog("[data-copy]")
    someone.tap("Copy")
    expect(someone.dialog.get_by_role("button", name="Copied")).to_be_visible()
    expect(someone.dialog.locator("[data-share]")).to_be_hidden()
    shown = someone.shared_link()
    chat = someone.context.new_page()
    chat.set_content("<textarea></textarea>")
    chat.locator("textarea").press("ControlOrMeta+V")
    expect(chat.locator("textarea")).to_have_value(shown)
    chat.close()
    return shown


def test_an_evening_on_plain_http(person, server):
    home = f"http://{HOME_NAME}:{server.port}"
    grace, liam = person(home), person(home)
    game = grace.start("Grace", "Liam")
    assert grace.page.evaluate("[isSecureContext, 'clipboard' in navigator]") == [False, False]

    grace.follow("Invite")
    invitation = copy_link(grace)
    assert invitation == home + game
    liam.open(invitation)
    grace.write(0, "fours", 3)
    liam.expect_board(totals="12 0", role="spectator")

    grace.more("Hand over the pen", "button")
    liam.page.goto(copy_link(grace))
    liam.tap("Take the pen")
    grace.expect_board(role="spectator")
    liam.write(1, "sixes", 4)
    grace.expect_board(totals="12 24")

    grace.tap("Take the pen back")
    liam.expect_board(role="spectator")
    grace.tap("Undo")
    liam.expect_board(totals="12 0")
    grace.write(1, "ones", 2)
    grace.more("End the game", "button")
    liam.expect_board(over="true")
    expect(liam.page.locator(".standings")).to_contain_text("Grace 1 win")

    grace.tap("New game, same group")
    liam.follow("Join the next game")
    liam.expect_board(over="false", totals="0 0")
    grace.write(0, "ones", 2)
    liam.expect_board(totals="2 0")


def test_a_pasted_list_becomes_players_before_the_game_starts(person, server):
    grace = person(f"http://{HOME_NAME}:{server.port}")
    grace.page.set_content("<textarea>Grace, Liam; Chloé\nOmar</textarea>")
    grace.page.locator("textarea").press("ControlOrMeta+A")
    grace.page.keyboard.press("ControlOrMeta+C")
    grace.page.goto("/")
    fields = grace.page.locator("input[name=name]")
    fields.first.press("ControlOrMeta+V")
    for place, name in enumerate(["Grace", "Liam", "Chloé", "Omar"]):
        expect(fields.nth(place)).to_have_value(name)
    grace.page.locator("[data-start]").click()
    grace.expect_board(totals="0 0 0 0")
