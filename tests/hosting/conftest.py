import os
import sys

import pytest

from tests.hosting.support import Outcome
from tests.support import postgres
from yams.hosting.cli import main


@pytest.fixture
def yams(monkeypatch, capsys, tmp_path):
    """A command other than `serve`, in this process. Keywords are settings."""

    def run(*arguments, **settings):
        with monkeypatch.context() as patch:
            for name in [name for name in os.environ if name.startswith("YAMS_")]:
                patch.delenv(name)
            for name, value in ({"YAMS_DATA": tmp_path} | settings).items():
                patch.setenv(name, str(value or ""))
            patch.setattr(sys, "argv", ["yams", *map(str, arguments)])
            capsys.readouterr()
            try:
                main()
            except SystemExit as stop:
                if isinstance(stop.code, str):
                    return Outcome(1, "", f"{stop.code}\n")
                return Outcome(stop.code, *capsys.readouterr())
            return Outcome(0, *capsys.readouterr())

    return run


@pytest.fixture
def new_postgres():
    """A database that nothing has ever opened."""
    with postgres.scratch_database() as url:
        yield url
