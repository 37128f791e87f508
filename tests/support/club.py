"""A club's evening, through its forms."""

from tests.support import tournaments
from tests.support.reading import attributes, form_with

DEAL = {"taker": 0, "contract": "garde", "oudlers": 2, "points": 41}


def found(phone):
    return phone.post("/groups").location


def draw(phone, group, typed, **fields):
    """The page that shows a draw of these names."""
    [after] = attributes(phone.get(f"{group}/tables/new"), "[name=after]", "value")
    return phone.post(f"{group}/tables/draw", newcomers="\n".join(typed), after=after, **fields)


def start(phone, drawn):
    """Starts the draw that a page shows. Returns the sheet of each table of the present round."""
    action, fields = form_with(drawn, "[data-start]")
    return list(tournaments.tables(phone, phone.post(action, **fields).location))


def tonight(phone, group):
    """The page of tonight's only tournament."""
    return phone.get(f"{group}/tonight").location


def tables(phone, group):
    return list(tournaments.tables(phone, tonight(phone, group)))
