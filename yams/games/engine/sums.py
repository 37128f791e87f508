"""A score as typed on the pad: a whole number, or a sum such as `12+7-3` or `(5+9)×2+15`."""

import re
from math import prod

from yams.games.engine.fields import DASHES

LIMIT = 999_999
MAX_TERMS = 20

_FLAT = re.compile(r"[+-]?\d{1,9}([×+-]\d{1,9})*")
_INNERMOST = re.compile(r"(?<![\d)])\(([^()]*)\)(?![\d(])")
_TIMES = str.maketrans("*xX", "×××")


def tidy(typed: str) -> str:
    """A space between two digits stays, so that `12 7` is refused and not read as 127."""
    spaced = " ".join(typed.translate(DASHES).translate(_TIMES).split())
    return re.sub(r" ?([×+()-]) ?", r"\1", spaced)


def count_terms(text: str) -> int:
    return len(re.findall(r"\d+", text))


def value_of(text: str) -> int | None:
    """None if this tidy text is no sum. Brackets may not hold less than 0."""
    if count_terms(text) > MAX_TERMS or text.count("(") > MAX_TERMS:
        return None
    while found := _INNERMOST.search(text):
        if (inner := value_of(found[1])) is None or inner < 0:
            return None
        text = f"{text[: found.start()]}{inner}{text[found.end() :]}"
    if not _FLAT.fullmatch(text):
        return None
    return sum(prod(map(int, term.split("×"))) for term in re.findall(r"[+-]?[\d×]+", text))
