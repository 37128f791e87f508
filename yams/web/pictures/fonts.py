"""A font that really has a text's letters, so that no name is drawn as boxes."""

import shutil
import subprocess
from functools import lru_cache
from pathlib import Path

import regex
from PIL import ImageFont, features

BUNDLED = str(Path(__file__).parent / "Inter-Bold-subset.otf")

_UNSHAPED = regex.compile(
    r"[\p{Latin}\p{Greek}\p{Cyrillic}\p{Han}\p{Hiragana}\p{Katakana}\p{Hangul}\p{Common}]*"
)
_PICTOGRAM = regex.compile(r"[\p{Extended_Pictographic}\p{Regional_Indicator}\u20e3]")
_NOT_A_CHARACTER = "\U0010ffff"


@lru_cache(maxsize=64)
def font(size: int, path: str = BUNDLED) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(path, size)


def _covers(path: str, text: str) -> bool:
    probe = font(24, path)
    box = bytes(probe.getmask(_NOT_A_CHARACTER))
    return all(letter == " " or bytes(probe.getmask(letter)) != box for letter in set(text))


def _system_font(text: str) -> str | None:
    if not (command := shutil.which("fc-match")):
        return None
    charset = " ".join(f"{ord(letter):x}" for letter in set(text))
    pattern = f"sans:bold:color=false:charset={charset}"
    try:
        found = subprocess.run([command, "-f", "%{file}", pattern], capture_output=True, timeout=5)
        path = found.stdout.decode()
        return path if path and _covers(path, text) else None
    except (OSError, subprocess.TimeoutExpired):
        return None


@lru_cache(maxsize=256)
def drawable(name: str) -> tuple[str, str] | None:
    """The name less its emoji, and a font file for it. None if it cannot be drawn properly."""
    letters = (letter for letter in regex.findall(r"\X", name) if not _PICTOGRAM.search(letter))
    text = " ".join("".join(letters).split())
    # Without Raqm, Pillow would draw joined or right-to-left scripts letter by letter.
    if not text or not (_UNSHAPED.fullmatch(text) or features.check("raqm")):
        return None
    path = BUNDLED if _covers(BUNDLED, text) else _system_font(text)
    return (text, path) if path else None
