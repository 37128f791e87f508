"""Describes the changes of a game's log to its players."""

from typing import Any

from yams import names
from yams.games.sheet import AnySheet, Step
from yams.phrases import Phrase, phrase


def describe_step(sheet: AnySheet, step: Step[Any]) -> Phrase:
    before, after = (entry and sheet.scorer.describe(sheet, entry) for entry in step)
    if before and after:
        return phrase("Changed to: %(entry)s", entry=after)
    if before:
        return phrase("Erased: %(entry)s", entry=before)
    return after or phrase("End of the game")


def describe_last(sheet: AnySheet) -> Phrase | None:
    """Describes the latest change to this sheet."""
    match sheet.last:
        case ("undo", _) if sheet.undone:
            return phrase("Undone: %(entry)s", entry=describe_step(sheet, sheet.undone))
        case ("write" | "replace" | "erase" | "end", _):
            return describe_step(sheet, sheet.steps[-1])
        case ("reopen", _):
            return phrase("The game goes on")
        case ("rules", _):
            return phrase("The rules were changed")
        case ("join", _):
            return phrase("%(name)s joined", name=sheet.players[-1].label)
        case ("rename", {"seat": int(seat), "was": str(was)}):
            name = sheet.players[seat].label
            return phrase("%(old)s is now %(name)s", old=names.isolated(was), name=name)
        case ("leave", {"seat": int(seat)}):
            return phrase("%(name)s left", name=sheet.players[seat].label)
        case ("return", {"seat": int(seat)}):
            return phrase("%(name)s came back", name=sheet.players[seat].label)
        case ("order", _):
            order = ", ".join(player.label for player in sheet.playing)
            return phrase("New order: %(names)s", names=order)
    return None
