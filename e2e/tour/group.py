"""A group's page as the group grows: four games, ten years, a new season, a crowd."""

from e2e.tour.scene import FIRST_NAMES, HARD_NAMES
from e2e.tour.steps import unfold
from tests.support.groups import evening
from tests.support.importing import store

FRIENDS = ("Grace", "Liam", "Chloé", "Omar")


def _ten_years():
    yield ",".join(["Date", *FRIENDS, "Maximilien"])
    for game in range(30):
        totals = [str(150 + (game * step) % 131) for step in (17, 29, 43, 61)]
        yield ",".join([f"{2016 + game // 3}-03-14", *totals, "240" if game == 29 else ""])


def growing_group(person, table):
    page, phone = person.page, table.phone
    games = ((12, 40, 104, 77), (31, 18, 60, 101), (25, 110, 47, 58), (66, 71, 9, 120))
    group, *_ = evening(phone, *(dict(zip(FRIENDS, totals, strict=True)) for totals in games))
    page.goto(group)
    yield "group-of-four-games"
    store(phone, group, "\n".join(_ten_years()), shape="by_game")
    page.goto(f"{group}?game=yams#standings")
    yield "group-ratings"
    unfold(page)
    page.locator("#more-figures input").dispatch_event("click")
    yield "group-filters"
    page.locator(".years a").first.click()
    yield "group-one-year"
    seasons = phone.post("/groups", name="Friday dice").location
    store(phone, seasons, "\n".join(_ten_years()), shape="by_game")
    phone.post(f"{seasons}/seasons", name="Spring")
    page.goto(seasons)
    yield "group-new-season"
    page.goto(f"{seasons}/seasons")
    yield "group-seasons-and-years"


def crowded_group(person, table):
    group = table.phone.post("/groups").location
    names = [f"{name} {letter}." for name in {*FIRST_NAMES, *HARD_NAMES} for letter in "ABCDEF"]
    lines = (f"{n // 3},2024-03-14,{name},{n + 100}" for n, name in enumerate(sorted(names)))
    store(table.phone, group, "\n".join(["Game number,Date,Player,Total", *lines]))
    person.page.goto(f"{group}?page=2")
    person.page.locator(".pager").scroll_into_view_if_needed()
    yield "group-second-page"
