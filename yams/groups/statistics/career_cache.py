"""Members' careers, which each process keeps in memory. A new result is added alone."""

import threading
import weakref
from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import and_, select

from yams.groups.statistics.career import Career
from yams.groups.statistics.roster import Roster
from yams.groups.statistics.tally import Played
from yams.models import history
from yams.models.cache import Cache
from yams.models.database import db, release_connection
from yams.models.group import Group
from yams.models.result import Result
from yams.models.selection import Selection


class _Fold:
    """It holds as long as its roster does: any change but a new result makes a new roster."""

    def __init__(self, roster: Roster, key: str) -> None:
        self.roster = weakref.ref(roster)
        self.career = Career(key)
        self.read = 0  # how many of the member's results have been looked at
        self.lock = threading.Lock()

    def catch_up(self, group: Group, roster: Roster, selection: Selection) -> None:
        ids = roster.result_ids(self.career.key)
        rules: dict[tuple[str, str], Played] = {}
        while batch := ids[self.read : self.read + history.BATCH]:
            for result in _selected(group, batch, selection):
                key = result.kind, repr(result.rules)
                played = rules.get(key) or rules.setdefault(key, Played.of(result))
                self.career.add(result, played, roster.member)
            self.read += len(batch)
            history.give_way()

    @property
    def size(self) -> int:
        career = self.career
        met = len(career.rivals) + len(career.partners)
        return 20 + 2 * (career.games + len(career.with_choices)) + met + 20 * len(career.chapters)


_folds = Cache[_Fold]("yams.careers", 300_000, lambda fold: fold.size)  # units of about 100 bytes


def _selected(group: Group, ids: list[str], selection: Selection) -> list[Result]:
    """The selection is a column: as a filter, it could lead the database to scan the group."""
    query = select(Result, and_(*selection.conditions(group))).where(Result.id.in_(ids))
    rows = db.session.execute(query.execution_options(populate_existing=True))
    found = {result.id: result for result, selected in rows if selected}
    return [found[each] for each in ids if each in found]


@contextmanager
def career_of(group: Group, roster: Roster, member: str, selection: Selection) -> Iterator[Career]:
    """The career does not change inside the block. Call this outside a transaction."""
    key = group.id, member, selection, group.zone if selection.evening else None
    fold = _folds.get(key)
    if fold is None or fold.roster() is not roster:
        _folds.put(key, fold := _Fold(roster, member))
    release_connection()  # another request may be adding this career up
    with fold.lock:
        fold.catch_up(group, roster, selection)
        if _folds.get(key) is fold:
            _folds.put(key, fold)  # it has grown
        yield fold.career
