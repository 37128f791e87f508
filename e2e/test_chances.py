from playwright.sync_api import expect

from tests.support.shelf import stock
from yams.rules import Rules


def test_chances_follow_the_board_and_move_nothing(person, phone, server):
    stock(server.data, Rules())
    game = phone.start("Grace", "Liam", "Chloé", "Omar", coach=1)
    for someone, path in ((person().become(phone), game), (person(), f"{game}/table")):
        held = []
        someone.page.route("**/chances?*", lambda route, _, held=held: held.append(route))
        cells = someone.open(path).page.locator(".chances td")
        expect(cells).to_have_text("…")
        box = someone.page.locator("#sheet tbody td").nth(1)
        before = box.bounding_box()
        held[0].continue_()
        expect(cells).to_have_text(["25% ≈ 237"] * 4)
        assert box.bounding_box() == before
        someone.page.unroute("**/chances?*")
        phone.write(game, seat=0, box="five_kind", choice=1)
        expect(cells.first).not_to_have_text("25% ≈ 237")
        phone.do(game, "undo")
        expect(cells).to_have_text(["25% ≈ 237"] * 4)
