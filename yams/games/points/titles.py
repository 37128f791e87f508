"""When two titles name the same game. Results store these keys, so a change needs a migration."""

from yams import names
from yams.games.points.presets import PRESETS, Rules

# An English title, then its translations and the spellings of phones and habit.
# A test compares these with the translations.
_SPELLINGS = {
    "Yams": ["Yam's", "Yam"],
    "Other game": ["Autre jeu"],
    "Darts": ["Fléchettes", "Flechettes"],
    "Oh Hell": ["Oh Hell!", "Ascenseur", "L'Ascenseur"],
    "Spades": ["Atout pique"],
    "Hearts": ["Dame de pique", "La Dame de pique"],
    "Farkle": ["10 000", "10000", "Dix mille"],
    "7 Wonders": ["7Wonders", "Seven Wonders"],
    "Flip 7": ["Flip7"],
    "6 nimmt!": ["6 nimmt", "6 qui prend", "6 qui prend !"],
    "Mölkky": ["Molkky"],
    "Five Crowns": ["Les Cinq Rois", "Cinq Couronnes", "5 Crowns"],
    "Catan": ["Catane", "Les Colons de Catane", "Settlers of Catan"],
    "Ticket to Ride": ["Les Aventuriers du Rail", "Aventuriers du Rail"],
}
_ENGLISH = {
    names.identity(spelling): names.identity(title)
    for title, spellings in _SPELLINGS.items()
    for spelling in spellings
}
_kinds: dict[str, str] = {}  # by English title


def add_kind(kind: str, title: str) -> None:
    """A points sheet with this title is then the same game as that kind."""
    _kinds[names.identity(title)] = kind


def key(title: str) -> str:
    """Equal for titles that differ only in case, spacing, or the language of a game on offer."""
    identity = names.identity(title)
    english = _ENGLISH.get(identity, identity)
    return _kinds.get(english, english)


def spellings(title: str) -> list[str]:
    """Those of an English title."""
    return _SPELLINGS.get(title, [])


def key_of(rules: Rules) -> str:
    return key(rules.title or PRESETS[rules.preset].title.text)


def preset_named(title: str) -> str | None:
    wanted = key(title)
    return next((name for name, preset in PRESETS.items() if key_of(preset.rules) == wanted), None)
