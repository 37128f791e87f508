"""Sheets of rounds, and their dialogs."""

from playwright.sync_api import expect

from e2e.tour.scene import DEALS, FIRST_NAMES, LONG_NAMES
from e2e.tour.steps import close_dialog, from_menu, open_dialog, unfold
from tests.support.games import play


def cards(person, table):
    person.open(table.returned)
    yield "skyjo-returned"
    open_dialog(person, "thead .left a", "[name=start]")
    yield "player-left"
    person.open(table.skyjo)
    yield "skyjo"
    open_dialog(person, "#dock a", ".hand")
    for seat, typed in enumerate(("12", "-3", "27", "9")):
        person.page.locator(f"#score-{seat}").fill(typed)
    person.pick("finisher", 0)
    expect(person.dialog.locator(".hand small").first).not_to_be_empty()
    yield "skyjo-round"
    person.page.locator("#score-1").fill("")
    person.dialog.locator(".in-use [data-pad=switch]").click()
    for card in ("5", "-2", "12"):
        person.dialog.locator(f'.in-use [data-pad="{card}"]').click()
    expect(person.page.locator("#score-1 + b")).to_have_text("= 15")
    yield "skyjo-cards"
    close_dialog(person)
    from_menu(person, "rules")
    yield "skyjo-rules"
    molkky = table.phone.start("Grace", "Liam", "Chloé", game="points", preset="molkky")
    throws = zip([0, 1, 2] * 3 + [0, 2, 0], [12, 0, 3] * 3 + [12, 7, 5], strict=True)
    play(table.phone, molkky, [{"seat": seat, "score": score} for seat, score in throws])
    person.open(molkky)
    yield "molkky-board"
    in_parts = table.phone.start("Grace", "Liam", "Chloé", game="skyjo", everyone=1)
    table.phone.write(in_parts, seat=1, score=12, finisher=1)
    person.open(in_parts)
    yield "skyjo-parts"
    open_dialog(person, "#parts a", "#part")
    yield "skyjo-part"
    person.open(table.tarot)
    yield "tarot"
    open_dialog(person, "#dock a", "#points")
    for name, value in (("taker", 2), ("contract", "garde"), ("oudlers", 2)):
        person.pick(name, value)
    person.page.locator("#points").fill("49")
    expect(person.dialog.locator(".gains")).to_be_visible()
    yield "tarot-deal"
    long = table.phone.start("Grace", "Liam", "Chloé", "Omar", game="tarot")
    play(table.phone, long, [DEALS[0]] * 35)
    person.open(long)
    yield "tarot-long"
    open_dialog(person, "#sheet .gap a", "#earlier")
    yield "earlier-rounds"
    person.page.goto(f"{long}/printout")
    yield "printout"
    person.open(table.six)
    yield "tarot-six"
    open_dialog(person, "tbody a", "#points")
    unfold(person.dialog)
    yield "tarot-correction"


def pad(person, table):
    person.open(table.phone.start(*LONG_NAMES, game="points", preset="uno"))
    open_dialog(person, "#dock a", ".hand")
    person.page.keyboard.type("12+7-3")
    expect(person.dialog.locator(".current small")).not_to_be_empty()
    yield "points-round"
    person.open(table.phone.start(*FIRST_NAMES[:3], game="points", preset="molkky"))
    open_dialog(person, ".turns td:last-child a", ".warning")
    yield "points-out-of-turn"


def two_steps(person, table):
    game = table.phone.start(*FIRST_NAMES[:6], game="wizard")
    for cards in range(1, 7):
        table.phone.write(game, bid=[1] * 6, tricks=[cards, 0, 0, 0, 0, 0])
    person.open(game)
    open_dialog(person, "#write", ".hand")
    person.press("201302")
    yield "wizard-bids"
    person.confirm()
    yield "wizard"
    open_dialog(person, "#write", "#tricks-0")
    person.press("2113")
    expect(person.dialog.locator(".gains")).to_be_visible()
    yield "wizard-tricks"


def teams(person, table):
    game = table.phone.start(*FIRST_NAMES[:4], game="points", preset="belote", team=[1, 2, 1, 2])
    table.phone.write(game, score=[100, 62])
    person.open(game)
    yield "teams"
    open_dialog(person, "thead a", "[name=name] >> nth=2")
    yield "teams-names"
    table.phone.write(game, score=[900, 62])
    person.open(game)
    expect(person.page.locator(".chart")).to_be_visible()
    yield "teams-result"
    person.page.goto(f"{game}/next")
    yield "teams-next-game"
