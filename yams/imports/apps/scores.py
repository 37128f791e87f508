"""A score as people type it in another app."""

import re

from yams.games.engine import sums

_LONGEST = 1000
# A point with no fraction after it, and a sign with no term after it, change no value.
_SLIPS = re.compile(r"(?<=\d)[.,]0{0,2}(?!\d)|\+(?=[+-])|[+-]$")


def total_of(score: str) -> int | None:
    """None unless it is a whole number, or a sum of some."""
    if len(score) > _LONGEST:
        return None
    text = _SLIPS.sub("", sums.tidy(score))
    # An app's sum may have more terms than our pad takes.
    terms = [text] if "(" in text else re.split(r"(?<=\d)(?=[+-])", text)
    values = [value for term in terms if (value := sums.value_of(term)) is not None]
    return sum(values) if len(values) == len(terms) and abs(sum(values)) <= sums.LIMIT else None
