"""What a scorekeeper can do to a sheet: each move checks a form and returns a line for the log."""

from collections.abc import Callable

from yams import names
from yams.games.fields import Fields
from yams.games.protocol import AnyScorer
from yams.games.seats import read_player
from yams.games.sheet import AnySheet, Change
from yams.phrases import Refusal

Move = Callable[[AnySheet, Fields], Change]

MAX_SEATS = 12


def check_table_size(scorer: AnyScorer, size: int) -> None:
    if size not in scorer.seats:
        raise Refusal(
            "%(game)s takes %(fewest)s to %(most)s players, and this makes %(size)s.",
            game=scorer.title,
            fewest=scorer.seats[0],
            most=scorer.seats[-1],
            size=size,
        )


def _refuse_if_over(sheet: AnySheet) -> None:
    if sheet.over:
        raise Refusal("This game is over. Reopen it, or start the next one.")


def _correction(sheet: AnySheet, change: Change) -> Change:
    """Turns overtime off if this correction takes the game back to before its end.

    The game then stops again when it next reaches the end that its rules give.
    """
    if sheet.overtime and not sheet.after(change).score.complete:
        return Change(change.action, change.data | {"overtime": False})
    return change


def write(sheet: AnySheet, fields: Fields) -> Change:
    sheet.scorer.check_turn(sheet, fields)
    return write_in_any_turn(sheet, fields)


def write_in_any_turn(sheet: AnySheet, fields: Fields) -> Change:
    slot, entry = sheet.scorer.read_entry(sheet, fields)
    if sheet.entry_in(slot):
        return _correction(sheet, Change("replace", {"slot": slot, "entry": entry}))
    _refuse_if_over(sheet)
    return Change("write", {"slot": slot, "entry": entry})


def erase(sheet: AnySheet, fields: Fields) -> Change:
    slot = sheet.scorer.read_slot(sheet, fields)
    if not sheet.entry_in(slot):
        raise Refusal("Nothing is written there, so there is nothing to erase.")
    return _correction(sheet, Change("erase", {"slot": slot}))


def undo(sheet: AnySheet, _fields: Fields) -> Change:
    if not sheet.steps:
        raise Refusal("There is nothing to undo.")
    return _correction(sheet, Change("undo", {}))


def end(sheet: AnySheet, _fields: Fields) -> Change:
    _refuse_if_over(sheet)
    return Change("end", {})


def reopen(sheet: AnySheet, _fields: Fields) -> Change:
    if not sheet.over:
        raise Refusal("This game is still being played.")
    if sheet.score.complete and not sheet.scorer.open_ended:
        raise Refusal("The sheet is full. Undo or erase an entry to reopen the game.")
    return Change("reopen", {"overtime": sheet.score.complete})


def set_rules(sheet: AnySheet, fields: Fields) -> Change:
    if not sheet.rules_open:
        raise Refusal("The rules can be changed until the first entry. Undo back to it first.")
    return Change("rules", sheet.scorer.read_rules(fields))


def join(sheet: AnySheet, fields: Fields) -> Change:
    _refuse_if_over(sheet)
    name = names.read(fields.text("name"))
    names.refuse_twin(name, (player.name for player in sheet.players))
    check_table_size(sheet.scorer, len(sheet.playing) + 1)
    if len(sheet.players) >= MAX_SEATS:
        raise Refusal("A sheet holds %(most)s players, with those who left.", most=MAX_SEATS)
    return Change("join", {"name": name, "start": sheet.scorer.read_start(fields)})


def rename(sheet: AnySheet, fields: Fields) -> Change:
    player = read_player(sheet, fields, "seat")
    name = names.read(fields.text("name"))
    names.refuse_twin(name, (other.name for other in sheet.players if other is not player))
    return Change("rename", {"seat": player.seat, "name": name, "was": player.name})


def leave(sheet: AnySheet, fields: Fields) -> Change:
    player = read_player(sheet, fields, "seat")
    _refuse_if_over(sheet)
    if player.left:
        raise Refusal("%(name)s has left the game.", name=player.label)
    check_table_size(sheet.scorer, len(sheet.playing) - 1)
    return Change("leave", {"seat": player.seat})


def come_back(sheet: AnySheet, fields: Fields) -> Change:
    player = read_player(sheet, fields, "seat")
    if not player.left:
        raise Refusal("%(name)s is still playing.", name=player.label)
    check_table_size(sheet.scorer, len(sheet.playing) + 1)
    return Change("return", {"seat": player.seat})


def reorder(sheet: AnySheet, fields: Fields) -> Change:
    seats = fields.numbers("seat")
    if len(seats) != len(sheet.order) or set(seats) != set(sheet.order):
        raise Refusal("The playing order must name each player once.")
    return Change("order", {"seats": seats})
