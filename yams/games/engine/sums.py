"""A score as typed on the pad: a whole number, or a sum such as `12+7-3`."""

import re
from typing import NamedTuple

from yams.games.engine.fields import DASHES
from yams.phrases import Missing, Refusal

LIMIT = 999_999
MAX_TERMS = 20

_SUM = re.compile(r"[+-]?\d{1,9}([+-]\d{1,9})*")


class Sum(NamedTuple):
    typed: str  # with no spaces, and `-` for every dash; empty for a blank
    value: int


def read_sum(typed: str, field: str, name: str) -> Sum:
    """A blank is 0. A refusal points at `field`, and names the player."""
    text = _tidy(typed)
    if not text:
        return Sum("", 0)
    if not _SUM.fullmatch(text):
        if text[-1] in "+-" and _SUM.fullmatch(text + "0"):
            raise Missing("The score for %(name)s needs a number after its sign.", field, name=name)
        raise Refusal(
            "The score for %(name)s is a whole number, or a sum such as 12+7−3.", field, name=name
        )
    terms = terms_of(text)
    if len(terms) > MAX_TERMS:
        raise Refusal("The score for %(name)s adds up 20 numbers at most.", field, name=name)
    if abs(sum(terms)) > LIMIT:
        raise Refusal("The score for %(name)s is from −999,999 to 999,999.", field, name=name)
    return Sum(text, sum(terms))


def terms_of(text: str) -> list[int]:
    """The numbers of a sum that `read_sum` has accepted, each with its sign."""
    return [int(term) for term in re.findall(r"[+-]?\d+", text)]


def _tidy(typed: str) -> str:
    """A space between two digits stays, so that `12 7` is refused and not read as 127."""
    spaced = " ".join(typed.translate(DASHES).split())
    return re.sub(r" ?([+-]) ?", r"\1", spaced)


def adds_up(typed: str | None, score: int | None) -> bool:
    """Whether this is a sum as it is stored, with its value. Both are None for someone absent."""
    if typed is None or score is None:
        return typed is None and score is None
    return (typed == str(score) and abs(score) <= LIMIT) or read_sum(typed, "", "") == (
        typed,
        score,
    )
