"""Replacing what a result says with a corrected line, and putting it back.

The result keeps its id and its place. `Result.corrections` lists, oldest first, each import that
corrected it, with what it said before. That goes when the result is removed or rewritten by hand.
"""

from collections.abc import Iterable
from datetime import date
from itertools import islice
from typing import Any, NamedTuple

from sqlalchemy import select

from yams.groups import notebook
from yams.groups.notebook import Noted
from yams.models import days
from yams.models.database import db
from yams.models.group import Group
from yams.models.result import Line, Result
from yams.phrases import Phrase

_SOURCE = ("fingerprint", "stated_places_hash")
_REPLACED = ("kind", "game_key", "rules", "ranking", "together", "cut_short", *_SOURCE)
_AT_A_TIME = 500  # results in one query


class Correction(NamedTuple):
    result_id: str
    day: date | None  # as the result has it
    title: Phrase  # likewise
    lines: list[Line]  # likewise
    noted: Noted  # what it will say


def of(group: Group, games: Iterable[tuple[str, Noted]]) -> list[Correction]:
    """Each game comes with the id of the result that it replaces."""
    wanted = dict(games)
    found = _results(group, wanted)
    return [
        Correction(key, found[key].known_day, found[key].title, found[key].lines, noted)
        for key, noted in wanted.items()
        if key in found
    ]


def apply(group: Group, import_id: str, corrections: list[Correction]) -> bool:
    """False if one of the results has changed since it was read. The group must be locked."""
    found = _results(group, (each.result_id for each in corrections))
    for each in corrections:
        result = found.get(each.result_id)
        if not result or (result.known_day, result.lines) != (each.day, each.lines):
            return False
        before = {name: getattr(result, name) for name in _REPLACED}
        dated = {"day": result.day.isoformat(), "day_mended": result.day_mended}
        step = {"import": import_id, "said": before | dated}
        result.day_mended = False
        result.corrections = [*(result.corrections or []), step]
        source = {name: getattr(each.noted, name) for name in _SOURCE}
        _write(result, notebook.columns_of(each.noted) | source, each.noted.day or days.UNKNOWN)
    return True


def made_by(group: Group, import_id: str) -> list[Result]:
    query = select(Result).filter_by(group_id=group.id).where(Result.corrections.is_not(None))
    return [result for result in db.session.scalars(query) if import_id in _imports_of(result)]


def take_back(group: Group, import_id: str) -> None:
    """A later correction stands, and will in turn go back to what came before this one."""
    for result in made_by(group, import_id):
        steps, index = list(result.corrections or []), _imports_of(result).index(import_id)
        earlier = steps.pop(index)["said"]
        if index < len(steps):
            steps[index] = steps[index] | {"said": earlier}
        else:
            _write(result, earlier, date.fromisoformat(earlier["day"]))
            result.day_mended |= earlier["day_mended"]
        result.corrections = steps or None


def _imports_of(result: Result) -> list[str]:
    return [step["import"] for step in result.corrections or []]


def _write(result: Result, columns: dict[str, Any], day: date) -> None:
    for name in _REPLACED:
        setattr(result, name, columns[name])
    if not result.day_mended:
        result.day = day


def _results(group: Group, ids: Iterable[str]) -> dict[str, Result]:
    found, remaining = dict[str, Result](), iter(ids)
    while some := list(islice(remaining, _AT_A_TIME)):
        query = select(Result).filter_by(group_id=group.id).where(Result.id.in_(some))
        fresh = db.session.scalars(query.execution_options(populate_existing=True))
        found |= {result.id: result for result in fresh}
    return found
