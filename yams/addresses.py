"""The address at which other phones can reach this machine."""

import re
from ipaddress import IPv4Address, ip_address

import ifaddr

EVERYWHERE = ("0.0.0.0", "::")
# Linux and macOS give a card a short name. Windows gives a description, which names its maker.
_VIRTUAL = re.compile(
    r"^(docker|br-|veth|virbr|vmnet|vbox|tun|tap|utun|wg)"
    r"|virtualbox|hyper-v virtual|vmware|\btap\b|wintun|wireguard|tailscale|zerotier|vpn",
    re.IGNORECASE,
)


def is_loopback(host: str) -> bool:
    """Whether only this machine can reach a server that listens there."""
    try:
        return ip_address(host.strip("[]")).is_loopback
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")


def is_local(host: str) -> bool:
    """Whether this name means "this very device" to whoever opens it."""
    return is_loopback(host) or host.strip("[]") in EVERYWHERE


def reachable_host(listen_host: str) -> str | None:
    """The likeliest of `candidates`. None if there is no way in."""
    return next(iter(candidates(listen_host)), None)


def candidates(listen_host: str) -> dict[str, str]:
    """Each address that a phone might reach, likeliest first, with the name of its network card.

    They are read from the cards, never by connecting outward.
    """
    if listen_host not in EVERYWHERE:
        return {} if is_local(listen_host) else {in_url(listen_host): ""}
    found = [
        (address, adapter.nice_name)
        for adapter in ifaddr.get_adapters()
        for address in (IPv4Address(ip.ip) for ip in adapter.ips if ip.is_IPv4)
        if not (address.is_loopback or address.is_link_local)
    ]
    return {str(address): card for address, card in sorted(found, key=lambda one: _doubts(*one))}


def _doubts(address: IPv4Address, card: str) -> tuple[bool, bool, bool]:
    # An address that ends in .1 is usually that of a network which this machine made itself.
    return bool(_VIRTUAL.search(card)), not address.is_private, address.packed[-1] == 1


def in_url(host: str) -> str:
    return f"[{host}]" if ":" in host else host
