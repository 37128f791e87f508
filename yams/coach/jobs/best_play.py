"""The tables of best play that a server uses: in memory, on disk, or waiting to be worked out."""

import logging
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import cycle
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from cachetools import LRUCache, TTLCache
from filelock import FileLock, Timeout
from flask import Flask, current_app

from yams.coach import rules_key
from yams.coach.solved_files import SolvedFiles, Stamp, table_of
from yams.phrases import TooMany, Unavailable
from yams.pool import Pool
from yams.rules import Rules
from yams.web.incoming import rates

if TYPE_CHECKING:
    from yams.coach.strategy import Strategy

logger = logging.getLogger("yams")

AT_A_TIME = 2
MAX_WAITING = 100
MAX_BYTES_IN_MEMORY = 96_000_000
RETRY_AFTER = 60  # seconds, once a table could not be worked out
_BESIDE_VALUES = 2_000_000  # about what a table takes in memory for its states


class _Loaded(NamedTuple):
    table: "Strategy"
    stamp: Stamp | None  # of the file that it came from

    @property
    def size(self) -> int:
        return min(self.table.values.nbytes + _BESIDE_VALUES, MAX_BYTES_IN_MEMORY)


class Strategies:
    """No thread, process or file exists until a table is asked for."""

    def __init__(self, files: SolvedFiles) -> None:
        self.files = files
        self.pool = Pool(AT_A_TIME, seconds=900, megabytes=768)
        self._loaded = LRUCache[Rules, _Loaded](MAX_BYTES_IN_MEMORY, lambda loaded: loaded.size)
        self._failed: TTLCache[str, bool] = TTLCache(MAX_WAITING, RETRY_AFTER)
        self._waiting: dict[str, Rules] = {}  # by key, first come first
        self._solving: set[str] = set()
        self._threads = 0
        self._lock = threading.Lock()  # for all of the above
        self._reading = threading.Lock()  # so that phones that ask together share one reading

    def get(self, rules: Rules, count: Callable[[], None]) -> "Strategy | None":
        """`count` is called before new work is taken on, and may refuse it."""
        key = rules_key(rules)
        if self._is_pending(key):
            return None
        if table := self.ready(rules):
            return table
        with self._lock:
            if self._is_pending(key):
                return None
            if key in self._failed:
                raise Unavailable("The coach could not work these rules out. Ask again later.")
            if len(self._waiting) >= MAX_WAITING:
                raise TooMany("The coach is busy with other games.", wait=60)
            count()
            self._waiting[key] = rules
            start = self._threads < AT_A_TIME
            self._threads += start
        if start:
            threading.Thread(target=self._work, daemon=True).start()
        return None

    def ready(self, rules: Rules) -> "Strategy | None":
        """The table if it is in memory or on disk. This starts no work."""
        if table := self._in_memory(rules):
            return table
        with self._reading:
            if table := self._in_memory(rules):
                return table
            stamp = self.files.stamp(rules)
            if table := self.files.read(rules):
                self._remember(table, stamp)
            return table

    def _is_pending(self, key: str) -> bool:
        return key in self._waiting or key in self._solving

    def _in_memory(self, rules: Rules) -> "Strategy | None":
        with self._lock:
            loaded = self._loaded.get(rules)
        return loaded.table if loaded and loaded.stamp == self.files.stamp(rules) else None

    def _remember(self, table: "Strategy", stamp: Stamp | None) -> None:
        with self._lock:
            self._loaded[table.rules] = _Loaded(table, stamp)

    def _work(self) -> None:
        while rules := self._take_next():
            key = rules_key(rules)
            try:
                self._make(rules)
            except Exception as error:
                logger.error("A table of best play could not be worked out: %r", error)
                with self._lock:
                    self._failed[key] = True
            with self._lock:
                self._solving.remove(key)

    def _take_next(self) -> Rules | None:
        with self._lock:
            if key := next(iter(self._waiting), None):
                self._solving.add(key)
                return self._waiting.pop(key)
            self._threads -= 1
            return None

    def _make(self, rules: Rules) -> None:
        """Lock files make the workers of one server share their turns, and solve a table once."""
        locks = self.files.folder / "locks"
        # Strategies share 256 lock files, since one cannot safely be deleted.
        own = locks / rules_key(rules)[:2]
        with _one_of([own]), _one_of([locks / f"turn-{n}" for n in range(AT_A_TIME)]):
            if not self.ready(rules) and (values := self.pool.run(self.files.make, rules)):
                logger.warning("A table of best play could not be saved in %s.", self.files.folder)
                self._remember(table_of(rules, values), self.files.stamp(rules))


@contextmanager
def _one_of(paths: list[Path]) -> Iterator[None]:
    """Waits to lock any of these files. On a disk that refuses them, it goes on without."""
    for path in cycle(paths):
        lock = FileLock(path, blocking=False)
        try:
            lock.acquire()
        except Timeout:
            time.sleep(0.05)
            continue
        except OSError:
            break
        try:
            yield
        finally:
            lock.release()
        return
    yield


def install(app: Flask) -> None:
    app.extensions["yams.tables"] = Strategies(SolvedFiles(app.config["YAMS"].coach_folder))


def tables() -> Strategies:
    found: Strategies = current_app.extensions["yams.tables"]
    return found


def table_for(rules: Rules) -> "Strategy | None":
    """The table for rules that the coach covers. None while it is being worked out.

    Call it in a request, outside a transaction. It refuses an address that asks for too many.
    """
    return tables().get(rules, rates.count_new_table)
