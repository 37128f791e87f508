import pytest
from playwright.sync_api import expect

from e2e.support import Person, launch_options
from tests.support.phone import Phone
from tests.support.proxy import Proxy
from tests.support.releases import server_of_release_1

expect.set_options(timeout=15_000)

FAILED_FETCH = ("htmx: htmx:error: Failed to fetch", "htmx: htmx:error: timeout")


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args):
    return browser_type_launch_args | launch_options()


@pytest.fixture
def person(browser, server, request):
    """Makes people. Their consoles must stay clean, but for failed requests if `troubled`.

    `long_timeouts` is on by default for a person who uses neither a proxy nor routes.
    """
    # pytest stops fixtures in reverse order. A page that outlives its server logs failed imports.
    for name in ("proxy", "release_1"):
        if name in request.fixturenames:
            request.getfixturevalue(name)
    people = []

    def make(url=server.url, troubled=False, long_timeouts=None, **options):
        one = Person(browser, url, **options)
        if long_timeouts is None:
            long_timeouts = url == server.url and not one.routed
        if long_timeouts:
            one.lengthen_reply_timeouts()
        people.append((one, troubled))
        return one

    yield make
    for one, _ in people:
        one.context.close()
    network = (
        "Failed to load resource",
        "WebSocket connection",
        "An unknown error occurred when fetching the script",  # the service worker's
        "A bad HTTP response code (502) was received when fetching the script",
        "The script has an unsupported MIME type",  # a login page came in its place
        "htmx: htmx:ws:error",
        *FAILED_FETCH,
    )
    for one, troubled in people:
        assert [e for e in one.errors if not (troubled and e.startswith(network))] == []


@pytest.fixture
def phone(server):
    """A device without a browser, to set games up quickly."""
    return Phone(server.url)


@pytest.fixture
def proxy(server):
    with Proxy(server) as running:
        yield running


@pytest.fixture
def release_1(tmp_path):
    with server_of_release_1(tmp_path) as running:
        yield running


@pytest.fixture
def game(phone):
    return phone.start("Grace", "Liam")
