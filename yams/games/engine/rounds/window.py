"""Which rounds of a long game are sent together. Each is a range of round numbers, from 1."""

_FEWEST = 25


def _ending_at(last: int, step: int) -> range:
    """It starts on a multiple of `step`, so that most new rounds move no row of the board."""
    return range(max(0, last - _FEWEST) // step * step + 1, last + 1)


def recent(count: int) -> range:
    """The rounds on the board of a game of this many: 34 at most."""
    return _ending_at(count, 10)


def page(last: int) -> range:
    """The earlier rounds that one request gives: 74 at most."""
    return _ending_at(last, 50)
