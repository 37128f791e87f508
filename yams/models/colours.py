"""Players' colours, as numbers: the classes `c0` to `c11` of `static/css/colours.css`.

A group's first twelve players each get a colour of their own. Later ones share those, and at a
table take a free one if theirs is taken.
"""

from collections import Counter
from collections.abc import Iterable

COUNT = 12


def at_table(wanted: Iterable[int | None]) -> list[int]:
    """Whoever asks first for a colour has it. The others take the least used."""
    asked = list(wanted)
    first = {colour: seat for seat, colour in reversed(list(enumerate(asked)))}
    used = Counter(colour for colour in first if colour is not None)
    given = []
    for seat, colour in enumerate(asked):
        if colour is None or first[colour] != seat:
            used[free := min(range(COUNT), key=used.__getitem__)] += 1
            given.append(free)
        else:
            given.append(colour)
    return given
