"""A year in review: of a busy group, of five games, of none, and behind its link."""

import random
from datetime import date

from e2e.tour.scene import FIRST_NAMES
from e2e.tour.steps import unfold
from tests.support.phone import Phone

FAMILY = ["Grace", "Liam", "Chloé", "Omar"]


def _add(phone, group, number, day, **fields):
    reply = phone.post(f"{group}/results", key=f"result{number}", date=str(day), **fields)
    assert reply.status == 303


def _busy_group(phone):
    group, luck = phone.post("/groups", name="Thursday club").location, random.Random(3)
    games = [
        {"game": "yams"},
        {"game": "skyjo"},
        {"game": "points", "title": "Catan"},
        {"game": "points", "title": "Tichu at home", "team": [0, 1, 0, 1]},
    ]
    for number in range(48):
        day, game = date(2024 + (number > 7), 1 + number % 12, 9), games[number % 7 % 4]
        totals = [luck.randrange(60, 260) for _ in range(4)]
        totals = totals[:2] * 2 if "team" in game else totals
        people = luck.sample([*FAMILY, *FIRST_NAMES[:2]], 4)
        _add(phone, group, number, day, name=people, total=totals, **game)
    won = {"name": FAMILY, "together": 1, "winner": [0, 1, 2, 3]}
    _add(phone, group, 99, date(2025, 6, 1), game="points", title="Pandemic", **won)
    return group


def _small_group(phone):
    group = phone.post("/groups").location
    games = [(212, 180, 190), (230, 226, 171), (188, 241, 203), (175, 219, 198), (201, 164, 222)]
    for number, totals in enumerate(games):
        day = date(2025, 12, 24 + number // 2)
        _add(phone, group, number, day, game="yams", name=FAMILY[:3], total=list(totals))
    return group


def reviews(person, _table):
    page, phone = person.page, Phone(person.url)
    busy, small = _busy_group(phone), _small_group(phone)
    page.goto(f"{small}/year/2025")
    yield "year-of-five-games"
    page.goto(f"{small}/year/2024")
    yield "year-of-no-game"
    page.goto(f"{busy}/year/2025")
    unfold(page)
    yield "year"
    page.locator(".year-share button").click()
    page.wait_for_function("() => document.querySelector('.poster')?.naturalWidth")
    yield "year-to-share"
    phone.post(f"{busy}/seasons", name="Autumn league", first_day="2025-09-01")
    page.goto(phone.post(f"{busy}/season/2025-09-01").link("y"))
    yield "shared-season"
