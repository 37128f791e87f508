"""What a roll is worth, written from the printed rules without looking at the scorer.

It imports nothing from the app and works on the dice as text, so that the two
are unlikely to share a mistake.
"""

from itertools import product

ROLLS = list(product(range(1, 7), repeat=5))
UPPER = ["ones", "twos", "threes", "fours", "fives", "sixes"]


def _text(dice):
    return "".join(sorted(str(die) for die in dice))


def _faces_shown(dice, times):
    """The faces that show at least so many times, highest first."""
    return [face for face in (6, 5, 4, 3, 2, 1) if str(face) * times in _text(dice)]


def _is_full_house(dice):
    a, b, c, d, e = sorted(dice)
    return a == b and d == e and a != e and c in (a, e)


def _has_run(dice, *runs):
    return any(all(face in _text(dice) for face in run) for run in runs)


def _face(face):
    return lambda dice: sum(die for die in dice if die == face)


def _matching_dice(times):
    return lambda dice: times * max(_faces_shown(dice, times), default=0)


def _all_dice_if_alike(times):
    return lambda dice: sum(dice) if _faces_shown(dice, times) else 0


def _run(points, *runs):
    return lambda dice: points if _has_run(dice, *runs) else 0


def _two_pairs(dice):
    pairs = _faces_shown(dice, 2)
    return 2 * sum(pairs) if len(pairs) == 2 else 0


def _full_house_sum(dice):
    return sum(dice) if _is_full_house(dice) else 0


FRENCH = {
    **{box: _face(face) for face, box in enumerate(UPPER, start=1)},
    "three_kind": _matching_dice(3),
    "four_kind": _matching_dice(4),
    "full_house": lambda dice: 25 if _is_full_house(dice) else 0,
    "small_straight": _run(30, "1234", "2345", "3456"),
    "large_straight": _run(40, "12345", "23456"),
    "five_kind": lambda dice: 50 if _faces_shown(dice, 5) else 0,
    "chance": sum,
}
ALL_DICE = FRENCH | {"three_kind": _all_dice_if_alike(3), "four_kind": _all_dice_if_alike(4)}
YATZY = FRENCH | {
    "pair": _matching_dice(2),
    "two_pairs": _two_pairs,
    "full_house": _full_house_sum,
    "small_straight": _run(15, "12345"),
    "large_straight": _run(20, "23456"),
}
YACHT = {box: worth for box, worth in FRENCH.items() if box != "three_kind"} | {
    "full_house": _full_house_sum,
    "small_straight": _run(30, "12345"),
    "large_straight": _run(30, "23456"),
}

SHEETS = {
    "french": FRENCH,
    "american": ALL_DICE,
    "kniffel": ALL_DICE,
    "yatzy": YATZY,
    "yacht": YACHT,
    "triple": ALL_DICE,
    "columns": FRENCH,
}


def worth(preset, box, dice):
    """The points for a roll in a box, jokers and bonuses aside."""
    return SHEETS[preset][box](dice)
