"""A backup or a restore that is killed leaves no copy of the names behind."""

import os
import signal
import subprocess
import sys

import pytest

from tests.support.apps import close_app
from tests.support.phone import Phone
from tests.support.server import clean_environment, wait_until
from yams.models.storage import drafts

# Stops for good once the draft is written, where it would be checked.
PAUSED = """
import sys
from yams.hosting.backups import daily, saving
from yams.hosting.cli import main
from yams.config import Settings
saving.check = lambda *_: (print("written", flush=True), sys.stdin.read(), sys.exit())
if sys.argv[1] == "daily":
    daily.save(Settings.from_environment(), daily.today())
main()
"""
WORK = {
    "backup": ["backup", "elsewhere/new"],
    "restore": ["restore", "elsewhere/saved", "--data", "restored"],
    "daily": ["daily"],
}


@pytest.fixture
def elsewhere(make_app, yams, tmp_path):
    """A folder that holds a backup of the database in `tmp_path`."""
    app = make_app()
    Phone(app).start("Grace")
    close_app(app)
    for name in ("elsewhere", "backups"):
        (tmp_path / name).mkdir()
    assert "Saved" in yams("backup", tmp_path / "elsewhere" / "saved").output
    return tmp_path / "elsewhere"


def left_by_a_power_cut(folder, *others):
    (folder / ".yams-k3x9q2ab").mkdir()
    for name in ("draft.sqlite3", *others):
        (folder / ".yams-k3x9q2ab" / name).write_text("Grace")


def names_in(folder):
    return {path.name for path in folder.iterdir()}


def drafts_in(folder):
    """Unlike `rglob`, `os.walk` accepts that a folder goes while it looks."""
    return [name for _, names, _ in os.walk(folder) for name in names if name.startswith(".yams-")]


@pytest.mark.parametrize("work", WORK)
def test_a_kill_leaves_no_draft(elsewhere, tmp_path, work):
    with subprocess.Popen(
        [sys.executable, "-c", PAUSED, *WORK[work]],
        cwd=tmp_path,
        env=clean_environment(YAMS_DATA=str(tmp_path)),
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        start_new_session=True,
    ) as process:
        assert process.stdout.readline() == b"written\n"
        assert drafts_in(tmp_path)
        os.killpg(process.pid, signal.SIGKILL)
    wait_until(lambda: not drafts_in(tmp_path))
    assert names_in(elsewhere) == {"saved"}


def test_a_start_deletes_what_a_power_cut_left_even_with_backups_off(make_app, elsewhere, tmp_path):
    left_by_a_power_cut(tmp_path, "lock", "draft.sqlite3-journal")
    left_by_a_power_cut(tmp_path / "backups")
    make_app(backup_days=0)
    assert drafts_in(tmp_path) == []


def test_so_does_the_next_backup_to_that_folder(yams, elsewhere):
    left_by_a_power_cut(elsewhere, "lock")
    assert "Saved" in yams("backup", elsewhere / "saved", "--replace").output
    assert names_in(elsewhere) == {"saved"}


def test_a_sweep_spares_work_under_way_and_other_peoples_files(tmp_path):
    left_by_a_power_cut(tmp_path, "my notes")
    (tmp_path / ".yams-backups").mkdir()
    (tmp_path / ".yams-settings").touch()
    with drafts.draft_in(tmp_path) as draft:
        drafts.sweep(tmp_path)
        assert draft.exists()
    assert names_in(tmp_path) == {".yams-k3x9q2ab", ".yams-backups", ".yams-settings"}
