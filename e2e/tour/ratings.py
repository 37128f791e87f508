"""Ratings: on a player's page, under a finished board, and in the draw of teams."""

import random

from playwright.sync_api import expect

from e2e.tour.scene import FIRST_NAMES
from e2e.tour.steps import unfold
from tests.support.games import group_of, play_reference, play_short
from tests.support.groups import id_in

REGULARS = ("Grace", "Liam", "Chloé", "Maximilien")
PLAYED = {"skyjo": 7, "yams": 5, "darts": 3, "Azul": 2, "Les Aventuriers du Rail": 2}


def some_evenings(phone):
    """A group that has played several games, one of them in teams and one together."""
    group, luck = group_of(phone, play_reference(phone)), random.Random(1)
    forms = [
        {"game": title} if title.islower() else {"game": "points", "title": title}
        for title, count in PLAYED.items()
        for _ in range(count)
    ]
    forms = [form | {"total": luck.sample(range(40, 240), 4)} for form in forms]
    forms += [{"game": "belote", "team": [1, 2, 1, 2], "total": [1010, 640] * 2}] * 2
    forms += [{"game": "points", "title": "Pandemic", "together": 1, "winner": [0, 1, 2, 3]}]
    luck.shuffle(forms)
    for day, form in enumerate(forms, 1):
        sent = phone.post(
            f"{group}/results", key=f"key-{day}", date=f"2026-03-{day:02}", name=REGULARS, **form
        )
        assert sent.status == 303, sent.refusal
    return group


def ratings(person, table):
    page, group = person.page, some_evenings(table.phone)
    page.goto(f"{group}/member?name=Grace")
    yield "member-ratings"
    unfold(page)
    yield "member-unfolded"
    page.goto(f"{group}/member?name=Grace&game=skyjo")
    yield "member-at-one-game"
    totals = dict(zip((*REGULARS, "Omar"), (12, 40, 31, 58, 22), strict=True))
    game = play_short(table.phone, totals, group=id_in(group))
    person.open(game)
    expect(page.locator(".ratings-moved")).to_be_visible()
    yield "ratings-moved"
    page.goto(f"{game}/next?game=belote")
    page.locator("[value=balanced]").check()
    yield "balanced-teams"
    crowd = table.phone.start(*FIRST_NAMES, game="points", rounds=1, group=id_in(group))
    table.phone.write(crowd, score=list(range(len(FIRST_NAMES))))
    page.goto(f"{crowd}/table")
    expect(page.locator(".ratings-moved")).to_be_visible()
    yield "ratings-on-the-table"
