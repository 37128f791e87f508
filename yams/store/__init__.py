"""The database models: groups, their games and their results, and how each is changed."""

from yams.store import revisions  # noqa: F401  (it listens to every flush)
from yams.store.access import links  # noqa: F401  (it declares a table)
from yams.store.admissions import Admission
from yams.store.database import committed, db, transaction
from yams.store.game import Game
from yams.store.group import Group
from yams.store.log import LogLine
from yams.store.result import Result
from yams.store.seasons import Season
from yams.store.visits import GameVisit, GroupVisit

__all__ = [
    "Admission",
    "Game",
    "GameVisit",
    "Group",
    "GroupVisit",
    "LogLine",
    "Result",
    "Season",
    "committed",
    "db",
    "transaction",
]
