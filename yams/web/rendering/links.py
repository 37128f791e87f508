"""Absolute links and QR codes, to be opened on another device."""

import re
from urllib.parse import quote

import segno
from flask import request
from markupsafe import Markup

from yams import addresses
from yams.current import settings
from yams.models import tokens

SHARED_PATH = rf"/(?:g|group|join|pen|r|recover|t|transfer|y)/{tokens.PATTERN}"


def _origin() -> tuple[str, bool]:
    """This server's origin, and whether another device can reach it."""
    if public := settings().public_url:
        return public, True
    host, port = re.split(r"(?=(?::\d+)?$)", request.host or _own_host(), maxsplit=1)
    reachable = (
        addresses.reachable_host(settings().listen_host) if addresses.is_local(host) else host
    )
    scheme = "https" if request.is_secure else "http"
    return f"{scheme}://{reachable or host}{port}", bool(reachable)


def _own_host() -> str:
    """Stands in for a host name that is not valid, such as one with an underscore."""
    port = request.server and request.server[1]
    return f"localhost:{port}" if port else "localhost"


def shared(path: str) -> str:
    return _origin()[0] + path


def reachable() -> bool:
    return _origin()[1]


def in_query(text: str) -> str:
    """Quotes text for a query string. A space becomes %20, since messaging apps show a +."""
    return quote(text, safe="")


def qr_code(url: str) -> Markup:
    code = segno.make(url, micro=False, error="l")
    return Markup(code.svg_inline(omitsize=True, light="#fff", border=3, lineclass=None))
