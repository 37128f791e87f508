"""A proxy on the same machine is trusted with no setting, by a server that only it can reach."""

import sys

import pytest

from tests.support.phone import Phone
from tests.support.reading import meta
from tests.support.server import Hosted, Server
from yams.config import Settings
from yams.hosting.server import hosted

FORWARDED = {"X-Forwarded-Proto": "https", "X-Forwarded-Host": "yams.test"}
TWO_GAMES = "from yams.web.incoming import rates; rates.NEW_GAMES_AN_HOUR = 2"
SERVE = (
    f"from gevent import monkey; monkey.patch_all(); {TWO_GAMES}; "
    "from yams.hosting.cli import main; main()"
)


def visitor(target, address="192.0.2.1"):
    return Phone(target, FORWARDED | {"X-Forwarded-For": address})


def has_secure_cookie(phone):
    return "Secure" in phone.post("/games", name="Grace").headers["Set-Cookie"]


@pytest.mark.parametrize(
    "make",
    [
        lambda folder: Server(folder, command=(sys.executable, "-c", SERVE)),
        lambda folder: Hosted(folder, "gunicorn", prelude=TWO_GAMES),
    ],
)
def test_cookies_links_and_limits_are_right_with_no_setting(make, tmp_path):
    with make(tmp_path) as server:
        assert has_secure_cookie(visitor(server.url))
        assert meta(visitor(server.url).get("/"), "og:url").startswith("https://yams.test/")
        greedy = visitor(server.url)
        assert [greedy.post("/games", name="Grace").status for _ in range(2)] == [303, 429]
        assert visitor(server.url, "192.0.2.2").post("/games", name="Liam").status == 303
        assert not has_secure_cookie(Phone(server.url))
    assert "YAMS_TRUSTED_PROXIES" not in server.log.read_text()


@pytest.mark.parametrize(
    ("host", "setting", "trusted"),
    [
        ("127.0.0.1", "", True),
        ("::1", "", True),
        ("localhost", "", True),
        ("127.0.0.1", "0", False),
        ("0.0.0.0", "", False),
        ("::", "", False),
        ("192.168.1.20", "", False),
        ("0.0.0.0", "1", True),
    ],
)
def test_the_default_needs_loopback_and_a_setting_wins(make_app, host, setting, trusted):
    count = Settings.from_environment({"YAMS_TRUSTED_PROXIES": setting}).trusted_proxies
    assert has_secure_cookie(visitor(make_app(listen_host=host, trusted_proxies=count))) == trusted


@pytest.mark.parametrize(("peer", "trusted"), [("192.168.1.30", False), ("", True)])
def test_the_default_never_believes_another_machine(make_app, peer, trusted):
    client = make_app(listen_host="127.0.0.1").test_client()
    reply = client.get("/", headers=FORWARDED, environ_overrides={"REMOTE_ADDR": peer})
    assert ("https://yams.test" in reply.text) == trusted


@pytest.mark.parametrize(
    ("bound", "private"),
    [(("::1", 80), True), ("/run/yams.sock", True), (("0.0.0.0", 80), False), (3, False)],
)
def test_which_of_gunicorns_addresses_only_this_machine_reaches(bound, private):
    assert hosted._is_private(bound) == private
