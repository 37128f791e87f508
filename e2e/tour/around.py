"""What every game has: menus, the pen, banners, spectators."""

from playwright.sync_api import expect

from e2e.tour.steps import close_dialog, from_menu, open_dialog, unfold
from tests.support.games import group_of, play_short
from tests.support.groups import id_in
from tests.support.phone import Phone


def menus(person, table):
    person.open(table.dice)
    from_menu(person, "invite")
    yield "invite"
    close_dialog(person)
    open_dialog(person, "a[href$='/more']", ".menu")
    unfold(person.dialog)
    yield "more"
    close_dialog(person)
    for name in ("players", "log", "phone", "delete"):
        from_menu(person, name)
        yield name
        close_dialog(person)
    person.open(table.crowd)
    from_menu(person, "seats")
    yield "who-keeps-score"
    open_dialog(person, "dialog form[action$='/pen/link'] button", ".qr")
    unfold(person.dialog)
    yield "pen-link"


def pen(person, table):
    game, other = table.phone.start("Grace", "Liam"), Phone(person.url)
    person.open(game)
    other.take_pen_from(table.phone, game)
    expect(person.page.locator("#pen-lost")).to_be_visible()
    yield "pen-lost"
    other.post(f"{game}/pen/link")
    from_menu(person, "seats")
    open_dialog(person, "dialog form[action$='/pen/link'] button", ".danger")
    yield "pen-link-elsewhere"


def guest(person, table):
    keeper, page = Phone(person.url), person.page
    game = keeper.start("Marie-Antoinette", "Liam", "Chloé", "Omar")
    person.open(game)
    yield "guest-arrives"
    keeper.post(f"{game}/pen/name", seat=0)
    keeper.write(game, seat=0, box="ones", choice=3)
    person.expect_board(turn=1)
    open_dialog(person, "#p1", "#me")
    yield "thats-me"
    person.dialog.locator("[data-me='1']").click()
    page.locator("#sheet td.new").click()
    yield "guest-taps-a-box"
    open_dialog(person, "#watching", "#keeper")
    yield "guest-who-keeps-score"
    close_dialog(person)
    open_dialog(person, "a[href$='/more']", ".menu")
    yield "guest-more"
    page.evaluate("localStorage.clear()")


def seats(person, table):
    keeper = Phone(person.url)
    game = keeper.start("Grace", "Liam", "Marie-Antoinette", everyone=1)
    person.open(game)
    expect(person.page.locator("#who")).to_be_visible()
    yield "who-are-you"
    person.page.locator("#free-0 button").click()
    expect(person.page.locator("th.me")).to_be_visible()
    yield "my-turn"
    keeper.post(f"{game}/players/1/claim")
    table.phone.take_pen_from(keeper, game)
    person.expect_board(role="scorekeeper")
    from_menu(person, "seats")
    yield "who-writes"


def banners(person, table):
    game = table.phone.start("Grace", "Liam")
    table.phone.write(game, seat=0, box="ones", choice=3)
    following = table.phone.start("Grace", "Liam", group=id_in(group_of(table.phone, game)))
    person.open(game)
    yield "set-aside"
    person.page.locator("#bring-back button").click()
    expect(person.page.locator("#banner")).to_have_count(0)
    person.open(following)
    yield "table-went-back"
    game = play_short(table.phone, {"Grace": 0, "Liam": 5})
    person.page.goto(f"{game}/next")
    table.phone.post(f"{game}/next", name=["Grace", "Liam", "Chloé"], game="tarot")
    person.page.locator("[data-start]").click()
    expect(person.page.locator("#refusal")).to_be_visible()
    yield "next-game-taken"
    person.open(game)
    expect(person.page.locator(".standings")).to_be_visible()
    yield "next-game-started"


def shared_screens(person, table):
    person.context.clear_cookies(name="yams")
    person.open(table.dice)
    open_dialog(person, "a[href$='/more']", ".menu")
    yield "spectator-more"
    person.open(table.tarot)
    open_dialog(person, "tbody a", ".gains")
    yield "tarot-calculation"
    for name in ("dice", "columns", "skyjo", "over"):
        person.open(f"{getattr(table, name)}/table")
        if name == "over":
            expect(person.page.locator(".chart")).to_be_visible()
        yield f"table-{name}"
