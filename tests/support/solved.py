"""Tables of best play for an app under test. Each is solved once in a session."""

import atexit
import os
import shutil
import tempfile
from functools import cache
from pathlib import Path

from yams.coach.solved_files import SolvedFiles
from yams.config import Settings


@cache
def _shared():
    if not (folder := os.environ.get("YAMS_TEST_TABLES")):
        folder = tempfile.mkdtemp()
        atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return SolvedFiles(Path(folder))


def solved(rules):
    if not (table := _shared().read(rules)):
        _shared().make(rules)
    return table or _shared().read(rules)


def stock(data, rules):
    """Puts a table in a data folder, so that its server never answers that it is thinking."""
    table = solved(rules)
    SolvedFiles(Settings(data).coach_folder).write(rules, table.values.tobytes())
    return table
