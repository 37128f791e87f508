"""Printing QR codes and people's names, on terminals that may lack the characters."""

import sys
from contextlib import suppress

import segno

from yams.hosting.directory import Listed


def print_qr_code(url: str) -> None:
    with suppress(UnicodeEncodeError):  # a terminal without block characters
        segno.make(url, micro=False).terminal(compact=True, border=2)


def title_of(group: Listed) -> str:
    """Visitors chose these names, so nothing in them may act on the terminal."""
    shown = "".join(filter(str.isprintable, group.title)) or "A group with no game yet"
    encoding = sys.stdout.encoding or "ascii"
    return shown.encode(encoding, "replace").decode(encoding)
