"""Reading a seat from a form, and finding who plays next."""

from yams.games.fields import Fields
from yams.games.items import Player
from yams.games.sheet import AnySheet
from yams.phrases import Refusal


def read_player(sheet: AnySheet, fields: Fields, field: str) -> Player:
    seat = fields.number(field)
    if seat is None or seat not in sheet.lineup_seats:
        raise Refusal("Pick one of the players of this game.", field)
    return sheet.players[seat]


def playing_from(sheet: AnySheet, seat: int) -> list[int]:
    """The seats still playing, in playing order, starting from this one."""
    start = sheet.order.index(seat)
    around = sheet.order[start:] + sheet.order[:start]
    return [other for other in around if not sheet.players[other].left]
