import re
from urllib.parse import unquote

from playwright.sync_api import expect

from e2e.tour.scene import LONG_NAMES
from tests.support.games import REFERENCE_ENTRIES, play


def test_the_reference_game_on_three_phones(person):
    grace, liam, mamie = person(), person(), person()
    game = grace.start("Grace", "Liam")
    grace.follow("Invite")
    whatsapp = grace.dialog.get_by_role("link", name="WhatsApp").get_attribute("href")
    expect(grace.dialog.locator(".qr svg")).to_be_visible()
    link = grace.shared_link()
    assert link in unquote(whatsapp)
    mamie.open(link)
    liam.open(link)
    expect(mamie.board.locator("button")).to_have_count(0)

    grace.write(0, "chance", 30)
    mamie.expect_board(totals="30 0", turn=1)
    expect(grace.page.locator("#last")).to_have_text("Grace · Chance · 30")
    grace.tap("Undo")
    mamie.expect_board(totals="0 0", turn=0)
    for entry in REFERENCE_ENTRIES[:10]:
        grace.write(**entry)
    grace.box(0, "sixes").click()
    grace.pick("choice", 3)
    expect(grace.page.locator("#preview")).to_contain_text("Bonus +35 · Total 45 → 98")
    grace.confirm()

    grace.more("Hand over the pen", "button")
    liam.page.goto(grace.shared_link())
    liam.tap("Take the pen")
    liam.expect_link("live")
    grace.expect_board(role="spectator")
    for entry in REFERENCE_ENTRIES[11:20]:
        liam.write(**entry)
    expect(mamie.board.locator(".bonus td")).to_have_text(["+35", "1 short"])
    expect(mamie.board.locator(".upper td")).to_have_text(["63", "62"])
    loads = liam.loads
    grace.tap("Take the pen back")
    liam.expect_board(role="spectator")
    for entry in REFERENCE_ENTRIES[20:]:
        grace.write(**entry)

    for viewer in (grace, liam, mamie):
        viewer.expect_board(totals="250 218", ranks="1 2", over="true")
        expect(viewer.page.locator("h1")).to_have_text("Grace wins with 250 points")
    assert (mamie.loads, liam.loads, grace.loads) == (1, loads, 2)
    mamie.follow("Share the result")
    expect(mamie.dialog).to_contain_text("1. Grace 250")
    assert "/r/" in mamie.shared_link()

    liam.tap("New game, same group")
    liam.expect_board(role="scorekeeper", totals="0 0")
    assert liam.game != game
    grace.follow("Join the next game")
    grace.tap("Take the pen back")
    liam.expect_board(role="spectator")


def test_typed_points_replace_a_pick_and_wrong_ones_are_kept(person):
    grace = person(troubled=True)
    grace.start("Grace")
    grace.box(0, "full_house").click()
    grace.pick("choice", 1)
    grace.tap("Type points")
    grace.page.keyboard.type("1000")
    grace.page.keyboard.press("Enter")
    expect(grace.dialog.locator("#refusal")).to_contain_text("0 to 999")
    expect(grace.dialog.get_by_label("Points", exact=True)).to_have_value("1000")
    grace.dialog.get_by_label("Points", exact=True).fill("28")
    expect(grace.page.locator("[data-confirm]")).to_have_text("Write 28 for Grace")
    grace.confirm()
    grace.expect_board(totals="28")


def test_out_of_turn_and_filled_boxes_say_so_on_the_button(person):
    grace = person()
    grace.start("Grace", "Liam")
    grace.box(1, "ones").click()
    grace.pick("choice", 2)
    expect(grace.page.locator("[data-confirm]")).to_have_text("Write anyway: 2 for Liam")
    grace.confirm()
    grace.box(1, "ones").click()
    expect(grace.dialog).to_contain_text("already holds 2")
    grace.tap("Erase this box")
    grace.expect_board(totals="0 0", version=2)
    expect(grace.box(1, "ones")).to_have_text("")


def test_a_double_tap_writes_once_and_undoes_once(person, phone):
    game = phone.start("Grace", "Liam")
    play(phone, game, REFERENCE_ENTRIES[:4])
    grace = person().become(phone).open(game)
    # Time stands still, so that the second tap is within a double tap however slow the machine.
    grace.page.clock.set_fixed_time(grace.page.evaluate("Date.now()") / 1000)
    grace.box(0, "threes").click()
    grace.pick("choice", 3)
    grace.page.locator("[data-confirm]").dblclick()
    grace.expect_board(version=5)
    undo = grace.page.locator("#undo button")
    expect(undo).to_have_attribute("aria-disabled", "true")
    undo.click(force=True)

    grace.page.reload()
    grace.expect_link("live")
    grace.expect_board(version=5)
    undo.dblclick()
    grace.expect_board(version=6)
    undo.click(force=True)
    grace.write(0, "chance", 5)
    assert phone.board(game).totals == [3 + 6 + 5, 2 + 4]


def test_names_go_on_with_enter_and_a_pasted_list_spreads(person):
    host = person(troubled=True, permissions=["clipboard-read", "clipboard-write"])
    host.page.goto("/")
    fields = host.page.locator("input[name=name]")
    fields.first.click()
    host.page.evaluate("navigator.clipboard.writeText('Ann, Bob; Chloé\\nDi')")
    host.page.keyboard.press("ControlOrMeta+V")
    host.page.keyboard.press("Enter")
    host.page.keyboard.type("chloé ")
    host.tap("Start the game")
    expect(host.page.locator("#refusal")).to_contain_text("same name")
    typed = [field.input_value() for field in fields.all()]
    assert typed == ["Ann", "Bob", "Chloé", "Di", "chloé ", ""]
    fields.nth(4).fill("Chloé B")
    host.page.get_by_text("More options").click()
    host.page.get_by_label("Draw the order at random").check()
    host.tap("Start the game")
    expect(host.page.locator("#last")).to_have_text(re.compile("Order drawn: .*Chloé B"))


def test_a_television_shows_all_of_a_crowd(person, phone):
    television = person(viewport={"width": 1920, "height": 1080})
    television.open(f"{phone.start(*LONG_NAMES)}/table")
    expect(television.page.locator("tbody td").last).to_be_in_viewport(ratio=0.95)


def test_the_next_game_is_in_reach_under_a_long_ranking(person, phone):
    game = phone.start(*LONG_NAMES)
    phone.write(game, seat=0, box="ones", choice=1)
    phone.do(game, "end")
    again = person().open(game).page.get_by_role("button", name="New game, same group")
    expect(again).to_be_in_viewport(ratio=1)


def test_four_fit_a_small_phone_and_with_more_the_turn_scrolls_into_view(person, phone):
    viewer = person(viewport={"width": 360, "height": 740})
    viewer.open(phone.start("Mathilde", "Guillaume", "Chloé", "Jean-Paul"))
    assert viewer.page.locator("#sheet").evaluate("s => s.scrollWidth <= s.clientWidth")
    game = phone.start(*"ABCDEFGHIJKL")
    viewer.open(game)
    play(phone, game, [{"seat": seat, "box": "ones", "choice": 1} for seat in range(11)])
    viewer.expect_board(turn=11)
    expect(viewer.page.locator("th.turn")).to_be_in_viewport(ratio=0.95)
    expect(viewer.page.get_by_role("rowheader", name="Ones")).to_be_in_viewport(ratio=0.95)
    viewer.page.mouse.move(200, 400)
    viewer.page.mouse.wheel(0, 1000)
    expect(viewer.page.get_by_role("rowheader", name="Chance")).to_be_in_viewport(ratio=0.95)
    expect(viewer.page.locator("th.turn")).to_be_in_viewport(ratio=0.95)
