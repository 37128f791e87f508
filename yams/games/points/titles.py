"""When two titles name the same game."""

from yams import names
from yams.games.points.presets import PRESETS, Rules

# A preset's title in the other languages. A test compares these with the translations.
_TRANSLATED = {"custom": ["Autre jeu"], "six_takes": ["6 qui prend"], "hearts": ["Dame de pique"]}
# As phones and habit spell them.
_ALSO_TYPED = {"flip7": ["Flip7"], "six_takes": ["6 nimmt", "6 qui prend !"], "molkky": ["Molkky"]}

_SAME_AS = {
    names.identity(spelling): names.identity(PRESETS[preset].title.text)
    for spellings in (_TRANSLATED, _ALSO_TYPED)
    for preset, titles in spellings.items()
    for spelling in titles
} | {names.identity(spelling): "yams" for spelling in ("Yam's", "Yam’s", "Yam")}


def key(title: str) -> str:
    """Equal for titles that differ only in case, spacing, or the language of a preset."""
    identity = names.identity(title)
    return _SAME_AS.get(identity, identity)


def key_of(rules: Rules) -> str:
    return key(rules.title or PRESETS[rules.preset].title.text)


def preset_named(title: str) -> str | None:
    wanted = key(title)
    return next((name for name, preset in PRESETS.items() if key_of(preset.rules) == wanted), None)
