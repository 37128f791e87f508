import pytest
from playwright.sync_api import expect

from e2e.support import TIMEOUT, Person, launch_options
from tests.support.phone import Phone
from tests.support.proxy import Proxy

expect.set_options(timeout=TIMEOUT)

FAILED_FETCH = ("htmx: htmx:error: Failed to fetch", "htmx: htmx:error: timeout")


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args):
    return browser_type_launch_args | launch_options()


@pytest.fixture
def person(browser, server, request):
    """Makes people. Their consoles must stay clean, but for failed requests if `troubled`."""
    # pytest stops fixtures in reverse order, and a page must not outlive its proxy.
    if "proxy" in request.fixturenames:
        request.getfixturevalue("proxy")
    people = []

    def make(url=server.url, troubled=False, **options):
        # Drawing animations with no graphics card takes a tenth of the tests' time.
        one = Person(browser, url, **{"reduced_motion": "reduce"} | options)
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
def game(phone):
    return phone.start("Grace", "Liam")


@pytest.fixture
def sit_down(person, proxy, phone):
    """Opens a game as its scorekeeper, behind the proxy, ready to write with no network."""

    def open_game(game, url=proxy.url, **options):
        keeper = person(url, troubled=True, **options).become(phone).open(game)
        keeper.expect_kit()
        return keeper

    return open_game


@pytest.fixture
def offline(sit_down, proxy):
    """Opens a game as its scorekeeper, then cuts the network."""

    def open_and_cut(game, **options):
        keeper = sit_down(game, **options)
        proxy.go_down()
        keeper.expect_link("offline")
        return keeper

    return open_and_cut
