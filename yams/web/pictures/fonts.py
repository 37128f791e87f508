"""Finds fonts that have a name's letters, so that none is drawn as an empty box."""

import shutil
import subprocess
from functools import lru_cache
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

import regex
from PIL import ImageFont, features

BUNDLED = str(Path(__file__).parent / "Inter-Bold-subset.otf")
EMOJI_SIZE = 109  # the only size that the usual colour font has

_UNSHAPED = regex.compile(
    r"[\p{Latin}\p{Greek}\p{Cyrillic}\p{Han}\p{Hiragana}\p{Katakana}\p{Hangul}\p{Common}]*"
)
_PICTOGRAM = regex.compile(r"[\p{Extended_Pictographic}\p{Regional_Indicator}\u20e3]")
_UNSEEN = regex.compile(r"[ \p{Default_Ignorable_Code_Point}]")
_NOT_A_CHARACTER = "\U0010ffff"


class Run(NamedTuple):
    """A piece of a name, and the font file that has it."""

    text: str
    path: str = BUNDLED
    emoji: bool = False


@lru_cache(maxsize=64)
def font(size: int, path: str = BUNDLED) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(path, size)


def _covers(path: str, letters: frozenset[str], size: int = 24) -> bool:
    probe = font(size, path)
    box = bytes(probe.getmask(_NOT_A_CHARACTER))
    return all(bytes(probe.getmask(letter)) != box for letter in letters)


@lru_cache(maxsize=256)
def _system_font(letters: frozenset[str], emoji: bool) -> str | None:
    if not (command := shutil.which("fc-match")):
        return None
    family = "emoji:color=true" if emoji else "sans:bold:color=false"
    pattern = f"{family}:charset={' '.join(f'{ord(letter):x}' for letter in letters)}"
    try:
        found = subprocess.run([command, "-f", "%{file}", pattern], capture_output=True, timeout=5)
        path = found.stdout.decode()
        return path if path and _covers(path, letters, EMOJI_SIZE if emoji else 24) else None
    except (OSError, subprocess.TimeoutExpired):
        return None


def _run(text: str, emoji: bool) -> Run | None:
    # Without Raqm, Pillow would draw joined or right-to-left scripts letter by letter.
    if not (_UNSHAPED.fullmatch(text) or features.check("raqm")):
        return None
    letters = frozenset(_UNSEEN.sub("", text))
    path = BUNDLED if not emoji and _covers(BUNDLED, letters) else _system_font(letters, emoji)
    return Run(text, path, emoji) if path else None


@lru_cache(maxsize=256)
def drawable(name: str) -> tuple[Run, ...]:
    """Splits a name into runs. A missing emoji is skipped; a missing letter gives no runs."""
    runs = []
    for emoji, letters in groupby(regex.findall(r"\X", name), lambda x: bool(_PICTOGRAM.search(x))):
        if text := "".join(letters).strip():
            if run := _run(text, emoji):
                runs.append(run)
            elif not emoji:
                return ()
    return tuple(runs)
