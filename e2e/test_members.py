"""Guests, members, and the links that make one into the other."""

from playwright.sync_api import expect

from e2e.ageing import end_evening
from tests.support.games import group_of, play_short
from tests.support.groups import evening


def shown_link(someone):
    return someone.page.locator("input[readonly]")


def test_a_guest_is_offered_the_next_game_only_during_the_evening(person, server, phone):
    game = play_short(phone, {"Ann": 0, "Bob": 5})
    guest = person().open(game)
    ways_on = guest.page.locator(":is([action$='/next'], [href$='/next'], #banner):visible")
    expect(ways_on).to_have_count(2)

    end_evening(server, game)

    guest.open(game)
    expect(guest.page.get_by_text("ask a member for its invitation")).to_be_in_viewport()
    expect(ways_on).to_have_count(0)
    phone.post(f"{game}/next")
    expect(guest.page.locator("#banner")).to_be_attached()
    expect(ways_on).to_have_count(0)
    person().become(phone).open(game).follow("Join the next game")


def test_an_invitation_makes_a_member_until_the_creator_removes_the_phones(person, phone):
    group, _ = evening(phone, {"Ann": 0, "Bob": 9})
    ann, bob = person().become(phone), person(troubled=True)
    bob.page.goto(group)
    expect(bob.page.locator("#guest")).to_be_in_viewport()
    ann.page.goto(group)
    ann.follow("Invite")
    first = shown_link(ann).input_value()
    bob.page.goto(first)
    bob.tap("Join the group")
    expect(bob.page.get_by_role("link", name="New game, same group")).to_be_visible()

    ann.page.get_by_text("Replace this invitation").click()
    ann.tap("Cancel it and make a new link")
    expect(shown_link(ann)).not_to_have_value(first)
    expect(ann.page.get_by_text("This is the new invitation.")).to_be_in_viewport()
    expect(ann.page.locator("#phones h2")).to_have_text("1 other phone is a member")
    assert bob.page.goto(first).status == 404

    ann.page.get_by_text("Remove the other phones").click()
    ann.tap("Remove them all")
    expect(ann.page.locator("#phones h2")).to_have_text("No other phone is a member")
    bob.page.goto(group)
    expect(bob.page.locator("#guest")).to_be_visible()


def test_the_private_link_brings_the_rights_to_a_new_phone_once(person):
    old, new = person(troubled=True), person()
    game = old.start("Grace")
    old.follow("More")
    old.dialog.get_by_text("Keep, print or delete").click()
    old.follow("My private link")
    old.page.wait_for_url("**/transfer")
    old.tap("Get my private link")
    link = shown_link(old).input_value()
    old.open(game)

    new.page.goto(link)
    new.tap("Use this device")

    old.expect_board(role="spectator")
    new.open(game).write(0, "ones", 3)
    old.expect_board(totals=3)
    assert old.page.goto(link).status == 404


def test_the_private_link_survives_a_reload_and_is_replaced_on_request(person, phone, game):
    grace = person().become(phone)
    grace.page.goto(f"{group_of(phone, game)}/manage")
    grace.page.get_by_role("link", name="My private link").click()
    grace.tap("Get my private link")
    shown = shown_link(grace)
    link = shown.input_value()
    grace.page.reload()
    expect(shown).to_have_value(link)

    grace.page.get_by_text("Replace this link").click()
    grace.tap("Cancel it and make a new link")
    expect(shown).not_to_have_value(link)
    newer = shown.input_value()
    grace.page.reload()
    expect(shown).to_have_value(newer)


def test_a_result_that_is_not_counted_stays_listed(person, phone):
    group, *_ = evening(phone, {"Ann": 0, "Bob": 9}, {"Ann": 9, "Bob": 0})
    ann = person().become(phone)
    ann.page.goto(f"{group}/results")
    ann.page.locator(".results .change").first.click()

    ann.tap("Do not count this result")

    expect(ann.page.locator(".results li b")).to_have_text(["Bob Not counted", "Ann"])
    ann.page.goto(group)
    expect(ann.page.locator("tr[data-name=Bob]")).to_have_attribute("data-games", "1")
