import re

from playwright.sync_api import expect

from tests.support.games import REFERENCE, REFERENCE_ENTRIES, play


def cross_out(phone, game, seats):
    """Fills these seats' boxes but Chance with nothing."""
    boxes = [box for box in REFERENCE if box != "chance"]
    play(
        phone, game, [{"seat": s, "box": b, "choice": 0, "anyway": 1} for b in boxes for s in seats]
    )


def standings(person):
    rows = person.page.locator("tr[data-name]")
    expect(rows.first).to_be_visible()
    return rows.evaluate_all("rows => rows.map(({dataset: d}) => [d.name, +d.wins, +d.games])")


def test_three_games_in_one_group(person, phone):
    grace, mamie = person(), person()
    grace.start("Grace", "Liam")
    phone.cookie = grace.cookie
    mamie.open(grace.game)

    cross_out(phone, grace.game, (0, 1))
    grace.expect_board(version=24)
    grace.write(0, "chance", 20)
    grace.write(1, "chance", 20)
    expect(mamie.page.locator("h1")).to_have_text("Grace and Liam share the win with 20 points")

    grace.tap("New game, same group")
    mamie.follow("Join the next game")
    grace.expect_board(version=0)
    play(phone, grace.game, REFERENCE_ENTRIES)
    expect(mamie.page.locator(".standings")).to_contain_text("Grace 2 wins · Liam 1")
    grace.expect_board(over="true")
    grace.write(0, "ones", 2)
    expect(mamie.page.locator("h1")).to_have_text("Liam wins with 218 points")
    expect(mamie.page.locator(".standings")).to_contain_text("Liam 2 wins · Grace 1")
    mamie.more("Log of entries")
    expect(mamie.dialog.locator("li").first).to_have_text("Changed to: Grace · Ones · 2")
    mamie.tap("Close")

    grace.follow("Other players, or another game")
    grace.page.wait_for_url("**/next")
    grace.tap("Liam plays earlier")
    grace.tap("Start the game")
    mamie.follow("Join the next game")
    expect(mamie.page.locator("h1")).to_have_text("Liam’s turn")
    grace.write(0, "five_kind", 1)
    grace.write(1, "chance", 9)
    grace.more("Players")
    grace.dialog.get_by_label("A latecomer’s first name").fill("Cloé")
    grace.tap("Add this player")
    expect(mamie.page.locator("h1")).to_have_text("Cloé’s turn")
    grace.write(2, "chance", 25)
    grace.follow("Liam 50")
    grace.tap("Liam leaves the game")
    mamie.expect_board(turn=1)
    cross_out(phone, grace.game, (1, 2))
    grace.expect_board(over="true", totals="50 9 25", ranks="3 2 1")
    grace.follow("Cloé 25")
    grace.dialog.get_by_label("First name").fill("Chloé")
    grace.tap("Fix the name")
    expect(mamie.page.locator("h1")).to_contain_text("Chloé")

    mamie.follow("History")
    assert standings(mamie) == [["Liam", 2, 3], ["Chloé", 1, 1], ["Grace", 1, 3]]
    mamie.page.goto("/")
    expect(mamie.page.locator("#recent a[href^='/g/']")).to_have_count(3)
    expect(mamie.page.locator("#recent a[href^='/group/']")).to_have_count(1)


def test_the_playing_order_can_change(person, phone):
    game = phone.start("Grace", "Liam", "Chloé")
    grace = person().become(phone).open(game)
    grace.more("Players")
    grace.expect_dialog("[data-earlier]")
    expect(grace.dialog.locator("[data-earlier]")).to_have_count(3)
    for _ in range(2):
        grace.tap("Chloé plays earlier")
    grace.tap("Save this order")
    expect(grace.board.locator("thead bdi")).to_have_text(["Chloé", "Grace", "Liam"])


def test_a_look_at_another_game_keeps_the_groups_house_rules(person, phone):
    game = phone.start("Grace", "Liam", preset="american", bonus=40)
    phone.do(game, "end")
    page = person().page
    page.goto(f"{game}/next")
    for kind, rules in (("Skyjo", "100 points"), ("Yams", re.compile("American.*house rules"))):
        page.get_by_role("radio", name=kind).check()
        expect(page.locator("#rules > summary")).to_contain_text(rules)
