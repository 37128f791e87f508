"""Players' colours, as numbers: the classes `c0` to `c11` of `static/css/colours.css`.

A group's first twelve players each get a colour of their own. Later ones share those, and at a
table take a free one if theirs is taken.
"""

from collections import Counter
from collections.abc import Container, Iterable

from yams.models import tokens

COUNT = 12


def digest_of(member_key: str) -> str:
    """It is too short to give a name away, so it can stay when that name is deleted."""
    return tokens.digest(member_key)[:3]


def at_table(wanted: Iterable[int], owners: Container[int] = ()) -> list[int]:
    """Of the seats that want one colour, one of `owners` has it, or else the first.

    The others take the least used.
    """
    asked = list(wanted)
    holders: dict[int, int] = {}  # by colour
    for seat in sorted(range(len(asked)), key=lambda seat: seat not in owners):
        holders.setdefault(asked[seat], seat)
    used = Counter(holders.keys())
    given = []
    for seat, colour in enumerate(asked):
        if holders[colour] != seat:
            used[free := min(range(COUNT), key=used.__getitem__)] += 1
            given.append(free)
        else:
            given.append(colour)
    return given
