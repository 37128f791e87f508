from playwright.sync_api import expect

from tests.support.solved import stock
from yams.rules import Rules


def test_chances_follow_the_board_and_move_nothing(person, phone, server):
    stock(server.data, Rules())
    game = phone.start("Grace", "Liam", "Chloé", "Omar", coach=1)
    grace, screen = person(routed=True).become(phone), person(routed=True)
    for someone, path in ((grace, game), (screen, f"{game}/table")):
        release = someone.hold("**/chances?*")
        cells = someone.open(path).page.locator(".chances td")
        expect(cells).to_have_text("…")
        box = someone.page.locator("#sheet tbody td").nth(1)
        before = box.bounding_box()
        release()
        expect(cells).to_have_text(["25% ≈ 237"] * 4)
        assert box.bounding_box() == before
        someone.page.unroute("**/chances?*")
        phone.write(game, seat=0, box="five_kind", choice=1)
        expect(cells.first).not_to_have_text("25% ≈ 237")
        phone.do(game, "undo")
        expect(cells).to_have_text(["25% ≈ 237"] * 4)


def test_no_outdated_chances_stay_on_show(person, phone, server):
    stock(server.data, Rules())
    game = phone.start("Grace", "Liam", coach=1)
    grace = person(troubled=True, routed=True).become(phone).open(game)
    grace.expect_kit()
    figure = grace.page.locator(".chances td small").first
    expect(figure).to_have_text("≈ 237")
    grace.page.route("**/entries", lambda route: route.abort())
    grace.box(0, "five_kind").click()
    grace.pick("choice", 1)
    grace.page.locator("[data-confirm]").click()
    expect(figure).to_have_css("color", "rgba(0, 0, 0, 0)")
    grace.page.unroute("**/entries")
    grace.page.locator(".chances a").click()
    expect(figure).to_have_text("≈ 269")
    expect(figure).not_to_have_css("color", "rgba(0, 0, 0, 0)")

    totals = grace.dialog.locator(".odds tbody td:last-child")
    expect(totals).to_have_text(["269", "237"])
    phone.write(game, seat=1, box="five_kind", choice=1)
    expect(totals).to_have_text(["269", "269"])
    phone.do(game, "coach", coach=0)
    expect(grace.dialog).to_have_count(0)
