"""What every screen celebrates about the latest change: a game's own feat, a new leader, the win.

Only a change that moves the game on has any. An undo and a correction have none.
"""

from typing import Any, NamedTuple

from yams.games.engine import actions
from yams.games.engine.protocol import Entry
from yams.games.engine.sheet import AnySheet
from yams.phrases import Phrase, phrase


class Moment(NamedTuple):
    title: Phrase
    seats: tuple[int, ...]


def moments_of(sheet: AnySheet) -> list[Moment]:
    if not (written := _just_written(sheet)):
        return []
    by_title: dict[str, Moment] = {}
    for seat, title in sheet.scorer.moments(sheet, written).items():
        shared = by_title.get(title.text, Moment(title, ()))
        by_title[title.text] = Moment(title, (*shared.seats, seat))
    found = list(by_title.values())
    if _has_new_leader(sheet, written):
        found.append(Moment(phrase("In the lead!"), sheet.leaders))
    return found


def just_won(sheet: AnySheet) -> bool:
    """Whether the latest change ended the game with a result, or named its winner."""
    if not (sheet.over and sheet.ranked):
        return False
    if _just_written(sheet) or isinstance(sheet.last, actions.Winners):
        return True
    before = sheet.without_last_change if sheet.steps[-1].change is sheet.last else None
    return before is not None and not before.over


def _just_written(sheet: AnySheet) -> Entry[Any] | None:
    is_new = isinstance(sheet.last, actions.Write) and sheet.steps[-1].writes
    return sheet.steps[-1].after if is_new else None


def _has_new_leader(sheet: AnySheet, written: Entry[Any]) -> bool:
    """Whole rounds are compared, since within one the lead goes to whoever has had more turns."""
    if sheet.over or sheet.totals_hidden:
        return False
    ended = sheet.scorer.round_ended_by(sheet, written)
    if not ended or len(leaders := sheet.leaders) > 1:
        return False
    before = sheet.without(ended)
    return bool(before.score.played) and before.leaders != leaders
