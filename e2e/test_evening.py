"""Whole games, as a table plays them."""

from urllib.parse import parse_qs, unquote

from playwright.sync_api import expect

from e2e.support import HOME_NAME
from tests.support.games import REFERENCE_ENTRIES, play, play_reference


def test_create_share_score_undo_hand_over_and_finish(person, phone):
    grace = person(timezone_id="Pacific/Honolulu", reduced_motion="no-preference")
    liam, mamie = person(), person(locale="fr-FR")
    with grace.page.expect_request("**/games") as start:
        game = grace.start("Grace", "Liam")
    assert parse_qs(start.value.post_data)["zone"] == ["Pacific/Honolulu"]
    phone.cookie = grace.cookie
    grace.follow("Invite")
    whatsapp = grace.dialog.get_by_role("link", name="WhatsApp").get_attribute("href")
    expect(grace.dialog.locator(".qr svg")).to_be_visible()
    link = grace.shared_link()
    assert link in unquote(whatsapp)
    mamie.open(link)
    expect(mamie.board.locator("button")).to_have_count(0)

    grace.write(0, "four_kind", 6)
    mamie.expect_board(totals="24 0", turn=1)
    expect(grace.page.locator("#last")).to_have_text("Grace · Four of a kind · 24")
    expect(mamie.page.locator("#last")).to_have_text("Grace · Carré · 24")
    grace.tap("Undo")
    mamie.expect_board(totals="0 0", turn=0)
    grace.expect_board(version=play(phone, game, REFERENCE_ENTRIES[:24]).version)

    grace.about_the_pen("Hand over the pen")
    liam.page.goto(grace.shared_link())
    liam.tap("Take the pen")
    liam.expect_link("live")
    grace.expect_board(role="spectator")
    liam.write(**REFERENCE_ENTRIES[24])
    loads = liam.loads
    grace.tap("Take the pen back")
    liam.expect_board(role="spectator")
    grace.expect_board(role="scorekeeper")
    grace.write(**REFERENCE_ENTRIES[25])

    for viewer in (grace, liam, mamie):
        viewer.expect_board(totals="250 218", ranks="1 2", over="true")
    expect(liam.page.locator("h1")).to_have_text("Grace wins with 250 points")
    assert (mamie.loads, liam.loads, grace.loads) == (1, loads, 2)
    liam.follow("Share")
    expect(liam.dialog).to_contain_text("1. Grace 250")
    assert "/r/" in liam.shared_link()

    with grace.page.expect_request("**/next") as start:
        grace.tap("Play again")
    assert parse_qs(start.value.post_data)["zone"] == ["Pacific/Honolulu"]
    grace.expect_board(role="scorekeeper", totals="0 0")
    liam.follow("Join the next game")
    liam.expect_board(role="spectator", totals="0 0")
    assert liam.game == grace.game != game


def test_a_correction_changes_the_standings_and_the_next_game_has_another_order(person, phone):
    game = play_reference(phone)
    grace = person().become(phone).open(game)
    standings = grace.page.locator(".standings")
    expect(standings).to_contain_text("Grace 1 win")
    grace.write(0, "ones", 2)
    expect(grace.page.locator("h1")).to_have_text("Liam wins with 218 points")
    expect(standings).to_contain_text("Liam 1 win")

    grace.follow("Another game")
    grace.page.wait_for_url("**/next")
    grace.tap("Liam plays earlier")
    grace.tap("Start the game")
    expect(grace.page.locator("h1")).to_have_text("Liam’s turn")


def test_a_latecomer_is_added_with_the_order_that_was_moved(person, phone, game):
    grace = person().become(phone).open(game)
    grace.more("Players")
    expect(grace.dialog.locator("[data-earlier]")).to_have_count(2)
    grace.tap("Liam plays earlier")
    expect(grace.dialog.locator("a[inert]")).to_have_count(2)
    grace.dialog.get_by_label("A latecomer’s first name").fill("Oops")
    grace.tap("Add this player")
    expect(grace.board.locator("thead bdi")).to_have_text(["Liam", "Grace", "Oops"])

    grace.follow("Oops 0")
    grace.dialog.get_by_label("First name").fill("Omar")
    expect(grace.dialog.get_by_text("Save this change first")).to_be_visible()
    expect(grace.dialog.locator("form[inert]")).to_have_count(3)
    grace.dialog.get_by_label("First name").fill("Oops")
    grace.tap("Remove Oops from the sheet")
    expect(grace.board.locator("thead bdi")).to_have_text(["Liam", "Grace"])


def copy_link(someone):
    """Taps Copy, and reads the clipboard the only way there is: by pasting."""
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


def test_a_game_on_plain_http(person, server):
    """On a home network, browsers withhold what needs a secure page."""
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
    grace.more("End the game", "button")
    grace.tap("Play again")
    liam.follow("Join the next game")
    liam.expect_board(over="false", totals="0 0")
