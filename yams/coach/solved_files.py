"""Solved tables on disk: one file for each set of rules, a checksum and then the values.

Several processes may share the folder. numpy is imported only once a table is read or made.
"""

import os
import time
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import TYPE_CHECKING

from yams.coach import rules_key
from yams.rules import Rules

if TYPE_CHECKING:
    from yams.coach.strategy import Strategy

MAX_BYTES = 200_000_000
_CHECKSUM = sha256().digest_size
_ABANDONED_AFTER = 3600  # seconds, for a file that a stopped process left half written

Stamp = tuple[int, int, int]


class SolvedFiles:
    def __init__(self, folder: Path, capacity: int = MAX_BYTES) -> None:
        self.folder, self.capacity = folder, capacity

    def path(self, rules: Rules) -> Path:
        return self.folder / f"{rules_key(rules)}.table"

    def stamp(self, rules: Rules) -> Stamp | None:
        """Changes whenever the file does. None if there is no file."""
        try:
            found = self.path(rules).stat()
        except OSError:
            return None
        return found.st_ino, found.st_size, found.st_mtime_ns

    def read(self, rules: Rules) -> "Strategy | None":
        """None if the file is missing or damaged."""
        path, checksum = self.path(rules), sha256(rules_key(rules).encode())
        try:
            with path.open("rb") as file:
                expected, values = file.read(_CHECKSUM), file.read()
        except OSError:
            return None
        checksum.update(values)
        if checksum.digest() != expected:
            return None
        with suppress(OSError):  # Many disks do not record reading by themselves.
            os.utime(path, ns=(time.time_ns(), path.stat().st_mtime_ns))
        try:
            return table_of(rules, values)
        except ValueError:  # the states were numbered in another way when it was made
            return None

    def make(self, rules: Rules) -> bytes | None:
        """Solves these rules, which takes seconds. Returns the values if the disk refuses them."""
        from yams.coach.solver import solve

        values = solve(rules).astype("<f8", copy=False).tobytes()
        try:
            self.write(rules, values)
        except OSError:
            return values
        return None

    def write(self, rules: Rules, values: bytes) -> None:
        """A file that a power cut leaves incomplete fails its checksum, so nothing is synced."""
        checksum = sha256(rules_key(rules).encode())
        checksum.update(values)
        self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        self._trim(self.capacity - _CHECKSUM - len(values))
        draft = self.path(rules).with_suffix(f".{os.getpid()}.part")
        try:
            with draft.open("wb") as file:
                file.writelines([checksum.digest(), values])
            draft.replace(self.path(rules))
        finally:
            draft.unlink(missing_ok=True)
        self._trim(self.capacity)  # another process may have counted on the same room

    def _trim(self, most: int) -> None:
        """Deletes the tables that were read longest ago, until `most` bytes are left."""
        files = {}
        for path in (*self.folder.glob("*.table"), *self.folder.glob("*.part")):
            with suppress(FileNotFoundError):
                files[path] = path.stat()
        used = sum(found.st_size for found in files.values())
        for path, found in sorted(files.items(), key=lambda item: item[1].st_atime_ns):
            abandoned = found.st_mtime < time.time() - _ABANDONED_AFTER
            if abandoned if path.suffix == ".part" else used > most:
                with suppress(OSError):
                    path.unlink(missing_ok=True)
                    used -= found.st_size


def table_of(rules: Rules, values: bytes) -> "Strategy":
    import numpy as np

    from yams.coach.strategy import Strategy

    return Strategy(rules, np.frombuffer(values, "<f8"))
