from playwright.sync_api import expect


def test_a_latecomer_is_added_with_the_order_that_was_moved(person, phone, game):
    grace = person().become(phone).open(game)
    grace.more("Players")
    grace.expect_dialog("[data-earlier]")
    expect(grace.dialog.locator("[data-earlier]")).to_have_count(2)
    grace.tap("Liam plays earlier")
    expect(grace.dialog.locator("a[inert]")).to_have_count(2)
    grace.dialog.get_by_label("A latecomer’s first name").fill("Oops")
    grace.tap("Add this player")
    expect(grace.board.locator("thead bdi")).to_have_text(["Liam", "Grace", "Oops"])

    grace.follow("Oops 0")
    grace.dialog.get_by_label("First name").fill("Omar")
    expect(grace.dialog.get_by_text("Save this change first")).to_be_visible()
    expect(grace.dialog.locator("form[inert]")).to_have_count(2)
    grace.dialog.get_by_label("First name").fill("Oops")
    grace.tap("Remove Oops from the sheet")
    expect(grace.board.locator("thead bdi")).to_have_text(["Liam", "Grace"])
