import gc

import pytest
from hypothesis import settings

from tests.support.server import Server

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--long", action="store_true", help="run the fault and junk tests at length")


@pytest.hookimpl(wrapper=True)
def pytest_xdist_auto_num_workers():
    """Tests often wait for a server or a browser, so one more worker than cores keeps all busy."""
    return (yield) + 1


def pytest_collection_finish():
    """The modules and tests stay to the end, so the garbage collector need not walk them again."""
    gc.freeze()
    gc.set_threshold(50_000)


@pytest.fixture(scope="session")
def long(request):
    return request.config.getoption("--long")


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """A real server that tests share. One that stops it, or needs settings, starts its own."""
    with Server(tmp_path_factory.mktemp("server"), YAMS_RATE_LIMIT="off") as running:
        yield running
