"""Every game on offer, in one list: those with rules of their own, and those on a points sheet."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from yams.games import DEFAULT_KIND, SCORERS, TITLED_KIND, scorer_named
from yams.games.engine.fields import Fields
from yams.games.engine.protocol import AnyScorer
from yams.games.points import rule_fields, titles
from yams.games.points.presets import CUSTOM, PRESETS, Rules
from yams.phrases import Phrase

MAX_PLAYED = 8  # games that a phone or a group has played, ahead of the others
FRONT_ROW = 4  # games in view before the shelf is opened
OTHER = f"{TITLED_KIND}:{CUSTOM}"  # the value that picks a points sheet with a typed title

# A search also finds a game by these. A group keeps them apart, since their rules may differ.
_ALSO_CALLED = {
    "Yams": ["Yahtzee", "Yacht", "Yatzy", "Kniffel", "Yamb"],
    "Tarot": ["French Tarot"],
    "Coinche": ["Contrée", "Belote coinchée", "Belote contrée"],
    "Darts": ["501", "301"],
    "Oh Hell": ["Rikiki", "Escalier", "Up and Down the River", "Contract Whist"],
    "Hearts": ["Black Lady", "Cœurs", "Coeurs"],
    "Phase 10": ["Phase Ten", "Phase Dix"],
    "Farkle": ["Ten Thousand", "Zilch", "5000"],
    "6 nimmt!": ["Take 5", "Six qui prend"],
    "Mölkky": ["Quilles finlandaises"],
}
# What the box says. The points sheet itself takes any number.
_PLAYERS = {
    "Uno": range(2, 11),
    "Flip 7": range(3, 19),
    "6 nimmt!": range(2, 11),
    "Scrabble": range(2, 5),
    "Five Crowns": range(1, 8),
    "Wingspan": range(1, 6),
    "Catan": range(3, 5),
    "Ticket to Ride": range(2, 6),
    "Azul": range(2, 5),
    "Cascadia": range(1, 5),
}


class Item(NamedTuple):
    value: str  # of the field `game`: a kind, or a points sheet with its rules after a colon
    key: str  # see `Scorer.game_key`
    title: Phrase
    scorer: AnyScorer
    usual_teams: int = 0

    @property
    def seats(self) -> range:
        return _PLAYERS.get(self.title.text, self.scorer.seats)

    @property
    def icon(self) -> str:
        """The name of its drawing, which may not exist: its kind, or its preset."""
        return self.value.removeprefix(f"{TITLED_KIND}:").partition(",")[0]

    @property
    def other_names(self) -> list[str]:
        return [*titles.spellings(self.title.text), *_ALSO_CALLED.get(self.title.text, [])]


class Shelf(NamedTuple):
    first: list[Item]  # the default game and those played lately, in order
    others: list[Item]  # to be sorted in the reader's language
    last: Item  # the points sheet for any other game
    picked: str


def _of_kind(scorer: AnyScorer) -> Item:
    return Item(scorer.kind, scorer.kind, scorer.title, scorer)


def _of_sheet(rules: Rules) -> Item:
    scorer, value = SCORERS[TITLED_KIND], f"{TITLED_KIND}:{rule_fields.packed(rules)}"
    return Item(value, titles.key_of(rules), scorer.title_of(rules), scorer, rules.teams)


def other_game() -> Item:
    return _of_sheet(Rules())


def listed() -> dict[str, Item]:
    """By key. A preset gives way to the game of the same title that has rules of its own."""
    items = {kind: _of_kind(scorer) for kind, scorer in SCORERS.items() if kind != TITLED_KIND}
    for item in (_of_sheet(preset.rules) for preset in PRESETS.values()):
        if item.value != OTHER:
            items.setdefault(item.key, item)
    return items


def arranged(form: Fields, played: Iterable[tuple[str, Any]]) -> Shelf:
    """The shelf of a form. `played` has kinds and their rules, the likeliest first."""
    items = listed()
    first = {DEFAULT_KIND: items[DEFAULT_KIND]}
    for kind, rules in played:
        item = _of_sheet(rules) if kind == TITLED_KIND else items[kind]
        if item.key != other_game().key and len(first) <= MAX_PLAYED:
            first.setdefault(item.key, items[item.key] if scorer_named(item.key) else item)
    for key, item in items.items():
        if len(first) < FRONT_ROW:
            first.setdefault(key, item)
    others = [item for key, item in items.items() if key not in first]
    picked = _picked(form, [*first.values(), *others])
    if picked.value != OTHER and picked not in (*first.values(), *others):
        others.append(picked)
    return Shelf([*first.values()], others, other_game(), picked.value)


def _picked(form: Fields, offered: list[Item]) -> Item:
    if form.text("game") != TITLED_KIND:
        return _of_kind(SCORERS.get(form.text("game"), SCORERS[DEFAULT_KIND]))
    typed = rule_fields.as_typed(form)
    preset = PRESETS.get(typed.text("preset"), PRESETS[CUSTOM]).rules
    prefix = f"{TITLED_KIND}:{preset.preset},"
    alike = [item for item in offered if f"{item.value},".startswith(prefix)]
    keys = titles.key(typed.text("title")), titles.key_of(preset)
    return next((item for key in keys for item in alike if item.key == key), _of_sheet(preset))


def kind_in(value: str) -> str:
    return value.partition(":")[0]


def unpacked(form: Fields) -> Fields:
    """A form whose `game` is an item's value, with the `game`, `preset` and `title` that it means.

    Rules that were shown for another points sheet are dropped.
    """
    kind, _, preset = form.text("game").partition(":")
    if kind != TITLED_KIND or not preset:
        return form
    if form.text("shown_for") != preset:
        stale = {*rule_fields.as_typed(form).values, "shown_for"}
        stale |= {f"offered_{name}" for name in stale}
        form = Fields({name: sent for name, sent in form.values.items() if name not in stale})
    typed = preset == CUSTOM and form.has("own_title")
    return form.plus(game=kind, preset=preset, title=form.text("own_title") if typed else None)


def without_house_rules(kind: str, rules: Any) -> tuple[str, Any]:
    """A preset as it comes. A typed title has no rules but those that it was played by."""
    return kind, PRESETS[rules.preset].rules if kind == TITLED_KIND and not rules.title else rules
