"""A turn that two phones both wrote down, as when a player and the scorekeeper have no network."""

from yams.games.engine import moves
from yams.games.engine.fields import Fields
from yams.games.engine.sheet import AnySheet
from yams.phrases import Refusal


def is_repeat(sheet: AnySheet, fields: Fields) -> bool:
    """Whether this new entry names a box that already holds the same score."""
    if fields.flag("replace") or not (fields.text("box") or fields.text("place")):
        return False
    try:
        entry = sheet.entry_from(moves.write_in_any_turn(sheet, fields.plus(replace=1)))
    except Refusal:
        return False
    held, describe = sheet.entry_in(entry.slot), sheet.scorer.describe
    return held is not None and describe(sheet, held) == describe(sheet.showing(entry), entry)
