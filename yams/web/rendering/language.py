"""Translation and formats. A context variable holds the language, so no request is needed."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from datetime import date, datetime
from functools import cache, lru_cache
from gettext import c2py
from pathlib import Path
from typing import Any

from babel import dates, lists, numbers
from babel.messages.pofile import read_po
from flask import Flask, request
from werkzeug.datastructures import LanguageAccept
from werkzeug.http import parse_accept_header

from yams.models import days
from yams.phrases import Phrase
from yams.web.incoming import devices

LANGUAGES = {"en": "English", "fr": "Français"}
SOURCE = "en"
TRANSLATIONS = Path(__file__).parents[2] / "translations"

_current = ContextVar("language", default=SOURCE)


class _Catalog:
    """A language's messages, read from its .po file so that there is no compile step."""

    def __init__(self, language: str) -> None:
        self.messages: dict[Any, Any] = {}
        self.plural = c2py("n != 1")
        if language != SOURCE:
            with (TRANSLATIONS / f"{language}.po").open("rb") as file:
                catalog = read_po(file)
            self.messages = {message.id: message.string for message in catalog if message.id}
            self.plural = c2py(catalog.plural_expr)


_catalog = cache(_Catalog)


def current() -> str:
    return _current.get()


@contextmanager
def use(language: str) -> Iterator[None]:
    token = _current.set(language)
    try:
        yield
    finally:
        _current.reset(token)


def gettext(text: str) -> str:
    return _catalog(_current.get()).messages.get(text) or text


def ngettext(one: str, many: str, count: int) -> str:
    catalog = _catalog(_current.get())
    forms = catalog.messages.get((one, many), (one, many))
    return forms[catalog.plural(abs(count))] or many


def say(words: Phrase) -> str:
    """Translates a phrase, and the phrases among its values."""
    if not words.values:
        return gettext(words.text)
    return gettext(words.text) % {name: _value(value) for name, value in words.values.items()}


def _value(value: object) -> object:
    if isinstance(value, Phrase):
        return say(value)
    return decimal(value, places=5) if isinstance(value, float) else value


def decimal(value: float, places: int = 1) -> str:
    return numbers.format_decimal(value, f"0.{'#' * places}", current()).replace("-", "−")


def percent(share: float) -> str:
    return numbers.format_percent(share, locale=current())


def day(when: date) -> str:
    if when == days.UNKNOWN:
        return gettext("No date")
    return dates.format_date(when, "long", current())


def time_of_day(when: datetime) -> str:
    return dates.format_time(when.time(), "short", locale=current())


def listed(items: list[str]) -> str:
    return lists.format_list(list(items), locale=current())


@lru_cache(maxsize=256)
def _accepted(header: str) -> str | None:
    for tag, quality in parse_accept_header(header, LanguageAccept):
        if quality and (language := tag.replace("_", "-").split("-")[0].lower()) in LANGUAGES:
            return language
    return None


def _requested() -> str | None:
    for code in (request.args.get("lang"), devices.chosen_language()):
        if code in LANGUAGES:
            return code
    return _accepted(request.headers.get("Accept-Language", ""))


def fall_back_to(language: str) -> None:
    """Uses this language if the client asks for none, as when a chat app fetches a preview."""
    if request.headers.get("Accept-Language", "*") == "*":
        _current.set(_requested() or language)


def install(app: Flask) -> None:
    @app.before_request
    def choose() -> None:
        _current.set(_requested() or SOURCE)
