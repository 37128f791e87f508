"""Dialogs that open from the kit."""

import pytest
from playwright.sync_api import expect


@pytest.fixture
def open_game(person, phone, proxy):
    def start(*names, entries=(), routed=False, **rules):
        game = phone.start(*names, **rules)
        for entry in entries:
            phone.write(game, **entry)
        viewport = {"width": 360, "height": 740}
        keeper = person(proxy.url, troubled=True, routed=routed, viewport=viewport)
        keeper.become(phone).open(game).expect_kit()
        return keeper

    return start


def go_offline(keeper, proxy):
    proxy.go_down()
    keeper.expect_link("offline")


def pencil(keeper, seat, box, choice):
    keeper.box(seat, box).click()
    keeper.pick("choice", choice)
    keeper.dialog.locator("[data-confirm]").click()
    expect(keeper.dialog).to_have_count(0)


def asked(proxy, ending):
    return sum(request.path.endswith(ending) for request, _ in proxy.seen)


def test_the_kit_is_fetched_once_and_again_for_a_new_player(open_game, proxy, phone):
    ann = open_game("Ann", "Bob")
    for seat, box in [(0, "ones"), (1, "ones"), (0, "twos")]:
        ann.write(seat, box, 2)
    assert [asked(proxy, path) for path in ("/dialogs", "/new", "/preview")] == [1, 0, 0]

    phone.do(ann.game, "players", name="{turn} $& <i>")
    ann.expect_board(turn=2)
    ann.expect_kit()
    ann.box(2, "ones").click()
    expect(ann.dialog.locator(".heading p")).to_have_text("{turn} $& <i>")
    assert (asked(proxy, "/dialogs"), asked(proxy, "/new")) == (2, 0)


def test_a_sum_shows_at_once_and_the_bonus_follows_without_moving_anything(open_game):
    entries = [{"seat": 0, "box": box, "choice": 5} for box in ("sixes", "fives")]
    ann = open_game("Ann", entries=entries, routed=True)
    release = ann.hold("**/preview")
    ann.box(0, "threes").click()
    with ann.page.expect_request("**/preview"):
        ann.pick("choice", 3)
    preview, confirm = ann.page.locator("#preview"), ann.page.locator("[data-confirm]")
    expect(preview).to_have_text("3 + 3 + 3 = 9")
    expect(confirm).to_have_text("Write 9 for Ann")
    parts = [ann.dialog, confirm, preview.locator(".sum")]
    ann.page.wait_for_function("() => !document.getAnimations().length")
    before = [part.bounding_box() for part in parts]

    release()

    expect(preview).to_contain_text("Bonus +35 · Total 55 → 99")
    assert [part.bounding_box() for part in parts] == before


@pytest.mark.parametrize(
    ("preset", "column", "total"), [("french", None, "2 → 14"), ("triple", 2, "2 → 38")]
)
def test_a_pick_shows_the_new_total(open_game, preset, column, total):
    ann = open_game("Ann", entries=[{"seat": 0, "box": "ones", "choice": 2}], preset=preset)
    ann.box(0, "fours", column).click()
    ann.pick("choice", 3)
    expect(ann.page.locator("#preview")).to_contain_text(f"Total {total}")


def test_writing_out_of_turn_is_said_and_follows_the_pencil(open_game, proxy):
    ann = open_game("Ann", "Bob")
    go_offline(ann, proxy)
    pencil(ann, 0, "ones", 1)
    ann.box(0, "twos").click()
    expect(ann.dialog.locator(".warning")).to_have_text("It is Bob’s turn, not Ann’s.")
    ann.pick("choice", 3)
    ann.tap("Write anyway: 6 for Ann")
    proxy.heal()
    ann.expect_board(totals="7 0")


def test_an_inked_box_is_corrected_or_erased_from_the_kit(open_game, proxy):
    entries = [{"seat": seat, "box": "fours", "choice": 3} for seat in (0, 1)]
    ann = open_game("Ann", "Bob", entries=entries)
    proxy.go_down()
    ann.box(0, "fours").click()
    expect(ann.dialog.locator(".warning")).to_contain_text("already holds 12")
    ann.pick("choice", 4)
    ann.tap("Change to 16 for Ann")
    expect(ann.dialog).to_have_count(0)
    ann.box(1, "fours").click()
    ann.tap("Erase this box")
    proxy.heal()
    ann.expect_board(totals="16 0")


def test_a_pencilled_entry_opens_on_what_it_holds(open_game, proxy):
    ann = open_game("Ann", "Bob")
    go_offline(ann, proxy)
    pencil(ann, 0, "ones", 1)
    pencil(ann, 1, "fives", 2)
    ann.box(1, "fives").click()
    expect(ann.dialog.locator("[name=choice]:checked")).to_have_value("2")
    expect(ann.page.locator("#preview")).to_have_text("5 + 5 = 10")
    ann.pick("choice", 3)
    ann.tap("Change to 15 for Bob")
    proxy.heal()
    ann.expect_board(totals="1 15", version=2)


def test_a_first_roll_column_counts_the_bonus_without_asking(open_game, proxy):
    ann = open_game("Ann", preset="columns", first_roll=5)
    go_offline(ann, proxy)
    ann.box(0, "full_house", 3).click()
    expect(ann.dialog.locator(".heading p")).to_have_text("Ann · First roll only")
    expect(ann.dialog.get_by_label("On the first roll")).to_be_hidden()
    ann.pick("choice", 1)
    ann.tap("Write 30 for Ann")
    proxy.heal()
    ann.expect_board(totals=30)


def test_a_joker_follows_a_pencilled_yacht(open_game, proxy):
    ann = open_game("Ann", preset="kniffel")
    go_offline(ann, proxy)
    pencil(ann, 0, "five_kind", 1)
    ann.box(0, "large_straight").click()
    ann.dialog.get_by_text("Five alike again?").click()
    ann.pick("choice", "alike-4")
    ann.tap("Write 40 for Ann")
    proxy.heal()
    ann.expect_board(totals=140)


def test_tapped_dice_say_to_tap_a_box_until_the_network_is_back(open_game, proxy):
    ann = open_game("Ann")
    go_offline(ann, proxy)
    ann.page.keyboard.type("55521")
    expect(ann.page.locator("#preview")).to_contain_text("tap a box instead")
    proxy.heal()
    ann.pick("place", "0.fives")
    ann.confirm()
    ann.expect_board(totals=15)


def test_more_ends_the_game_offline_and_other_dialogs_say_what_works(open_game, proxy):
    ann = open_game("Ann", entries=[{"seat": 0, "box": "ones", "choice": 1}])
    go_offline(ann, proxy)
    ann.more("Rules")
    expect(ann.page.locator("#notice")).to_contain_text("You can still write")
    ann.more("End the game", "button")
    proxy.heal()
    ann.expect_board(over="true")


def test_a_refused_entry_is_mended_in_the_servers_dialog(open_game, proxy, phone):
    ann = open_game("Ann", "Bob")
    go_offline(ann, proxy)
    pencil(ann, 0, "fours", 3)
    phone.write(ann.game, seat=0, box="fours", choice=1)
    proxy.heal()
    ann.expect_link("live")
    ann.tap("Mend")
    expect(ann.dialog.locator(".warning")).to_contain_text("already holds 4")
    ann.tap("Change to 12 for Ann")
    ann.expect_board(totals="12 0")
    expect(ann.page.locator("#refused")).to_be_hidden()
