"""The address at which other phones can reach this machine."""

from ipaddress import IPv4Address, ip_address

import ifaddr

EVERYWHERE = ("0.0.0.0", "::")
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "tailscale", "wg")


def is_local(host: str) -> bool:
    """Whether this name means "this very device" to whoever opens it."""
    try:
        address = ip_address(host.strip("[]"))
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")
    return address.is_loopback or address.is_unspecified


def reachable_host(listen_host: str) -> str | None:
    """Read from the network cards, never by connecting outward. None if there is no way in."""
    if listen_host not in EVERYWHERE:
        return None if is_local(listen_host) else in_url(listen_host)
    candidates = [
        (adapter.nice_name.lower().startswith(_VIRTUAL), not address.is_private, str(address))
        for adapter in ifaddr.get_adapters()
        for address in (IPv4Address(ip.ip) for ip in adapter.ips if ip.is_IPv4)
        if not (address.is_loopback or address.is_link_local)
    ]
    return min(candidates, key=lambda candidate: candidate[:2])[2] if candidates else None


def in_url(host: str) -> str:
    return f"[{host}]" if ":" in host else host
