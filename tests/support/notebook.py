"""Adding a result that had no sheet."""

import secrets
from urllib.parse import parse_qs, urlsplit

GAME = {"date": "2021-03-07", "game": "yams", "name": ["Ann", "Bob"], "total": [180, 240]}


def send(phone, group, **fields):
    return phone.post(f"{group}/results", **{"key": secrets.token_hex(8)} | GAME | fields)


def add(phone, group, **fields):
    """Returns the address at which the result is changed."""
    after = parse_qs(urlsplit(send(phone, group, **fields).location).query)["after"][0]
    return f"{group}/results/{after}"
