"""Shortening names so that they still differ: "Alex…e" beside "Alex…a".

A name is split where it parts from the others, and each piece may lose its end, never its start.
In a page the browser does the cutting (`.fit` in base.css), since only it knows the room and font.
"""

import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import regex

# In em, the least that `.fit` leaves to a name in one piece, to a first piece and to a later one.
_ONLY, _FIRST, _LATER = 3.6, 2.9, 2.0
_ELLIPSIS = "…"
_NEIGHBOURS = 4


class Piece(NamedTuple):
    text: str
    may_be_cut: bool


def width(text: str) -> float:
    """Estimates a width in em, in a wide bold font."""
    return sum(map(_letter_width, _letters(text)))


@lru_cache(maxsize=2048)
def pieces(name: str, others: tuple[str, ...]) -> tuple[Piece, ...]:
    letters = _letters(name)
    forks = {_fork(letters, _letters(other)) for other in others}
    needs = {at: width("".join([*letters[: at + 1], _ELLIPSIS])) for at in forks if letters[at:]}
    if width(name) <= _ONLY or max(needs.values(), default=0) <= _ONLY:
        return (Piece(name, width(name) > _ONLY),)
    edges = sorted({0, *(at for at in needs if needs[at] > _FIRST), len(letters)})
    texts = ("".join(letters[start:end]) for start, end in pairwise(edges))
    return tuple(
        Piece(text, width(text) > (_LATER if index else _FIRST)) for index, text in enumerate(texts)
    )


def pieces_of_each(names: Iterable[str]) -> dict[str, tuple[Piece, ...]]:
    """For a list of any length: a name is compared only with its neighbours in the alphabet."""
    ordered = sorted(names, key=str.casefold)
    return {
        name: pieces(name, tuple(ordered[max(0, at - _NEIGHBOURS) : at + _NEIGHBOURS + 1]))
        for at, name in enumerate(ordered)
    }


def shortened(name: str, others: Iterable[str], room: float) -> str:
    """The name in `room` em, for a drawing. It overflows sooner than look like another."""
    whole = [_letters(piece.text) for piece in pieces(name, tuple(others))]
    first, *later = whole
    least = _FIRST if later else _ONLY
    sure = sum(width(_cut(first, count)) <= least for count in range(1, len(first)))
    text = name
    for most in range(max(map(len, whole)), 0, -1):
        if width(text) <= room:
            break
        text = _cut(first, max(most, sure)) + "".join(_cut(piece, most) for piece in later)
    return text


def _cut(letters: list[str], most: int) -> str:
    return min("".join(letters), "".join(letters[:most]) + _ELLIPSIS, key=width)


def _letters(text: str) -> list[str]:
    return regex.findall(r"\X", text)


def _fork(letters: list[str], other: list[str]) -> int:
    """The position of the first letter that tells a name from another."""
    pairs = list(zip(letters, other, strict=False))
    at = next((n for n, (a, b) in enumerate(pairs) if a.casefold() != b.casefold()), len(pairs))
    # A space or a hyphen would not be seen before an ellipsis.
    return at + 1 if "".join(letters[at : at + 1]) in (" ", "-") and letters[at + 1 :] else at


def _letter_width(letter: str) -> float:
    if unicodedata.east_asian_width(letter[0]) in "WF" or len(letter) > 1:
        return 1.3
    if letter in "MWmwŒœÆæ…":
        return 1.05
    return 0.45 if letter in "fijlrtI -'’./" else 0.85 if letter.isupper() else 0.72
