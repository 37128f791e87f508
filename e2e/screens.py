"""Every screen and dialog, for the accessibility and layout tests and for screenshots."""

from e2e.tour import advice, around, asking, chances, coach_switch, dice, pages, rounds, story

# A section brings each of its screens up in turn, and yields its name. Each can run alone.
SECTIONS = [
    pages.plain_pages,
    pages.coming_back,
    pages.importing,
    pages.club_evening,
    dice.dice,
    dice.pencil,
    story.story,
    chances.chances,
    advice.advice,
    dice.tray,
    rounds.cards,
    rounds.pad,
    rounds.teams,
    around.menus,
    around.pen,
    around.seats,
    asking.asking,
    coach_switch.coach_switch,
    around.banners,
    around.shared_screens,
]


def tour(person, table, sections=SECTIONS):
    for section in sections:
        yield from section(person.become(table.phone), table)
