"""What a roll is worth in each box of a dice sheet; house rules and presets as data."""

from collections import Counter
from collections.abc import Mapping
from functools import lru_cache
from itertools import combinations_with_replacement
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from yams.phrases import Phrase, phrase

Roll = tuple[int, ...]

FACES = range(1, 7)
ROLLS: tuple[Roll, ...] = tuple(combinations_with_replacement(FACES, 5))

UPPER = {"ones": 1, "twos": 2, "threes": 3, "fours": 4, "fives": 5, "sixes": 6}
ALIKE = {"pair": 2, "three_kind": 3, "four_kind": 4}
FIXED = ("full_house", "small_straight", "large_straight", "five_kind")

BOXES = {
    "ones": phrase("Ones"),
    "twos": phrase("Twos"),
    "threes": phrase("Threes"),
    "fours": phrase("Fours"),
    "fives": phrase("Fives"),
    "sixes": phrase("Sixes"),
    "pair": phrase("Pair"),
    "two_pairs": phrase("Two pairs"),
    "three_kind": phrase("Three of a kind"),
    "four_kind": phrase("Four of a kind"),
    "full_house": phrase("Full house"),
    "small_straight": phrase("Small straight"),
    "large_straight": phrase("Large straight"),
    "five_kind": phrase("Yacht"),
    "chance": phrase("Chance"),
}
ORDERS = {
    "free": phrase("Any order"),
    "down": phrase("Top to bottom"),
    "up": phrase("Bottom to top"),
    "first": phrase("First roll only"),
}
JOKERS = {
    "none": phrase("No joker"),
    "forced": phrase("Must fill its number’s box first"),
    "free": phrase("May fill any box, for full points"),
}


class Column(NamedTuple):
    order: str = "free"
    times: int = 1


def _boxes_without(*absent: str) -> tuple[str, ...]:
    return tuple(box for box in BOXES if box not in absent)


class Rules(Struct, frozen=True, forbid_unknown_fields=True):
    """A table's resolved rules. `preset` only says where they started from."""

    preset: str = "french"
    boxes: tuple[str, ...] = _boxes_without("pair", "two_pairs")
    all_dice: bool = False
    fixed_straights: bool = False
    full_house: int | None = 25  # None: the sum of the dice
    small_straight: int = 30
    large_straight: int = 40
    five_kind: int = 50
    bonus: int = 35
    bonus_at: int = 63
    extra_five: int = 0
    joker: str = "none"
    first_roll: int = 0
    columns: tuple[Column, ...] = (Column(),)

    def fixed_value(self, box: str) -> int | None:
        return getattr(self, box) if box in FIXED else None

    def matching_dice(self, box: str) -> int | None:
        """How many dice count in this box, if only the matching ones do."""
        return None if self.all_dice and box != "pair" else ALIKE.get(box)

    def rewards_first_roll(self, box: str) -> bool:
        return self.first_roll > 0 and box not in UPPER and box != "chance"


class Preset(NamedTuple):
    title: Phrase
    summary: Phrase
    rules: Rules


_SUMMED_FULL_HOUSE = Rules(fixed_straights=True, full_house=None)

PRESETS = {
    preset.rules.preset: preset
    for preset in (
        Preset(
            phrase("Standard scoring"),
            phrase("As in France: three and four of a kind count the matching dice only."),
            Rules(),
        ),
        Preset(
            phrase("American scoring"),
            phrase("As in Yahtzee: all five dice count, and another Yacht earns 100 and a joker."),
            Rules("american", all_dice=True, extra_five=100, joker="forced"),
        ),
        Preset(
            phrase("Kniffel"),
            phrase("All five dice count, and another Yacht earns 50 and fills any box."),
            Rules("kniffel", all_dice=True, extra_five=50, joker="free"),
        ),
        Preset(
            phrase("Yatzy"),
            phrase("Fifteen boxes, with a pair and two pairs, and a bonus of 50."),
            replace(
                _SUMMED_FULL_HOUSE,
                preset="yatzy",
                boxes=_boxes_without(),
                bonus=50,
                small_straight=15,
                large_straight=20,
            ),
        ),
        Preset(
            phrase("Classic Yacht"),
            phrase("Twelve boxes and no bonus."),
            replace(
                _SUMMED_FULL_HOUSE,
                preset="yacht",
                boxes=_boxes_without("pair", "two_pairs", "three_kind"),
                bonus=0,
                large_straight=30,
            ),
        ),
        Preset(
            phrase("Triple"),
            phrase("Three columns, worth single, double and triple."),
            Rules("triple", all_dice=True, columns=tuple(Column(times=n) for n in (1, 2, 3))),
        ),
        Preset(
            phrase("Four columns"),
            phrase("Top to bottom, bottom to top, any order, and first roll only."),
            Rules("columns", columns=tuple(map(Column, ("down", "up", "free", "first")))),
        ),
    )
}


def scoring_dice(rules: Rules, box: str, roll: Roll) -> Roll:
    """The dice of this roll that make the box; none if it misses."""
    counts = Counter(roll)
    if box in UPPER:
        return (UPPER[box],) * counts[UPPER[box]]
    if box in ALIKE:
        faces = [face for face, count in counts.items() if count >= ALIKE[box]]
        if not faces:
            return ()
        return (max(faces),) * ALIKE[box] if rules.matching_dice(box) else roll
    if box == "two_pairs":
        pairs = [face for face, count in counts.items() if count >= 2]
        return tuple(sorted(pairs * 2)) if len(pairs) == 2 else ()
    return roll if _has_shape(rules, box, counts) else ()


def _has_shape(rules: Rules, box: str, counts: Mapping[int, int]) -> bool:
    match box:
        case "full_house":
            return sorted(counts.values()) == [2, 3]
        case "five_kind":
            return len(counts) == 1
        case "small_straight":
            runs = ["12345"] if rules.fixed_straights else ["1234", "2345", "3456"]
        case "large_straight":
            runs = ["23456"] if rules.fixed_straights else ["12345", "23456"]
        case _:
            return box == "chance"
    return any(all(int(face) in counts for face in run) for run in runs)


def worth(rules: Rules, box: str, roll: Roll) -> int:
    """What a roll is worth in a box, when it is not played as a joker."""
    dice = scoring_dice(rules, box, roll)
    return (rules.fixed_value(box) or sum(dice)) if dice else 0


def joker_worth(rules: Rules, box: str, roll: Roll) -> int:
    """What five alike are worth in a box when they are played as a joker."""
    if rules.joker == "free":
        return highest(rules, box)
    if box == "two_pairs":
        return sum(roll[:4])
    if box in FIXED:
        return rules.fixed_value(box) or sum(roll)
    return worth(rules, box, roll)


class Result(NamedTuple):
    points: int
    dice: Roll = ()


@lru_cache(maxsize=2048)
def results(rules: Rules, box: str) -> Mapping[int, Result]:
    """Maps each `choice` of a box to its result. Crossing out is not included."""
    if box in UPPER:
        return {count: Result(UPPER[box] * count, (UPPER[box],) * count) for count in range(1, 6)}
    if count := rules.matching_dice(box):
        return {face: Result(face * count, (face,) * count) for face in FACES}
    if value := rules.fixed_value(box):
        return {1: Result(value)}
    possible = {worth(rules, box, roll) for roll in ROLLS} - {0}
    return {points: Result(points) for points in sorted(possible)}


@lru_cache(maxsize=2048)
def only_five_alike(rules: Rules, box: str) -> Mapping[int, int]:
    """Each `choice` of a box that only five of one face can give, with that face."""
    faces = {}
    for choice, result in results(rules, box).items():
        roll, *others = (roll for roll in ROLLS if worth(rules, box, roll) == result.points)
        if not others and len(set(roll)) == 1:
            faces[choice] = roll[0]
    return faces


def possible_points(rules: Rules, box: str) -> set[int]:
    """All that a box can show: crossed out, made, as a joker, and with the first-roll bonus."""
    made = {result.points for result in results(rules, box).values()}
    if rules.joker != "none":
        made |= {joker_worth(rules, box, (face,) * 5) for face in FACES} - {0}
    if rules.rewards_first_roll(box):
        made |= {points + rules.first_roll for points in made}
    return made | {0}


def highest(rules: Rules, box: str) -> int:
    return max(result.points for result in results(rules, box).values())
