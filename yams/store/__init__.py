"""What is stored: groups, their games and their results, each with its verbs."""

from yams.store.database import committed, db, transaction
from yams.store.game import Game
from yams.store.group import Group
from yams.store.log import LogLine
from yams.store.recovery import Recovery
from yams.store.result import Result

__all__ = ["Game", "Group", "LogLine", "Recovery", "Result", "committed", "db", "transaction"]
