"""Drafts: a database is written under a private name, and moved into place once it is whole.

A draft holds names and links, so it must not outlive its process. A second process deletes it if
the first is killed. If both end at once, as in a power cut, the next `sweep` of its folder does.
"""

import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory, gettempdir

from filelock import FileLock

_PREFIX, _DRAFT, _LOCK = ".yams-", "draft.sqlite3", "lock"
# The system closes the pipe however its writer ends. systemd sends SIGTERM to both processes.
_DELETE_AT_END_OF_INPUT = """
import shutil, signal, sys
signal.signal(signal.SIGTERM, signal.SIG_IGN)
sys.stdin.read()
shutil.rmtree(sys.argv[1], ignore_errors=True)
"""


@contextmanager
def draft_in(folder: Path | None) -> Iterator[Path]:
    """A private, empty file that is deleted afterwards unless it has been moved."""
    folder = folder or Path(gettempdir())
    sweep(folder)
    with (
        TemporaryDirectory(prefix=_PREFIX, dir=folder, ignore_cleanup_errors=True) as scratch,
        _deleted_if_killed(scratch),
        FileLock(Path(scratch, _LOCK)),  # before the draft exists, so no sweep finds it unlocked
    ):
        draft = Path(scratch, _DRAFT)
        draft.touch(0o600)  # anyone who can read a game's id can open the game
        yield draft


def sweep(folder: Path) -> None:
    """Deletes the drafts that no process is working on."""
    for scratch in folder.glob(f"{_PREFIX}*"):
        with suppress(OSError):  # It is locked, or another user's, or has just gone.
            if _holds_only_a_draft(scratch):
                with FileLock(scratch / _LOCK, blocking=False):
                    pass  # Windows cannot delete a file while it is locked.
                shutil.rmtree(scratch)


def _holds_only_a_draft(scratch: Path) -> bool:
    """A backup can go to any folder, where someone's own files may have a name like ours."""
    names = {file.name for file in scratch.iterdir()} - {_LOCK}
    return bool(names) and all(name.startswith(_DRAFT) for name in names)


@contextmanager
def _deleted_if_killed(scratch: str) -> Iterator[None]:
    command = [sys.executable, "-I", "-S", "-c", _DELETE_AT_END_OF_INPUT, scratch]
    with subprocess.Popen(command, stdin=subprocess.PIPE, start_new_session=True) as cleaner:
        try:
            yield
        finally:
            cleaner.kill()
