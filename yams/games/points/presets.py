"""The rules of a points sheet, and the games that come ready made."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import asdict

from yams import names
from yams.games.engine.protocol import Json, Shape
from yams.games.engine.rounds import Key
from yams.games.engine.sums import LIMIT
from yams.phrases import Phrase, joined, phrase


class Rules(Shape, frozen=True):
    """Scoring reads these values, and never the preset's name. A 0 turns its rule off."""

    preset: str = "custom"
    title: str = ""  # as typed; empty for the preset's own, which each viewer's language gives
    lowest_wins: bool = False
    turns: bool = False  # filled one turn at a time, and not one round at a time
    target: int = 0
    rounds: int = 0
    tie_plays_on: bool = False  # the target ends no game while the lead is shared
    exact: bool = False  # the first to land on the target wins at once
    fall_back: int = 0  # what a total becomes when it passes an exact target
    misses: int = 0  # this many zeros running put a player out
    round_sum: int = 0  # what the scores of a round usually add up to
    bonus: int = 0  # a term of this size, added to a score, comes on top of that sum
    least_score: int = -LIMIT
    most_score: int = LIMIT
    teams: int = 0  # how many teams the game is usually played in
    categories: tuple[str, ...] = ()  # the named rows that take the place of rounds
    hide_totals: bool = False  # until a sheet by categories is finished

    @property
    def scores(self) -> range:
        return range(self.least_score, self.most_score + 1)

    @property
    def adds_up(self) -> bool:
        """Whether a total is the plain sum of its scores."""
        return not (self.exact or self.misses)

    def stored(self) -> Json:
        """Only a sheet by categories has their two keys."""
        values = asdict(self)
        own = {
            "categories": list(values.pop("categories")),
            "hide_totals": values.pop("hide_totals"),
        }
        return values | own if self.categories else values


class Preset(NamedTuple):
    title: Phrase
    rules: Rules
    keys: Sequence[Key] = ()
    round_marks: Sequence[Phrase] = ()
    categories: Sequence[Phrase] = ()  # its rules hold their English names

    def category_title(self, name: str) -> Phrase:
        """One of its own categories is translated for each viewer, and any other stays as typed."""
        return next((own for own in self.categories if own.text == name), names.verbatim(name))


def _by_categories(key: str, title: Phrase, *categories: Phrase) -> Preset:
    rules = Rules(key, categories=tuple(category.text for category in categories))
    return Preset(title, rules, categories=categories)


_FLIP_7_CARDS = [
    *(Key(str(number)) for number in range(13)),
    Key("×2"),
    *(Key(str(points), joined([f"+{points}"])) for points in (2, 4, 6, 8, 10, 15)),
]
_WILD_CARDS = [
    phrase("Wild: %(card)s", card=card)
    for card in (*range(3, 11), phrase("jacks"), phrase("queens"), phrase("kings"))
]

_LISTED = (
    Preset(phrase("Other game"), Rules()),
    Preset(phrase("Uno"), Rules("uno", target=500)),
    Preset(phrase("Flip 7"), Rules("flip7", target=200, tie_plays_on=True), keys=_FLIP_7_CARDS),
    Preset(phrase("6 nimmt!"), Rules("six_takes", lowest_wins=True, target=66)),
    # These two are no longer offered, since their games have scorers of their own.
    Preset(phrase("Hearts"), Rules("hearts", lowest_wins=True, target=100)),
    Preset(phrase("Belote"), Rules("belote", target=1000, round_sum=162, bonus=20, teams=2)),
    Preset(phrase("Scrabble"), Rules("scrabble", turns=True)),
    Preset(
        phrase("Mölkky"),
        Rules(
            "molkky",
            turns=True,
            target=50,
            exact=True,
            fall_back=25,
            misses=3,
            least_score=0,
            most_score=12,
        ),
    ),
    Preset(
        phrase("Five Crowns"),
        Rules("five_crowns", lowest_wins=True, rounds=len(_WILD_CARDS)),
        round_marks=_WILD_CARDS,
    ),
    _by_categories(
        "wingspan",
        phrase("Wingspan"),
        phrase("Birds"),
        phrase("Bonus cards"),
        phrase("End-of-round goals"),
        phrase("Eggs"),
        phrase("Food on cards"),
        phrase("Tucked cards"),
    ),
    _by_categories(
        "catan",
        phrase("Catan"),
        phrase("Settlements"),
        phrase("Cities"),
        phrase("Longest road"),
        phrase("Largest army"),
        phrase("Victory point cards"),
    ),
    _by_categories(
        "ticket_to_ride",
        phrase("Ticket to Ride"),
        phrase("Routes"),
        phrase("Tickets completed"),
        phrase("Tickets failed (minus)"),
        phrase("Longest path"),
    ),
    _by_categories(
        "azul",
        phrase("Azul"),
        phrase("Score track"),
        phrase("Complete rows"),
        phrase("Complete columns"),
        phrase("Complete colours"),
    ),
    _by_categories(
        "cascadia",
        phrase("Cascadia"),
        phrase("Bears"),
        phrase("Elk"),
        phrase("Salmon"),
        phrase("Hawks"),
        phrase("Foxes"),
        phrase("Mountains"),
        phrase("Forests"),
        phrase("Prairies"),
        phrase("Wetlands"),
        phrase("Rivers"),
        phrase("Habitat bonuses"),
        phrase("Nature tokens"),
    ),
)
PRESETS = {preset.rules.preset: preset for preset in _LISTED}
CUSTOM = Rules().preset


def category_titles(rules: Rules) -> list[Phrase]:
    return [PRESETS[rules.preset].category_title(name) for name in rules.categories]


def preset_or_custom(key: str) -> Preset:
    return PRESETS.get(key, PRESETS[CUSTOM])
