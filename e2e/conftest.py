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

    Unless `patient` says otherwise, those with no proxy and no routes wait for every reply.
    """
    # Set up first, these are stopped last, when no page is left to be loading a script from them.
    for name in ("proxy", "release_1"):
        if name in request.fixturenames:
            request.getfixturevalue(name)
    people = []

    def make(url=server.url, troubled=False, patient=None, **options):
        one = Person(browser, url, **options)
        if patient is None:
            patient = url == server.url and not one.routed
        if patient:
            one.be_patient()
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
