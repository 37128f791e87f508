"""Dates in their usual spellings, and the order in which a file writes them."""

import re
import unicodedata
from collections.abc import Iterable
from datetime import date, time, timedelta
from functools import lru_cache

from babel.dates import get_month_names

from yams import names
from yams.config import EARLIEST_DAY
from yams.games.engine.fields import DASHES
from yams.imports.reading import ORDERS, YEAR_FIRST, Options, Question, Reading
from yams.imports.shapes import cells
from yams.phrases import Refusal, phrase

MONTHS = {
    cells.fold(name)[:length]: month
    for language in ("en", "fr")
    for month, name in get_month_names(locale=language).items()
    for length in range(3, len(name) + 1)
}
del MONTHS["jui"]  # juin or juillet
_AROUND = cells.listed(
    "monday tuesday wednesday thursday friday saturday sunday mon tue tues wed thu thur thurs fri "
    "sat sun lundi mardi mercredi jeudi vendredi samedi dimanche lun mar mer jeu ven sam dim "
    "le the of on at a du st nd rd th er soir midi matin evening night"
)
_UNKNOWN = cells.listed("unknown inconnu inconnue no-date sans-date date-inconnue")
_TIME = re.compile(
    r"(?:^|t|\s)(\d{1,2}) ?(?::(\d\d)(?::\d\d(?:[.,]\d+)?)?|h ?(\d\d)?|(?=[ap]m))(?: ?([ap])m)?"
    r"(?: ?(?:z|utc|gmt|[+-]\d\d:?\d\d))?$"
)
# A spreadsheet counts days from here. These numbers are the years 1954 to 2064.
_SERIAL_ZERO, _SERIALS = date(1899, 12, 30), range(20_000, 60_000)


def _day(year: str, month: str | int, day: str, this_year: int) -> date | None:
    if len(year) not in (2, 4) or len(day) > 2 or len(str(month)) > 2:
        return None
    century = 0 if len(year) == 4 else 2000 if 2000 + int(year) <= this_year + 10 else 1900
    try:
        return date(century + int(year), int(month), int(day))
    except ValueError:
        return None


@lru_cache(maxsize=4096)
def spell(text: str, this_year: int = 2100) -> dict[str, date]:
    """The day that it is in each order that gives one."""
    plain = _TIME.sub("", unicodedata.normalize("NFKC", text[:80]).translate(DASHES).lower())
    if (serial := re.fullmatch(r"(\d{5})(?:[.,]\d+)?", plain)) and int(serial[1]) in _SERIALS:
        return dict.fromkeys(ORDERS, _SERIAL_ZERO + timedelta(int(serial[1])))
    words = cells.fold(re.sub(r"^((?:19|20)\d\d)(\d\d)(\d\d)$", r"\1-\2-\3", plain)).split()
    numbers = [word for word in words if word.isdecimal()]
    # `mar.` is March or mardi, so the last word that could be a month is the month.
    months = [word for word in words if word in MONTHS]
    if "+" in plain or not all(w.isdecimal() or w in MONTHS or w in _AROUND for w in words):
        return {}
    if len(numbers) == 2 and months:
        number, year = numbers[::-1] if len(numbers[0]) == 4 else numbers
        found = dict.fromkeys(ORDERS, _day(year, MONTHS[months[-1]], number, this_year))
    elif len(numbers) == 3 and _AROUND.issuperset(months):
        found = dict[str, date | None]()
        for order in ORDERS:
            part = dict(zip(YEAR_FIRST if len(numbers[0]) == 4 else order, numbers, strict=True))
            found[order] = _day(part["y"], part["m"], part["d"], this_year)
    else:
        return {}
    return {order: day for order, day in found.items() if day}


def is_date(text: str) -> bool:
    """Whether it could be nothing else, which leaves out a spreadsheet's count of days."""
    return len(text) > 5 and bool(spell(text)) and not re.fullmatch(r"\d{5}[.,]\d+", text)


def time_in(text: str) -> time | None:
    """From a time of day, alone or after a date."""
    if serial := re.fullmatch(r"(?:\d{5}|0)[.,](\d+)", text):
        return time(*divmod(min(round(float(f"0.{serial[1]}") * 1440), 1439), 60))
    if not (found := _TIME.search(" ".join(text[:80].lower().split()))):
        return None
    hour, minute = int(found[1]), int(found[2] or found[3] or 0)
    hour = hour % 12 + 12 * (found[4] == "p") if found[4] else hour
    return time(hour, minute) if hour < 24 and minute < 60 else None


def joined(day: str, month: str, year: str) -> str:
    """A date that is spread over columns, in a spelling that shows which number is the month."""
    if is_date(day) or (day and is_unknown(day)):
        return day
    if month.isdecimal() and len(month) <= 2:
        month = next((word for word, number in MONTHS.items() if number == int(month)), "?")
    return " ".join(filter(None, (day, month, year)))


def is_unknown(text: str) -> bool:
    return not text.strip("? ") or cells.is_absent(text) or cells.fold(text) in _UNKNOWN


class Calendar:
    """Reads all the dates of one file in the same order."""

    def __init__(self, texts: Iterable[str], options: Options, reading: Reading) -> None:
        self.year = options.today.year
        self.latest = options.today + timedelta(366)  # as for a result typed by hand
        ways = {text: found for text in texts if (found := spell(text, self.year))}
        possible = [order for order in ORDERS if all(order in way for way in ways.values())]
        if YEAR_FIRST in possible[1:] and not all(
            self._is_near(way[YEAR_FIRST]) for way in ways.values()
        ):
            possible.remove(YEAR_FIRST)
        orders = possible or [o for o in ORDERS if any(o in way for way in ways.values())]
        unclear = [t for t, way in ways.items() if len({way.get(order) for order in orders}) > 1]
        reading.orders = tuple(orders) if unclear else ()
        self.orders = [options.dates] if options.dates else orders
        if unclear and not options.dates:
            example = names.tidy(unclear[0])
            asked = (
                phrase("In %(date)s, does the day, the month or the year come first?", date=example)
                if YEAR_FIRST in orders
                else phrase("In %(date)s, does the day or the month come first?", date=example)
            )
            reading.questions.append(Question("dates", asked))

    def _is_near(self, day: date) -> bool:
        return EARLIEST_DAY <= day <= self.latest

    def read(self, text: str) -> date | None:
        if is_unknown(text):
            return None
        if not (ways := spell(text, self.year)):
            if is_date(f"{text} 2000"):
                raise Refusal("This date is incomplete. Write its day, its month and its year.")
            raise Refusal("This is not a date. Write it like 2024-01-31, or 31 January 2024.")
        if not (days := [ways[order] for order in self.orders if order in ways]):
            raise Refusal("This date has its day and its month the other way round.")
        if not (day := next(filter(self._is_near, days), None)):
            raise Refusal("This date is too far from today. Check its year.")
        return day
