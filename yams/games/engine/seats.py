"""Reading a seat from a form, and finding who plays next."""

from yams.games.engine.fields import Fields
from yams.games.engine.items import Player
from yams.games.engine.sheet import AnySheet
from yams.phrases import Refusal


def read_player(sheet: AnySheet, fields: Fields, field: str) -> Player:
    seat = fields.number(field)
    if seat is None or seat not in sheet.lineup_seats:
        raise Refusal("Pick one of the players of this game.", field)
    return sheet.players[seat]


def game_over() -> Refusal:
    return Refusal("This game is over. Reopen it, or start the next one.")


def out_of_turn(sheet: AnySheet, turn: int, seat: int) -> Refusal:
    return Refusal(
        "It is %(name)s’s turn. Choose “Write anyway” to write for %(other)s.",
        name=sheet.players[turn].label,
        other=sheet.players[seat].label,
    )


def with_seat(sheet: AnySheet, fields: Fields) -> Fields:
    """A form that names no seat is for whoever's turn it is."""
    if fields.text("seat"):
        return fields
    if sheet.turn is None:
        raise game_over()
    return fields.plus(seat=sheet.turn)


def playing_from(sheet: AnySheet, seat: int) -> list[int]:
    """The seats still playing, in playing order, starting from this one."""
    start = sheet.order.index(seat)
    around = sheet.order[start:] + sheet.order[:start]
    return [other for other in around if not sheet.players[other].left]
