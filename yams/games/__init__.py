"""The games, as pure scorers behind one protocol."""

from pkgutil import resolve_name

from yams.games.engine.fields import Fields
from yams.games.engine.protocol import AnyScorer, Json
from yams.games.points import Points, titles
from yams.phrases import Refusal

# Each game's module and class, in the order in which they are offered.
_LISTED = (
    "dice:Dice",
    "skyjo:Skyjo",
    "tarot:Tarot",
    "belote:Belote",
    "coinche:Coinche",
    "skull_king:SkullKing",
    "wizard:Wizard",
    "darts:Darts",
    "oh_hell:OhHell",
    "spades:Spades",
    "hearts:Hearts",
    "papayoo:Papayoo",
    "phase10:Phase10",
    "farkle:Farkle",
    "seven_wonders:SevenWonders",
    "tichu:Tichu",
    "points:Points",
)
_ALL: list[AnyScorer] = [resolve_name(f"{__name__}.{name}")() for name in _LISTED]

SCORERS = {scorer.kind: scorer for scorer in _ALL}
DEFAULT_KIND = _ALL[0].kind
TITLED_KIND = Points.kind  # the one that takes any title

for _scorer in _ALL:
    if _scorer.kind != TITLED_KIND:
        titles.add_kind(_scorer.kind, _scorer.title.text)


def read_scorer(fields: Fields) -> AnyScorer:
    """The game that a form picks."""
    if scorer := SCORERS.get(fields.text("game") or DEFAULT_KIND):
        return scorer
    raise Refusal("Pick one of the games: %(keys)s.", "game", keys=", ".join(SCORERS))


def game_key_of(typed: str) -> str:
    """The `Scorer.game_key` that a kind, a title or a key names."""
    return titles.key(typed)


def scorer_named(typed: str) -> AnyScorer | None:
    """The game with rules of its own that a kind, a title or a key names."""
    key = game_key_of(typed)
    return None if key == TITLED_KIND else SCORERS.get(key)


def rules_named(typed: str, lowest_wins: bool | None = None) -> tuple[str, Json]:
    """The kind and the standard rules of the game that a kind or a title names."""
    if scorer := scorer_named(typed):
        rules = scorer.read_rules(Fields({}))
        if lowest_wins in (None, scorer.lowest_wins(scorer.load_rules(rules))):
            return scorer.kind, rules
        if typed == scorer.kind:
            typed = scorer.title.text
    preset = titles.preset_named(typed)
    fields = Fields.of(preset=preset, title=None if preset else typed, lowest_wins=lowest_wins)
    return TITLED_KIND, SCORERS[TITLED_KIND].read_rules(fields)
