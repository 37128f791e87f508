"""The address that phones are given, and the names and proxies through which they arrive."""

import pytest

from tests.support.network import plug_in
from tests.support.phone import Phone
from tests.support.reading import meta
from yams import addresses
from yams.config import Settings
from yams.hosting import server

WIFI = "Intel(R) Wi-Fi 6 AX201 160MHz"


@pytest.mark.parametrize(
    "virtual",
    [
        "VirtualBox Host-Only Ethernet Adapter",
        "Hyper-V Virtual Ethernet Adapter #2",
        "VMware Virtual Ethernet Adapter for VMnet8",
        "TAP-Windows Adapter V9",
        "Private Internet Access TAP Adapter",
        "Wintun Userspace Tunnel",
        "WireGuard Tunnel",
        "docker0",
    ],
)
@pytest.mark.parametrize("real", [WIFI, "Realtek Laptop GbE", "Microsoft Hyper-V Network Adapter"])
def test_a_virtual_card_is_the_last_choice(monkeypatch, virtual, real):
    plug_in(monkeypatch, **{virtual: "192.168.0.2", real: "192.168.1.20"})
    assert addresses.reachable_host("0.0.0.0") == "192.168.1.20"


def test_the_real_network_behind_a_virtual_switch_is_found(monkeypatch):
    switch = "Hyper-V Virtual Ethernet Adapter"
    plug_in(monkeypatch, **{switch: "172.20.16.1", f"{switch} #2": "192.168.1.20"})
    assert addresses.reachable_host("0.0.0.0") == "192.168.1.20"


@pytest.mark.parametrize(
    ("settings", "offered"),
    [
        ({}, True),
        ({"public_url": "https://yams.test"}, False),
        ({"listen_host": "10.0.0.7"}, False),
    ],
)
def test_the_start_lists_the_other_addresses(monkeypatch, capsys, tmp_path, settings, offered):
    plug_in(monkeypatch, **{"lo": "127.0.0.1", "VMware": "192.168.56.1", WIFI: "192.168.1.20"})

    server._announce(Settings(tmp_path, **settings), 8000)

    printed = capsys.readouterr().out
    assert printed.count("http://192.168.1.20:8000") == offered
    assert ("http://192.168.56.1:8000 (VMware)" in printed) == offered
    assert ("try one of these" in printed) == offered


@pytest.mark.parametrize(
    ("header", "trusted"), [("X-Forwarded-Proto", 0), ("Forwarded", 0), ("X-Forwarded-For", 1)]
)
def test_a_proxy_that_is_not_trusted_gets_one_warning(make_app, caplog, header, trusted):
    app = make_app(trusted_proxies=trusted)
    Phone(app).get("/")
    assert "YAMS_TRUSTED_PROXIES" not in caplog.text

    for _ in range(2):
        assert Phone(app, {header: "203.0.113.9"}).get("/health").status == 200

    assert caplog.text.count("YAMS_TRUSTED_PROXIES=1") == (0 if trusted else 1)
    assert "203.0.113.9" not in caplog.text


UNDERSCORE = {"Host": "game_pc:8000", "Origin": "http://game_pc:8000"}


def test_a_host_name_with_an_underscore_is_named_as_the_cause(app):
    reply = Phone(app, UNDERSCORE).post("/games", name="Ann")
    assert (reply.status, "underscore" in reply.refusal) == (403, True)

    forged = Phone(app, UNDERSCORE | {"Sec-Fetch-Site": "cross-site"}).post("/games", name="Ann")
    assert "another site" in forged.refusal


def test_links_under_such_a_name_hold_the_machines_address(app, monkeypatch):
    plug_in(monkeypatch, **{WIFI: "192.168.1.20"})
    assert meta(Phone(app, UNDERSCORE).get("/"), "og:url").startswith("http://192.168.1.20")


def test_such_a_name_works_as_the_public_url(make_app):
    assert Phone(make_app(public_url=UNDERSCORE["Origin"]), UNDERSCORE).start("Ann")
