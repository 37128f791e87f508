"""Banners, and the table view that follows them."""

from playwright.sync_api import expect

from tests.support.games import play_reference, play_short


def test_the_table_view_comes_back_from_a_wrong_or_deleted_next_game(person, phone):
    game = play_short(phone, {"Ann": 0, "Bob": 5})
    tablet = person(troubled=True).open(f"{game}/table")

    phone.post(f"{game}/next")
    tablet.expect_board(totals="0 0")
    phone.do(game, "reopen")
    tablet.expect_board(totals="0 5", over="false")

    phone.do(game, "end")
    following = phone.post(f"{game}/next").location
    tablet.expect_board(totals="0 0")
    phone.post(f"{following}/delete")
    tablet.expect_board(totals="0 5", over="true")
    tablet.expect_link("live")


def test_the_banner_comes_into_view_and_moves_nothing(person, phone):
    game = play_reference(phone)
    reader = person().open(game)
    expect(reader.page.locator(".chart")).to_be_visible()
    top = "document.querySelector('#sheet').getBoundingClientRect().top + scrollY"
    reader.page.evaluate("scrollTo(0, 600)")
    before = reader.page.evaluate(f"[{top}, scrollY]")

    phone.post(f"{game}/next")

    expect(reader.page.locator(".banner")).to_be_in_viewport(ratio=1)
    assert reader.page.evaluate(f"[{top}, scrollY]") == before


def test_a_stray_copy_disturbs_neither_the_table_view_nor_an_open_entry(person, phone, game):
    keeper, tablet = person().become(phone).open(game), person().open(f"{game}/table")
    keeper.box(0, "ones").click()
    keeper.pick("choice", 3)

    phone.post(f"{game}/copy")
    keeper.expect_board(version=1)
    keeper.confirm()

    tablet.expect_board(totals="3 0")
    assert tablet.game == f"{game}/table"
