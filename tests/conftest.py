from types import SimpleNamespace

import pytest
from jinja2 import BytecodeCache

from tests.support import postgres
from tests.support.phone import Phone
from yams import create_app
from yams.config import DAY, Settings
from yams.store import clock as store_clock
from yams.store import db


class CompiledTemplates(BytecodeCache):
    """Shared by every test's app, which would each compile the templates anew."""

    def __init__(self):
        self.code = {}

    def load_bytecode(self, bucket):
        bucket.code = self.code.get(bucket.key)

    def dump_bytecode(self, bucket):
        self.code[bucket.key] = bucket.code


COMPILED = CompiledTemplates()


@pytest.fixture(scope="session")
def shared_postgres():
    with postgres.scratch_database() as url:
        create_app(Settings(data=None, database_url=url))
        yield url


@pytest.fixture(params=["sqlite", "postgresql"])
def database_url(request):
    if request.param == "sqlite":
        return None
    url = request.getfixturevalue("shared_postgres")
    postgres.empty(url)
    return url


@pytest.fixture
def make_app(tmp_path):
    """An app in this process; keywords are `Settings`."""
    apps = []

    def make(**settings):
        app = create_app(Settings(**{"data": tmp_path, "rate_limit": False} | settings))
        app.jinja_env.bytecode_cache = COMPILED
        apps.append(app)
        return app

    yield make
    for app in apps:
        with app.app_context():
            db.engine.dispose()


@pytest.fixture
def app(make_app, database_url):
    """On each database in turn."""
    return make_app(database_url=database_url)


@pytest.fixture
def keeper(app):
    return Phone(app)


@pytest.fixture
def guest(app):
    return Phone(app)


@pytest.fixture
def clock(monkeypatch):
    """The store's clock, standing still until `clock.move(days=…, seconds=…)`."""
    state = SimpleNamespace(now=1_800_000_000.0)
    monkeypatch.setattr(store_clock, "now", lambda: state.now)

    def move(days=0, seconds=0):
        state.now += days * DAY + seconds

    return SimpleNamespace(move=move)
