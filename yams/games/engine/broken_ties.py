"""Release 2 broke a tie on the stored result alone. An upgrade writes it in the sheet's log."""

from collections.abc import Sequence

from yams.games.engine.actions import Winners
from yams.games.engine.ranking import Place
from yams.games.engine.sheet import AnySheet


def is_broken(places: Sequence[Place]) -> bool:
    return any(place.lost_tie for place in places)


def missing_line(sheet: AnySheet, places: Sequence[Place]) -> Winners | None:
    """The line that gives a finished sheet the winners of its result, if it has others."""
    if sheet.winners or not is_broken(places):
        return None
    won = {place.name for place in places if place.rank == 1}
    seats = tuple(seat for seat in sheet.leaders if won.issuperset(sheet.players[seat].members))
    return Winners(seats, sheet.leaders) if 0 < len(seats) < len(sheet.leaders) else None
