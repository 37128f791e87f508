"""Every screen and dialog, for the accessibility and layout tests and for screenshots."""

from e2e.checks import LAYOUT, ON_ARRIVAL, faults
from e2e.tour import (
    advice,
    around,
    asking,
    chances,
    coach_switch,
    cupboard,
    dice,
    following,
    group,
    hard,
    logging_a_game,
    members,
    organising,
    pages,
    ratings,
    rounds,
    story,
    year,
)
from e2e.tour.scene import CAST

# A section brings each of its screens up in turn, and yields its name. Each can run alone.
SECTIONS = [
    pages.plain_pages,
    pages.coming_back,
    pages.passphrase,
    pages.importing,
    pages.private_links,
    pages.club_evening,
    organising.organising,
    members.invitations,
    members.guests,
    year.reviews,
    logging_a_game.logging,
    ratings.ratings,
    following.following,
    group.growing_group,
    group.crowded_group,
    dice.dice,
    dice.pencil,
    story.story,
    chances.chances,
    advice.advice,
    dice.tray,
    rounds.cards,
    rounds.pad,
    rounds.two_steps,
    rounds.teams,
    cupboard.team_games,
    cupboard.marks_and_keys,
    around.menus,
    around.pen,
    around.guest,
    around.seats,
    asking.asking,
    asking.taking_over,
    asking.putting_back,
    coach_switch.coach_switch,
    around.banners,
    around.shared_screens,
    hard.hard_boards,
    hard.hard_results,
    hard.hard_tables,
    hard.hard_pages,
]

SETTLED = """() => document.readyState === "complete"
  && !document.querySelector(".htmx-request, [aria-busy]")"""


def tour(person, table, sections=SECTIONS):
    for section in sections:
        for name in section(person.become(table.phone), table):
            person.page.wait_for_function(SETTLED)
            yield name


def layout_faults(page, first, *others):
    """Checks a screen on each display. It came up on the first one, and is left on it."""
    yield from (f"{first}: {fault}" for fault in faults(page, ON_ARRIVAL, CAST))
    for display in others:
        display.show(page)
        yield from (f"{display}: {fault}" for fault in faults(page, LAYOUT, CAST))
    first.show(page)
