"""Each kind of control and of board that the games on the engine add to those of `rounds`."""

from playwright.sync_api import expect

from e2e.tour.scene import FIRST_NAMES
from e2e.tour.steps import open_dialog, unfold


def team_games(person, table):
    person.open(table.phone.start(*FIRST_NAMES[:4], game="coinche"))
    open_dialog(person, "#write", "select")
    person.pick("taker", 1)
    person.pick("times", 4)
    person.dialog.locator("select").select_option("180")
    yield "coinche-contract"
    person.confirm()
    yield "coinche"
    spades = table.phone.start(*FIRST_NAMES[:4], game="spades", everyone=1)
    table.phone.write(spades, bid=[4, 0, 3, 5])
    table.phone.write(spades, seat=0, tricks=[4, 1])
    person.open(spades)
    yield "spades"
    person.open(table.phone.start(*FIRST_NAMES[:4], game="tichu"))
    open_dialog(person, "#write", "#points")
    unfold(person.dialog)
    yield "tichu-calls"


def marks_and_keys(person, table):
    darts = table.phone.start(*FIRST_NAMES[:2], game="darts", start=301, legs=2)
    for seat, score in enumerate((180, 45)):
        table.phone.write(darts, seat=seat, score=score)
    person.open(darts)
    yield "darts"
    open_dialog(person, "#write", "#darts")
    person.press_own("T", "20")
    expect(person.dialog.locator(".gains")).to_be_visible()
    yield "darts-visit"
    phases = table.phone.start(*FIRST_NAMES[:5], game="phase10")
    table.phone.write(phases, score=[0, 35, 120, 5, 60], made=[1, 1, 0, 1, 0])
    person.open(phases)
    yield "phase10"
    open_dialog(person, "#write", ".mark")
    yield "phase10-round"
    wonders = table.phone.start(*FIRST_NAMES[:4], game="seven_wonders")
    table.phone.write(wonders, military=[-2, 5, 9, 18], gear=[3, 0, 1, 2])
    person.open(wonders)
    yield "seven-wonders-result"
