"""A tournament as its players and the room follow it."""

from e2e.tour.scene import FIRST_NAMES
from tests.support.following import end_round, end_table
from tests.support.phone import Phone
from tests.support.tournaments import found, tables

PARTNERS = ["Grace", "Liam", "Chloé", "Omar", "Inès", "Paul", "Alexandre"]
PAIRS = [f"{one} & {other}" for one, other in zip(FIRST_NAMES, PARTNERS, strict=False)]


def following(person, _table):
    page, organiser = person.page, Phone(person.url)
    tournament = found(organiser, PAIRS, rounds=2, game="points")
    page.goto(tournament)
    yield "tournament-names"
    end_round(organiser, tournament)
    organiser.post(f"{tournament}/rounds")
    (over, _), (playing, seated), _ = tables(organiser, tournament).items()
    end_table(organiser, over, [1012, 740])
    organiser.post(f"{playing}/pen/take")
    with page.expect_navigation():
        page.locator(f".name-picker [value='{seated[0]}']").first.click()
    yield "tournament-my-table"
    for path in ("me", "invite", "draw?round=1", "draw?by_name=1", "standings"):
        page.goto(f"{tournament}/{path}")
        yield f"tournament-{path.replace('?', '-').partition('=')[0]}"
    person.open(playing)
    yield "tournament-sheet"
    person.open(over)
    yield "tournament-sheet-over"
    for game in list(tables(organiser, tournament))[1:]:
        end_table(organiser, game, [810, 1004])
    page.goto(tournament)
    yield "tournament-podium"
