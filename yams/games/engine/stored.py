"""Checks for stored values that come from outside, and so were read from no form."""

from collections.abc import Container, Sequence

from yams.games.engine.sums import read_sum


def is_whole(value: object, allowed: Container[int]) -> bool:
    """`True` and `1.0` equal 1, and are not accepted for it."""
    return type(value) is int and value in allowed


def are_seats(values: Sequence[object], allowed: Container[int]) -> bool:
    return all(is_whole(value, allowed) for value in values) and len(set(values)) == len(values)


def adds_up(typed: str | None, score: object) -> bool:
    """Whether this is a sum as it is stored, with its value. Both are None for someone absent."""
    if typed is None or score is None:
        return typed is score
    return type(score) is int and read_sum(typed, "", "") == (typed, score)
