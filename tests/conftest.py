import shutil
from types import SimpleNamespace

import pytest

from tests.support import old_sqlite, postgres
from tests.support.apps import close_app, open_app
from tests.support.phone import Phone
from tests.support.solved import stock
from yams.config import DAY, Settings
from yams.games.dice import rolls
from yams.models import clock as store_clock
from yams.models import known_date
from yams.rules import Rules


def pytest_configure(config):
    old_sqlite.enforce()
    config.addinivalue_line("markers", "both_databases: the test runs again on PostgreSQL")


def pytest_generate_tests(metafunc):
    marked = metafunc.definition.get_closest_marker("both_databases")
    if marked and "database_kind" in metafunc.fixturenames:
        metafunc.parametrize("database_kind", ["sqlite", "postgresql"])


@pytest.fixture
def database_kind():
    """A test that uses `app` runs on SQLite only, unless it is marked `both_databases`."""
    return "sqlite"


@pytest.fixture(scope="session")
def migrated_sqlite(tmp_path_factory):
    """An empty database file. Copying it is quicker than running the migrations."""
    folder = tmp_path_factory.mktemp("migrated")
    close_app(open_app(data=folder))
    return Settings(folder).sqlite_path


@pytest.fixture(scope="session")
def shared_postgres(tmp_path_factory):
    with postgres.scratch_database() as url:
        close_app(open_app(data=tmp_path_factory.mktemp("unused"), database_url=url))
        yield url


@pytest.fixture
def database_url(database_kind, request, tmp_path):
    """An empty, migrated database. None means the SQLite file in `tmp_path`."""
    if database_kind == "sqlite":
        shutil.copy(request.getfixturevalue("migrated_sqlite"), tmp_path)
        return None
    url = request.getfixturevalue("shared_postgres")
    postgres.empty(url)
    return url


@pytest.fixture
def make_app(tmp_path, migrated_sqlite):
    """For a test that needs other settings than `app` has. Keywords are `Settings`.

    The first app on a folder finds a migrated database. To test a first start, use `open_app`.
    """
    apps = []

    def make(data=tmp_path, **settings):
        is_first = all(app.config["YAMS"].data != data for app in apps)
        is_new = not (settings.get("database_url") or Settings(data).sqlite_path.exists())
        if is_first and is_new:
            data.mkdir(exist_ok=True)
            shutil.copy(migrated_sqlite, data)
        apps.append(open_app(data=data, **{"rate_limit": False} | settings))
        return apps[-1]

    yield make
    for app in apps:
        close_app(app)


@pytest.fixture
def app(make_app, database_url):
    return make_app(database_url=database_url)


@pytest.fixture
def keeper(app):
    return Phone(app)


@pytest.fixture
def guest(app):
    return Phone(app)


@pytest.fixture
def clock(doubted_clock, monkeypatch):
    """The store's clock, standing still until `clock.move(days=…, seconds=…)` lets time pass."""
    monkeypatch.setattr(known_date, "agrees", lambda _now, _known: True)
    return doubted_clock


@pytest.fixture
def doubted_clock(monkeypatch):
    """Like `clock`, but the store takes a long move for a jump, as it does on a real server."""
    state = SimpleNamespace(now=1_800_000_000.0)
    monkeypatch.setattr(store_clock, "now", lambda: state.now)

    def move(days=0, seconds=0):
        state.now += days * DAY + seconds

    return SimpleNamespace(move=move)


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
