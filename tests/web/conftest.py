"""Fixtures for the coach and for dice on the screen."""

import pytest

from tests.support.shelf import stock
from yams.rules import Rules
from yams.web.views import rolls


@pytest.fixture
def solved_table(tmp_path):
    """Best play under the default rules is already in the data folder."""
    return stock(tmp_path, Rules())


@pytest.fixture
def story_jobs(app, monkeypatch):
    """Stories are told in this process, which is quicker, and are listed here."""
    listed = []

    def run(function, *arguments):
        listed.append(function)
        return function(*arguments)

    monkeypatch.setattr(app.extensions["yams.stories"].pool, "run", run)
    return listed


@pytest.fixture
def loaded(monkeypatch):
    """The faces that the server draws next."""
    drawn = []
    monkeypatch.setattr(rolls, "draw", lambda: drawn.pop(0))
    return drawn
