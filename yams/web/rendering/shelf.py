"""The shelf of games in the reader's language."""

import unicodedata
from collections.abc import Iterable

from yams import names
from yams.games import SCORERS, TITLED_KIND, shelf
from yams.games.shelf import Item
from yams.web.rendering import language


def in_order(items: Iterable[Item]) -> list[Item]:
    """Alphabetical, whatever the case and the accents."""
    return sorted(items, key=lambda item: unicodedata.normalize("NFD", _title(item).casefold()))


def _title(item: Item) -> str:
    return names.unisolated(language.say(item.title))


def search_names(item: Item) -> list[str]:
    """Its title in every language, and what else it is called."""
    titles = []
    for code in language.LANGUAGES:
        with language.use(code):
            titles.append(_title(item))
    return [*dict.fromkeys([*titles, *item.other_names])]


def choices() -> list[tuple[str, str]]:
    """For a form that asks for no rules. It names a game by its kind, or else by its title."""
    first, *others = shelf.listed().values()
    named = [(name_of(item), _title(item)) for item in (first, *in_order(others))]
    return [*named, (TITLED_KIND, language.say(SCORERS[TITLED_KIND].title))]


def name_of(item: Item) -> str:
    return item.title.text if item.scorer.kind == TITLED_KIND else item.value


def guides() -> list[Item]:
    """The games that have a guide of their own."""
    first, *others = (item for item in shelf.listed().values() if item.scorer.kind != TITLED_KIND)
    return [first, *in_order(others), shelf.other_game()]
