"""Stand-ins for this machine's network cards."""

import ifaddr


def plug_in(monkeypatch, **cards):
    adapters = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in cards.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
