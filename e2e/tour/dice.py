"""A sheet of dice, and its dialogs."""

from playwright.sync_api import expect

from e2e.tour.steps import close_dialog, from_menu, open_dialog, unfold


def dice(person, table):
    person.open(table.dice)
    yield "sheet"
    for box, choice in (("four_kind", 3), ("chance", 22), ("full_house", 1)):
        open_dialog(person, f'button[data-seat="3"][data-box="{box}"]', ".offers")
        person.pick("choice", choice)
        yield f"box-{box}"
        close_dialog(person)
    open_dialog(person, 'button[data-seat="0"][data-box="twos"]', ".warning")
    person.dialog.locator("[aria-controls=typed]").click()
    person.page.keyboard.type("7")
    expect(person.dialog.locator("#preview .sum")).to_contain_text("7")
    yield "box-typed"
    close_dialog(person)
    open_dialog(person, 'button[data-seat="0"][data-box]:not(:empty)', ".mending")
    person.dialog.locator("#move").click()
    expect(person.dialog.locator(".boxes")).to_be_visible()
    yield "box-move"
    close_dialog(person)
    open_dialog(person, "#roll", ".faces")
    person.page.keyboard.type("55521")
    person.dialog.locator(".boxes input").first.check()
    yield "roll-boxes"
    close_dialog(person)
    open_dialog(person, "thead a", "h3")
    yield "player"
    person.open(table.american)
    open_dialog(person, 'button[data-box="full_house"]', ".offers")
    unfold(person.dialog)
    yield "box-extra"
    close_dialog(person)
    open_dialog(person, 'button[data-box="five_kind"]', ".further")
    yield "box-yacht"
    close_dialog(person)
    person.page.keyboard.type("12")
    yield "typed-dice"
    from_menu(person, "rules")
    yield "rules"
    person.open(table.columns)
    yield "columns"
    person.open(table.crowd)
    yield "crowd"
    for name, game in (("result", table.over), ("crowd-result", table.crowd_over)):
        person.open(game)
        expect(person.page.locator(".chart")).to_be_visible()
        yield name
    open_dialog(person, "a[href$='/share']", ".message")
    yield "share"


def pencil(person, table):
    page = person.open(table.phone.start("Grace", "Liam", "Chloé", "Omar")).page
    page.route("**/entries", lambda route: route.abort())
    for seat, points in enumerate(("1000", "8")):
        open_dialog(person, f'button[data-seat="{seat}"][data-box="twos"]', ".offers")
        person.dialog.locator("[aria-controls=typed]").click()
        page.keyboard.type(points)
        person.dialog.locator("[data-confirm]").click()
        expect(page.locator("td.pencil")).to_have_count(seat + 1)
        expect(person.dialog).to_have_count(0)
    yield "pencil"
    page.unroute("**/entries")
    expect(page.locator("#refused")).to_be_visible()
    yield "pencil-refused"
    page.evaluate("localStorage.clear()")


def tray(person, table):
    game = table.phone.start("Grace", "Liam", "Chloé", "Omar")
    page = person.open(game).page
    open_dialog(person, "#roll", "#first-throw")
    page.locator("#first-throw").click()
    page.locator("#hold-1").check()
    page.locator("#hold-2").check()
    yield "tray"
    page.locator("#throw").click()
    person.expect_board(**{"rolls-left": 1})
    open_dialog(person, "#pick-box", ".boxes")
    page.locator("#clearing summary").click()
    yield "tray-boxes"
    person.open(f"{game}/table")
    yield "tray-table"
    table.phone.write(game, seat=0, box="chance")
    person.open(game)
    yield "tray-empty"
