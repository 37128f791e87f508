"""Every screen and dialog, for the accessibility and layout tests and for screenshots."""

from types import SimpleNamespace

from playwright.sync_api import expect

from tests.support import club
from tests.support.games import REFERENCE_ENTRIES, group_of, play, play_short
from tests.support.phone import Phone

FIRST_NAMES = (
    *("Marie-Antoinette", "Maximilien", "Anne-Charlotte", "Barthélemy", "Wolfgang", "Clémentine"),
    *("Jean-Baptiste", "Guillemette", "Konstantinos", "Bernadette", "Christophe", "Éléonore"),
)
LONG_NAMES = [f"{name} de la Fontaine"[:24] for name in FIRST_NAMES]
CHLOE = (2, 0, 3, 3, 2, 4, 6, 4, 1, 1, 0, 0, 22)
DEALS = [
    {"taker": 1, "contract": "garde", "oudlers": 2, "points": 49, "poignee": "simple"},
    {"contract": "pass"},
    {"taker": 3, "contract": "prise", "oudlers": 1, "points": 44, "petit": "attack"},
    {"taker": 0, "contract": "garde_sans", "oudlers": 2, "points": 45},
]


def _three_players():
    for grace, liam, chloe in zip(
        REFERENCE_ENTRIES[::2], REFERENCE_ENTRIES[1::2], CHLOE, strict=True
    ):
        yield grace, liam, grace | {"seat": 2, "choice": chloe}


def set_the_table(url):
    """Games in every state, and the device that holds their pens."""
    phone = Phone(url)
    table = SimpleNamespace(phone=phone)
    turns = list(_three_players())
    table.over = phone.start("Grace", "Liam", "Chloé")
    play(phone, table.over, [entry for turn in turns for entry in turn])
    table.result = phone.get(f"{table.over}/share").link("r")

    table.dice = phone.start("Grace", "Liam", "Chloé", "Omar")
    for turn in range(27):
        entry = turns[(turn // 4 * 5 + turn % 4 * 3) % 13][turn % 4 % 3]
        phone.write(table.dice, **entry | {"seat": turn % 4})
    table.pen = phone.post(f"{table.dice}/pen/link").link("pen")

    table.crowd = phone.start(*LONG_NAMES)
    play(phone, table.crowd, [{"seat": seat, "box": "fives", "choice": 3} for seat in range(5)])
    table.crowd_over = phone.start(*LONG_NAMES)
    play(phone, table.crowd_over, [{"seat": s, "box": "ones", "choice": s % 6} for s in range(12)])
    phone.do(table.crowd_over, "end")
    table.crowd_group = group_of(phone, table.crowd_over)

    table.columns = phone.start("Grace", "Liam", "Chloé", preset="columns", first_roll=5)
    play(phone, table.columns, [{"seat": s, "box": "ones", "choice": s} for s in range(3)])
    table.american = phone.start("Grace", preset="american")
    phone.write(table.american, seat=0, box="five_kind", choice=1)
    phone.write(table.american, seat=0, box="fours", choice=3)  # so that a joker may go below

    table.skyjo = phone.start("Grace", "Liam", "Chloé", "Omar", game="skyjo")
    rounds = [([10, 24, 10, 31], 0), ([-2, 17, 30, 8], 0), ([22, 4, 15, 38], 1)]
    play(phone, table.skyjo, [{"score": sums, "finisher": seat} for sums, seat in rounds])
    table.returned = phone.start("Grace", "Liam", "Chloé", game="skyjo")
    phone.write(table.returned, score=[10, 24, 31], finisher=0)
    phone.do(table.returned, "players/0/leave")
    phone.do(table.returned, "players/0/return", start=31)
    phone.do(table.returned, "players/1/leave")
    phone.do(table.returned, "players", name="Omar", start=31)
    table.tarot = phone.start("Grace", "Liam", "Chloé", "Omar", game="tarot", misere=1)
    play(phone, table.tarot, DEALS)
    table.six = phone.start("Grace", "Liam", "Chloé", "Omar", "Inès", "Paul", game="tarot")
    phone.write(table.six, **DEALS[0], partner=2, out=0)

    table.mixed = phone.start("Grace", "Liam", "Chloé")
    play(phone, table.mixed, [entry for turn in turns for entry in turn])
    table.group = group_of(phone, table.mixed)
    group_id = table.group.split("/")[-1]
    for totals in ((41, 87, 104), (102, 55, 63)):
        play_short(
            phone, dict(zip(("Grace", "Liam", "Chloé"), totals, strict=True)), group=group_id
        )
    table.copied = phone.start("Grace", "Liam", "Chloé", game="skyjo", group=group_id)
    table.copy = phone.post(f"{table.copied}/copy").location
    phone.write(table.copy, score=[12, 101, 30], finisher=0)
    phone.write(table.copied, score=[25, 8, 30], finisher=1)
    phone.do(table.copied, "end")
    phone.start("Grace", "Liam", "Chloé", game="tarot", group=group_id)
    phone.post(f"{table.group}/name", name="Friday dice")
    phone.post(f"{table.group}/seasons", name="Spring")
    table.recovery = phone.post(f"{table.group}/recovery").link("recover")
    table.transfer = phone.post("/transfer").link("transfer")
    return table


def _unfold(page):
    while (folded := page.locator("details:not([open]) > summary:visible")).count():
        folded.first.click()


def tour(person, table):
    """Brings each screen up in turn, and yields its name. It needs no words, so any language."""
    person.become(table.phone)
    yield from _pages(person, table)
    yield from _dice(person, table)
    yield from _pencil(person, table)
    yield from _menus(person, table)
    yield from _cards(person, table)
    yield from _pad(person, table)
    yield from _pen(person, table)
    yield from _teams(person, table)
    yield from _coming_back(person, table)
    yield from _banners(person, table)
    yield from _club(person, table)
    yield from _importing(person, table)
    yield from _shared_screens(person, table)


def _pages(person, table):
    page = person.page
    pages = {
        "home": "/",
        "other-game": "/?game=points&open=1",
        "group": table.group,
        "group-one-game": f"{table.group}?game=yams&sort=best",
        "group-history": f"{table.group}/results",
        "add-result": f"{table.group}/results/new",
        "mend-result": f"{group_of(table.phone, table.over)}/results/{table.result[3:]}",
        "group-seasons": f"{table.group}/seasons",
        "group-manage": f"{table.group}/manage",
        "import": f"{table.group}/import",
        "new-group": "/groups/new",
        "crowd-group": table.crowd_group,
        "member": f"{table.group}/member?name=Grace",
        "next-game": f"{table.group}/new",
        "shared-result": table.result,
        "pen-offer": table.pen,
        "recovery-offer": table.recovery,
        "move-game": f"{table.copied}/move",
        "join-groups": f"{table.group}/join",
        "transfer": "/transfer",
        "transfer-offer": table.transfer,
        "keeping": f"{table.group}/keeping",
        "privacy": "/privacy",
        "offline": "/offline",
        "draw": "/draw",
        "blank-options": "/print/options",
        "blank-columns": f"{table.columns}/print",
        "blank-tarot": "/print?game=tarot",
        "guide-yams": "/rules/yams",
        "guide-skyjo": "/rules/skyjo",
        "guide-tarot": "/rules/tarot",
        "guide-points": "/rules/points",
    }
    for name, path in pages.items():
        page.goto(path)
        yield name
        if name in ("home", "group-history", "group-seasons", "group-manage"):
            _unfold(page)
            yield f"{name}-unfolded"
    page.goto("/transfer")
    page.locator("main button").click()
    expect(page.locator(".qr")).to_be_visible()
    yield "transfer-link"
    page.goto("/draw")
    page.locator("textarea").fill("Grace, Liam, Chloé")
    page.locator("main button").click()
    expect(page.locator(".ranking")).to_be_visible()
    yield "drawn"
    page.goto("/?name=Chloé&name=chloé")
    page.locator("[data-start]").click()
    expect(page.locator("#refusal")).to_be_visible()
    yield "home-refused"
    page.goto(f"/g/{'0' * 18}")
    yield "gone"


def _open(person, opener, shows):
    person.page.locator(opener).first.click()
    expect(person.dialog.locator(shows).first).to_be_visible()


def _from_menu(person, path):
    _open(person, "a[href$='/more']", ".menu")
    _unfold(person.dialog)
    person.dialog.locator(f"a[href$='/{path}']").click()
    expect(person.dialog.locator(".menu")).to_have_count(0)


def _close(person):
    person.dialog.locator(".heading [data-close]").click()


def _dice(person, table):
    person.open(table.dice)
    yield "sheet"
    for box, choice in (("four_kind", 3), ("fives", 4), ("chance", 22), ("full_house", 1)):
        _open(person, f'button[data-seat="3"][data-box="{box}"]', ".offers")
        person.pick("choice", choice)
        yield f"box-{box}"
        _close(person)
    _open(person, 'button[data-seat="0"][data-box="twos"]', ".warning")
    person.dialog.locator("[aria-controls=typed]").click()
    person.page.keyboard.type("7")
    expect(person.dialog.locator("#preview .sum")).to_contain_text("7")
    yield "box-typed"
    _close(person)
    _open(person, "#roll", ".faces")
    person.page.keyboard.type("555")
    yield "roll"
    person.page.keyboard.type("21")
    person.dialog.locator(".boxes input").first.check()
    yield "roll-boxes"
    _close(person)
    _open(person, "thead a", "h3")
    yield "player"
    person.open(table.american)
    _open(person, 'button[data-box="full_house"]', ".offers")
    _unfold(person.dialog)
    yield "box-extra"
    _close(person)
    _open(person, 'button[data-box="five_kind"]', ".further")
    yield "box-yacht"
    _close(person)
    person.page.keyboard.type("12")
    yield "typed-dice"
    _from_menu(person, "rules")
    yield "rules"
    person.open(table.columns)
    yield "columns"
    person.open(table.crowd)
    yield "crowd"
    for name, game in (("result", table.over), ("crowd-result", table.crowd_over)):
        person.open(game)
        expect(person.page.locator(".chart")).to_be_visible()
        yield name
    _open(person, "a[href$='/share']", ".message")
    yield "share"


def _pencil(person, table):
    page = person.open(table.phone.start("Grace", "Liam", "Chloé", "Omar")).page
    page.route("**/entries", lambda route: route.abort())
    for seat, points in enumerate(("1000", "8")):
        _open(person, f'button[data-seat="{seat}"][data-box="twos"]', ".offers")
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


def _menus(person, table):
    person.open(table.dice)
    _open(person, "a[href$='/invite']", ".qr")
    yield "invite"
    _close(person)
    _open(person, "a[href$='/more']", ".menu")
    _unfold(person.dialog)
    yield "more"
    _close(person)
    for name in ("players", "log", "phone", "delete"):
        _from_menu(person, name)
        yield name
        _close(person)
    person.open(table.copy)
    _from_menu(person, "delete")
    yield "delete-copy"
    person.open(table.crowd)
    for name, action in (("pen-link", "pen/link"), ("recovery-link", "recovery")):
        _open(person, "a[href$='/more']", ".menu")
        _unfold(person.dialog)
        _open(person, f"dialog form[action$='/{action}'] button", ".qr")
        _unfold(person.dialog)
        yield name
        _close(person)


def _pad(person, table):
    person.open(table.phone.start(*LONG_NAMES, game="points", preset="uno"))
    _open(person, "#dock a", ".hand")
    person.page.keyboard.type("12+7-3")
    expect(person.dialog.locator(".current small")).not_to_be_empty()
    yield "points-round"
    person.open(table.phone.start(*FIRST_NAMES[:3], game="points", preset="molkky"))
    _open(person, ".turns td:last-child a", ".warning")
    yield "points-out-of-turn"


def _cards(person, table):
    person.open(table.returned)
    yield "skyjo-returned"
    _open(person, "thead .left a", "[name=start]")
    yield "player-left"
    person.open(table.skyjo)
    yield "skyjo"
    _open(person, "#dock a", ".hand")
    for seat, typed in enumerate(("12", "-3", "27", "9")):
        person.page.locator(f"#score-{seat}").fill(typed)
    person.pick("finisher", 0)
    expect(person.dialog.locator(".hand small").first).not_to_be_empty()
    yield "skyjo-round"
    person.page.locator("#score-1").fill("")
    person.dialog.locator(".digits [data-pad=switch]").click()
    for card in ("5", "−2", "12"):
        person.dialog.locator(f'.cards [data-pad="{card}"]').click()
    expect(person.page.locator("#sum-1")).to_have_text("= 15")
    yield "skyjo-cards"
    _close(person)
    _from_menu(person, "rules")
    yield "skyjo-rules"
    molkky = table.phone.start("Grace", "Liam", "Chloé", game="points", preset="molkky")
    throws = zip([0, 1, 2] * 3 + [0, 2, 0], [12, 0, 3] * 3 + [12, 7, 5], strict=True)
    play(table.phone, molkky, [{"seat": seat, "score": score} for seat, score in throws])
    person.open(molkky)
    yield "molkky-board"
    person.open(table.tarot)
    yield "tarot"
    _open(person, "#dock a", "#points")
    for name, value in (("taker", 2), ("contract", "garde"), ("oudlers", 2)):
        person.pick(name, value)
    person.page.locator("#points").fill("49")
    expect(person.dialog.locator(".gains")).to_be_visible()
    yield "tarot-deal"
    long = table.phone.start("Grace", "Liam", "Chloé", "Omar", game="tarot")
    play(table.phone, long, [DEALS[0]] * 35)
    person.open(long)
    yield "tarot-long"
    person.open(table.six)
    yield "tarot-six"
    _open(person, "tbody a", "#points")
    _unfold(person.dialog)
    yield "tarot-correction"


def _teams(person, table):
    game = table.phone.start(*FIRST_NAMES[:4], game="points", preset="belote", team=[1, 2, 1, 2])
    table.phone.write(game, score=[100, 62])
    person.open(game)
    yield "teams"
    _open(person, "thead a", "[name=name] >> nth=2")
    yield "teams-names"
    table.phone.write(game, score=[900, 62])
    person.open(game)
    expect(person.page.locator(".chart")).to_be_visible()
    yield "teams-result"
    person.page.goto(f"{game}/next")
    yield "teams-next-game"


def _coming_back(person, table):
    person.page.goto("/")
    person.page.get_by_label("First name").first.click()
    person.page.keyboard.type("Grace\nLiam\nChloé")
    expect(person.page.locator("#offer .shortcut")).to_be_visible()
    yield "home-offer"
    person.page.goto("/recent/forget")
    yield "forget"


def _importing(person, table):
    person.page.goto(f"{table.group}/import?paste=1")
    rows = ["Sundays", "Date;Grace;Mamie", "02/03/2024;201;188", "04/05/2024;175;2l0"]
    person.page.locator("#pasted").fill("\n".join(rows))
    expect(person.page.locator("#problems")).to_be_visible(timeout=30_000)
    _unfold(person.page)
    yield "import-preview"


def _banners(person, table):
    game = table.phone.start("Grace", "Liam")
    person.open(table.phone.post(f"{game}/copy").location)
    yield "a-copy"
    person.open(game)
    yield "copy-offered"
    game = play_short(table.phone, {"Grace": 0, "Liam": 5})
    person.page.goto(f"{game}/next")
    table.phone.post(f"{game}/next", name=["Grace", "Liam", "Chloé"], game="tarot")
    person.page.locator("[data-start]").click()
    expect(person.page.locator("#refusal")).to_be_visible()
    yield "next-game-taken"
    person.open(game)
    expect(person.page.locator(".standings")).to_be_visible()
    yield "next-game-started"


def _pen(person, table):
    game, other = table.phone.start("Grace", "Liam"), Phone(person.url)
    person.open(game)
    other.take_pen_from(table.phone, game)
    expect(person.page.locator("#pen-lost")).to_be_visible()
    yield "pen-lost"
    other.post(f"{game}/pen/link")
    _open(person, "a[href$='/more']", ".menu")
    _open(person, "dialog form[action$='/pen/link'] button", ".danger")
    yield "pen-link-elsewhere"


def _club(person, table):
    page, group = person.page, club.found(table.phone)
    page.goto(f"{group}/invite")
    yield "club-invite"
    table.phone.start(*FIRST_NAMES, group=group.split("/")[-1])
    page.goto(f"{group}/tables/new")
    page.locator("textarea").fill("Grace\nLiam\nChloé\nOmar")
    yield "club-attendance"
    page.locator("[data-start]").click()
    expect(page.locator(".drawn")).to_be_visible()
    yield "club-drawn"
    drawn = club.draw(table.phone, group, [name[:9] for name in FIRST_NAMES], game="tarot", size=3)
    first, second, *_ = club.start(table.phone, drawn)
    person.open(second)
    yield "club-free-pen"
    table.phone.post(f"{first}/pen/take")
    table.phone.write(first, **club.DEAL)
    page.goto(f"{group}/tonight")
    _unfold(page)
    yield "club-tonight"
    page.goto(f"{group}/tonight/screen")
    yield "club-screen"


def _shared_screens(person, table):
    person.context.clear_cookies(name="yams")
    person.open(table.dice)
    yield "spectator"
    _from_menu(person, "copy")
    yield "copy"
    person.open(table.tarot)
    _open(person, "tbody a", ".gains")
    yield "tarot-calculation"
    for name in ("dice", "crowd", "columns", "skyjo", "over"):
        person.open(f"{getattr(table, name)}/table")
        if name == "over":
            expect(person.page.locator(".chart")).to_be_visible()
        yield f"table-{name}"
