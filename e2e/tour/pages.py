"""Pages outside a game."""

from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import expect

from e2e.tour.scene import FIRST_NAMES
from e2e.tour.steps import unfold
from tests.support import club, tournaments
from tests.support.games import group_of
from tests.support.server import Server


def plain_pages(person, table):
    page = person.page
    pages = {
        "home": "/",
        "other-game": "/?game=points&open=1",
        "group": table.group,
        "group-one-game": f"{table.group}?game=yams&sort=best",
        "group-history": f"{table.group}/results",
        "add-result": f"{table.group}/results/new",
        "mend-result": f"{group_of(table.phone, table.over)}/results/{table.result[3:]}",
        "result-not-counted": f"{table.group}/results/{table.uncounted_result}",
        "group-seasons": f"{table.group}/seasons",
        "group-manage": f"{table.group}/manage",
        "import": f"{table.group}/import",
        "new-group": "/groups/new",
        "crowd-group": table.crowd_group,
        "member": f"{table.group}/member?name=Grace",
        "next-game": f"{table.group}/new",
        "shared-result": table.result,
        "pen-offer": table.pen,
        "move-game": f"{table.uncounted}/move",
        "join-groups": f"{table.group}/join",
        "keeping": f"{table.group}/keeping",
        "archive": f"{table.group}/archive",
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
        if name == "other-game":
            expect(page.locator("#teams")).to_be_visible()
        if name in ("group-history", "group-seasons", "group-manage"):
            unfold(page)
        yield name
    page.goto("/")
    unfold(page)
    yield "home-unfolded"
    page.locator("#find").fill("Les Demeures de l’épouvante")
    yield "home-searched"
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


def private_links(person, table):
    page = person.page
    for name, action in (("private-link", "/transfer"), ("group-link", f"{table.group}/recovery")):
        page.goto("/transfer")
        unfold(page)
        if name == "private-link":
            yield "my-private-link"
        page.locator(f"form[action='{action}'] button").click()
        expect(page.locator(".secret")).to_be_visible()
        unfold(page)
        expect(page.locator(".qr")).to_be_visible()
        yield name
    page.goto(table.private_link)
    yield "private-link-here"
    person.context.clear_cookies(name="yams")
    page.goto(table.private_link)
    yield "private-link-offer"
    page.goto(table.group_link)
    yield "group-link-offer"


def coming_back(person, table):
    person.page.goto("/")
    person.page.locator("[data-names] input:not([type])").first.click()
    person.page.keyboard.type("Grace\nLiam\nChloé")
    expect(person.page.locator("#offer .shortcut")).to_be_visible()
    yield "home-offer"
    person.page.goto("/recent/forget")
    yield "forget"


def passphrase(person, table):
    """On a server of its own, since the other sections' has no passphrase."""
    page = person.page
    with TemporaryDirectory() as folder, Server(Path(folder), YAMS_PASSPHRASE="six dice") as server:
        page.goto(f"{server.url}/?name=Grace&name=Liam")
        page.locator("[data-start]").click()
        field = page.locator("[name=passphrase]")
        expect(field).to_be_focused()
        yield "passphrase"
        field.fill("five dice")
        field.press("Enter")
        expect(field).to_have_attribute("aria-invalid", "true")
        yield "passphrase-refused"
        page.goto("about:blank")  # so that no request is under way when the server stops


def importing(person, table):
    person.page.goto(f"{table.group}/import?paste=1")
    rows = ["Sundays", "Date;Grace;Mamie", "02/03/2024;201;188", "04/05/2024;175;2l0"]
    person.page.locator("#pasted").fill("\n".join(rows))
    expect(person.page.locator("#problems")).to_be_visible()
    unfold(person.page)
    yield "import-preview"
    rows = ["Date;Preneur;Grace;Mamie", "14/03/2024;Grace;60;-60", "14/03/2024;Mamie;0;25"]
    person.page.locator("#pasted").fill("\n".join(rows))
    expect(person.page.locator("[data-question=shape]").first).to_be_visible()
    yield "import-question"


def club_evening(person, table):
    page, group = person.page, club.found(table.phone)
    table.phone.start(*FIRST_NAMES, group=group.split("/")[-1])
    page.goto(f"{group}/tonight")
    yield "club-ways-to-begin"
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
    unfold(page)
    yield "club-tonight"
    page.goto(f"{group}/tonight/screen")
    yield "club-screen"
    pairs = ["Grace & Liam", "Chloé & Omar"]
    won = tournaments.found(table.phone, pairs, group, rounds=1, game="points")
    [final] = tournaments.tables(table.phone, won)
    table.phone.post(f"{final}/pen/take")
    table.phone.write(final, score=[30, 10])
    table.phone.do(final, "end")
    tournaments.found(table.phone, FIRST_NAMES[:4], group)
    for path, name in (("", "group"), ("/tonight", "several"), ("/tournaments", "tournaments")):
        page.goto(group + path)
        yield f"club-{name}"
    page.goto("/")
    yield "club-home"
