"""Describes the changes of a game's log to its players."""

from dataclasses import replace
from typing import Any

from yams import names
from yams.games.engine import actions, teams
from yams.games.engine.items import Step
from yams.games.engine.rounds import parts
from yams.games.engine.sheet import AnySheet
from yams.phrases import Phrase, joined, phrase


def describe_step(sheet: AnySheet, step: Step[Any], in_full: bool = False) -> Phrase | None:
    if step.change:
        return _describe_change(replace(sheet, **step.later), step.change)
    describe = sheet.scorer.describe_in_full if in_full else sheet.scorer.describe
    old, new, is_blank = step.before, step.after, sheet.scorer.is_blank
    if not new or is_blank(new.value):
        return phrase("Erased: %(entry)s", entry=old and describe(sheet, old))
    if _is_move(step):
        return phrase("Moved to: %(entry)s", entry=describe(sheet, new))
    if old and not (step.writes or is_blank(old.value)):
        return phrase("Changed to: %(entry)s", entry=describe(sheet, new))
    return describe(sheet, new)


def _is_move(step: Step[Any]) -> bool:
    return bool(step.before and step.after and step.before.slot != step.after.slot)


def describe_last(sheet: AnySheet, in_full: bool = False) -> Phrase | None:
    """Describes the latest change to this sheet. `in_full` puts a name to every score."""
    match sheet.last:
        case actions.Undo() if sheet.undone and _is_move(sheet.undone):
            as_written = Step(after=sheet.undone.before)
            entry = describe_step(sheet, as_written, in_full)
            return phrase("Move taken back: %(entry)s", entry=entry)
        case actions.Undo() if sheet.undone:
            return phrase("Undone: %(entry)s", entry=describe_step(sheet, sheet.undone, in_full))
        case actions.Write() | actions.Replace() | actions.Erase():
            return describe_step(sheet, sheet.steps[-1], in_full)
    return _describe_change(sheet, sheet.last)


def _describe_change(sheet: AnySheet, change: actions.Action | None) -> Phrase | None:
    """`sheet` is as the change left it."""
    match change:
        case actions.End():
            return phrase("End of the game")
        case actions.Winners(seats):
            named = joined((sheet.players[seat].label for seat in seats), ", ")
            return phrase("The players gave the win to %(names)s", names=named)
        case actions.CustomAction():
            return change.describe(sheet)
        case actions.Part(seat):
            return _describe_part(sheet, seat)
        case actions.Reopen():
            return phrase("The game goes on")
        case actions.Takeover(name):
            return phrase(
                "%(name)s took over the pen, as the scorekeeper’s phone did not answer",
                name=names.isolated(name),
            )
        case actions.Restore():
            return phrase("The scorekeeper put the sheet back as it was")
        case actions.SetRules():
            return phrase("The rules were changed")
        case actions.SetWriters(everyone=True):
            return phrase("Players can now write from their own phones")
        case actions.SetWriters():
            return phrase("Only the scorekeeper writes now")
        case actions.SetCoach(coach=True):
            return phrase("The coach was switched on")
        case actions.SetCoach():
            return phrase("The coach was switched off")
        case actions.Join(seats=tuple()):
            who = sheet.players[-1].subject
            return phrase("%(name)s joined. New order: %(names)s", name=who, names=_order(sheet))
        case actions.Join():
            return phrase("%(name)s joined", name=sheet.players[-1].subject)
        case actions.Rename(seat=seat, was=was):
            name = sheet.players[seat].label
            return phrase(
                "%(old)s is now %(name)s", old=teams.subject_of(teams.load(was)), name=name
            )
        case actions.Leave(seat):
            return phrase("%(name)s left", name=sheet.players[seat].subject)
        case actions.Remove(seat):
            return phrase("%(name)s was removed", name=sheet.players[seat].subject)
        case actions.CorrectStart(seat, start):
            name, total = sheet.players[seat].label, str(start).replace("-", "−")
            return phrase("Starting total of %(name)s changed to %(total)s", name=name, total=total)
        case actions.Return(seat, int(start), points) if points:
            who, total = sheet.players[seat].subject, str(start).replace("-", "−")
            return phrase("%(name)s came back, and resumes from %(total)s", name=who, total=total)
        case actions.Return(seat):
            return phrase("%(name)s came back", name=sheet.players[seat].subject)
        case actions.Reorder():
            return phrase("New order: %(names)s", names=_order(sheet))
    return None


def _describe_part(sheet: AnySheet, seat: int) -> Phrase:
    name, table = sheet.players[seat].label, parts.table_of(sheet)
    if not table or seat not in table.parts:
        return phrase("A score from %(name)s was set aside", name=name)
    typed = table.words(seat)
    return phrase("%(name)s · round %(n)s · %(points)s", name=name, n=table.number, points=typed)


def _order(sheet: AnySheet) -> str:
    return ", ".join(player.label for player in sheet.playing)
