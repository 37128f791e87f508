"""Other apps' exports. They say what each value is, so reading them raises no question."""

import json
import re

from yams.imports.apps import bg_stats, board_game_geek
from yams.imports.apps.games import understand
from yams.imports.apps.plays import Export
from yams.imports.files import limits

__all__ = ["is_export", "parse", "understand"]

_JSON = re.compile(r'\s*(\[\s*)*(\{\s*["}]|\[\s*("|\]\s*\Z|[\d\s,.]+\]\s*(\Z|[,\]])))')
_XML = re.compile(r"\s*<(\?xml|!|[a-z][^<>]*>\s*(<|\Z))", re.IGNORECASE)


def _start(data: bytes) -> str:
    return data[:2000].decode(json.detect_encoding(data), errors="replace")


def is_export(data: bytes) -> bool:
    """Whether this is JSON or XML, from whichever program."""
    return bool(_JSON.match(start := _start(data)) or _XML.match(start))


def parse(data: bytes) -> Export:
    if len(data) > limits.MAX_SENT:
        raise limits.too_large()
    return board_game_geek.parse(data) if _XML.match(_start(data)) else bg_stats.parse(data)
