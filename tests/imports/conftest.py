"""Fixtures for the tests of importing."""

import pytest

from yams.imports.views import previews


@pytest.fixture
def group(keeper):
    return keeper.post("/groups").location


@pytest.fixture
def read_in_this_process(monkeypatch):
    """A process for each file would be slow."""
    monkeypatch.setattr(previews, "read_apart", lambda function, *given, **_: function(*given))
