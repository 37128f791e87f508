"""What the holder of a seat may do without the pen. Any other move needs it."""

from collections.abc import Callable, Collection
from typing import NamedTuple

from msgspec.structs import replace

from yams.games.engine import moves
from yams.games.engine.actions import Action
from yams.games.engine.fields import Fields
from yams.games.engine.moves import Move
from yams.games.engine.rounds import parts
from yams.games.engine.sheet import AnySheet
from yams.phrases import NotYours, Refusal


class OwnMove(NamedTuple):
    seat: int  # the log names it as the author
    move: Move  # made once the version is checked, so it is the one to refuse what is out of turn

    def make(self, sheet: AnySheet, fields: Fields) -> Action:
        return replace(self.move(sheet, fields), by=self.seat)


# From the sheet, the form and the seats that a device holds. It raises nothing but `NotYours`.
Right = Callable[[AnySheet, Fields, Collection[int]], OwnMove]


def needs_pen() -> NotYours:
    return NotYours("Only the scorekeeper can do this. Ask them.")


def _no_corrections() -> NotYours:
    return NotYours("Only the scorekeeper can correct an entry, or write out of turn.")


def _held_seat(fields: Fields, seats: Collection[int]) -> int:
    seat = fields.number("seat")
    if seat is None or seat not in seats:
        raise NotYours("You can write only your own score. The scorekeeper writes the rest.")
    return seat


def _own_column(sheet: AnySheet, fields: Fields, seats: Collection[int]) -> int:
    seat = _held_seat(fields, seats)
    if sheet.over or sheet.players[seat].left:
        raise needs_pen()
    return seat


def own_seat(fields: Fields, seats: Collection[int]) -> int:
    """The form's seat, if it is one of these and the form corrects nothing."""
    seat = _held_seat(fields, seats)
    if (
        fields.flag("replace")
        or fields.flag("anyway")
        or fields.any_filled(("round", "moved_from"))
    ):
        raise _no_corrections()
    return seat


def _check_turn(sheet: AnySheet, seat: int) -> None:
    if sheet.turn is None:
        raise Refusal("This game is over, so nothing more can be written.")
    if sheet.turn != seat:
        raise Refusal(
            "It is %(name)s’s turn. Wait for yours.", name=sheet.players[sheet.turn].label
        )


def check_dialog(sheet: AnySheet, fields: Fields, seats: Collection[int]) -> None:
    """Refuses the dialog of an entry if it would offer what only the pen can write."""
    if sheet.scorer.own_columns:
        _own_column(sheet, fields, seats)
        return
    if not sheet.scorer.takes_turns(sheet.rules):
        raise needs_pen()
    if not fields.text("seat"):
        fields = fields.plus(seat=sheet.turn if sheet.turn in seats else min(seats))
    _check_turn(sheet, own_seat(fields, seats))
    try:
        slot = sheet.scorer.read_slot(sheet, fields)
    except Refusal:
        return  # no slot is picked yet
    if sheet.entry_in(slot):
        raise _no_corrections()


def in_turn(seat: int, move: Move) -> OwnMove:
    def checked(sheet: AnySheet, fields: Fields) -> Action:
        _check_turn(sheet, seat)
        return move(sheet, fields)

    return OwnMove(seat, checked)


def undoer(sheet: AnySheet) -> int | None:
    """The seat whose holder may undo: the latest step is an entry that they wrote themselves."""
    entry = sheet.steps[-1].after if sheet.steps else None
    theirs_alone = sheet.scorer.own_columns or sheet.scorer.takes_turns(sheet.rules)
    return entry.by if entry and theirs_alone else None


def _write(sheet: AnySheet, fields: Fields, seats: Collection[int]) -> OwnMove:
    if sheet.scorer.own_columns:
        return OwnMove(_own_column(sheet, fields, seats), moves.write)
    if not sheet.scorer.takes_turns(sheet.rules):
        raise needs_pen()
    return in_turn(own_seat(fields, seats), moves.write)


def _part(sheet: AnySheet, fields: Fields, seats: Collection[int]) -> OwnMove:
    if not parts.is_part(sheet, fields):
        raise needs_pen()
    seat = own_seat(fields, seats)
    parts.check_claims(sheet, fields, seat)
    return OwnMove(seat, parts.write)


def _undo(sheet: AnySheet, _fields: Fields, seats: Collection[int]) -> OwnMove:
    seat = undoer(sheet)
    if seat is None or seat not in seats:
        raise NotYours("You can undo only your own entry, while it is the latest.")
    return OwnMove(seat, moves.undo)


RIGHTS: dict[Move, Right] = {
    moves.write: _write,
    parts.write: _part,
    moves.undo: _undo,
}


def allowed(move: Move, sheet: AnySheet, fields: Fields, seats: Collection[int]) -> OwnMove:
    """The move as the holder of these seats makes it."""
    if isinstance(move, moves.CustomMove) and move.on_own_turn:
        return in_turn(own_seat(fields, seats), move)
    if move not in RIGHTS:
        raise needs_pen()
    return RIGHTS[move](sheet, fields, seats)
