"""The boards, results and pages again, with many players, long names and large totals."""

from functools import cache

from playwright.sync_api import expect

from e2e.tour.scene import HARD_NAMES
from e2e.tour.steps import open_dialog
from tests.support.games import group_of, play

SCORES = [11760, -17740, 28888, 9126, 40404, 12345, -10008, 30960, 126, 22222, 18067, 35791]
SLAM = {"contract": "garde_contre", "oudlers": 3, "points": 91, "poignee": "simple"}


@cache
def _game(phone, kind, over=False):
    if kind == "points":
        game = phone.start(*HARD_NAMES, game="points", title="Rami")
        entries = [{"score": SCORES}, {"score": [score // 9 for score in reversed(SCORES)]}] * 2
    elif kind == "skyjo":
        game = phone.start(*HARD_NAMES[:8], game="skyjo", limit=500)
        entries = [{"score": [58, 104, -12, 37, 126, 88, 9, 61], "finisher": n} for n in range(3)]
    elif kind == "tarot":
        game = phone.start(*HARD_NAMES[:5], game="tarot")
        entries = [SLAM | {"taker": 0, "partner": 0}] * 6 + [SLAM | {"taker": 1, "partner": 2}]
    else:
        seats = {"four": 4, "dice": 12, "triple": 7}[kind]
        game = phone.start(*HARD_NAMES[:seats], **{"preset": kind} if kind == "triple" else {})
        boxes = (("five_kind", 1), ("sixes", 5), ("large_straight", 1))
        turns = [{"seat": s, "box": box, "choice": n} for box, n in boxes for s in range(seats)]
        entries = turns[:-2]
    play(phone, game, entries)
    if over:
        phone.do(game, "end")
    return game


def hard_boards(person, table):
    for kind in ("four", "dice", "triple", "skyjo", "tarot", "points"):
        person.open(_game(table.phone, kind))
        yield f"hard-{kind}"
    open_dialog(person, "#dock a", ".hand")
    yield "hard-round"


def hard_results(person, table):
    for kind in ("triple", "tarot", "points"):
        person.open(_game(table.phone, kind, over=True))
        expect(person.page.locator(".chart")).to_be_visible()
        yield f"hard-{kind}-result"
    person.page.goto(table.phone.get(f"{person.game}/share").link("r"))
    yield "hard-shared-result"


def hard_tables(person, table):
    for kind in ("dice", "tarot", "points"):
        person.open(f"{_game(table.phone, kind)}/table")
        yield f"hard-{kind}-table"
    person.open(f"{_game(table.phone, 'points', over=True)}/table")
    expect(person.page.locator(".chart")).to_be_visible()
    yield "hard-result-table"


def hard_pages(person, table):
    game = _game(table.phone, "points", over=True)
    group = group_of(table.phone, game)
    pages = {
        "home": "/",
        "group": group,
        "group-one-game": f"{group}?game=Rami",
        "history": f"{group}/results",
        "member": f"{group}/member?name=Maximilien",
        "add-result": f"{group}/results/new",
        "next-game": f"{game}/next",
    }
    for name, path in pages.items():
        person.page.goto(path)
        yield f"hard-{name}"
