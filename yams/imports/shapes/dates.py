"""Dates in their usual spellings, and whether a file puts the day or the month first."""

import re
import unicodedata
from collections.abc import Iterable
from datetime import date, timedelta
from functools import lru_cache
from typing import NamedTuple

from yams import names
from yams.config import EARLIEST_DAY
from yams.games.engine.fields import DASHES
from yams.imports.reading import DAY_FIRST, MONTH_FIRST, Options, Question, Reading
from yams.imports.shapes import cells
from yams.phrases import Refusal, phrase

_MONTH_NAMES = (
    "january janvier, february fevrier, march mars, april avril, may mai, june juin, "
    "july juillet, august aout, september septembre, october octobre, november novembre, "
    "december decembre"
)
_SPELLINGS = [
    (name[:length], month)
    for month, both in enumerate(_MONTH_NAMES.split(","), 1)
    for name in both.split()
    for length in range(3, len(name) + 1)
]
MONTHS = {word: month for word, month in _SPELLINGS if word != "jui"}  # juin or juillet
_AROUND = cells.listed(
    "monday tuesday wednesday thursday friday saturday sunday mon tue tues wed thu thur thurs fri "
    "sat sun lundi mardi mercredi jeudi vendredi samedi dimanche lun mar mer jeu ven sam dim "
    "le the of on at a du st nd rd th er soir midi matin evening night"
)
_UNKNOWN = cells.listed("unknown inconnu inconnue no-date sans-date date-inconnue")
_TIME = re.compile(
    r"(?:t|\s)\d{1,2} ?(?::\d\d(?::\d\d(?:[.,]\d+)?)?|h ?(?:\d\d)?|(?=[ap]m))(?: ?[ap]m)?"
    r"(?: ?(?:z|utc|gmt|[+-]\d\d:?\d\d))?$"
)
# A spreadsheet counts days from here. These numbers are the years 1954 to 2064.
_SERIAL_ZERO, _SERIALS = date(1899, 12, 30), range(20_000, 60_000)


class Spelled(NamedTuple):
    """A date read both ways. A way is None if it gives no day of the calendar."""

    day_first: date | None
    month_first: date | None


def _day(year: str, month: str | int, day: str, this_year: int) -> date | None:
    if len(year) not in (2, 4) or len(day) > 2 or len(str(month)) > 2:
        return None
    century = 0 if len(year) == 4 else 2000 if 2000 + int(year) <= this_year + 10 else 1900
    try:
        return date(century + int(year), int(month), int(day))
    except ValueError:
        return None


@lru_cache(maxsize=4096)
def _spell(text: str, this_year: int) -> Spelled | None:
    plain = _TIME.sub("", unicodedata.normalize("NFKC", text).translate(DASHES).lower())
    if serial := re.fullmatch(r"(\d{5})(?:[.,]\d+)?", plain):
        day = _SERIAL_ZERO + timedelta(int(serial[1]))
        return Spelled(day, day) if int(serial[1]) in _SERIALS else None
    if compact := re.fullmatch(r"((?:19|20)\d\d)(\d\d)(\d\d)", plain):
        plain = "-".join(compact.groups())
    words = cells.fold(plain).split()
    numbers = [word for word in words if word.isdecimal()]
    # `mar.` is March or mardi, so the last word that could be a month is the month.
    months = [word for word in words if word in MONTHS]
    if "+" in plain or not all(w.isdecimal() or w in MONTHS or w in _AROUND for w in words):
        return None
    if len(numbers) == 2 and months:
        number, year = numbers[::-1] if len(numbers[0]) == 4 else numbers
        found = _day(year, MONTHS[months[-1]], number, this_year)
        return Spelled(found, found)
    if len(numbers) != 3 or not _AROUND.issuperset(months):
        return None
    first, second, last = numbers
    if len(first) == 4:
        found = _day(first, second, last, this_year)
        return Spelled(found, found)
    return Spelled(_day(last, second, first, this_year), _day(last, first, second, this_year))


def spell(text: str, this_year: int = 2100) -> Spelled | None:
    """None if it is not written like a date with its year."""
    return _spell(text, this_year) if 5 <= len(text) <= 60 else None


def is_date(text: str) -> bool:
    """Whether it could be nothing else, which leaves out a spreadsheet's count of days."""
    spelled = spell(text)
    return bool(spelled and any(spelled)) and not re.fullmatch(r"\d{5}([.,]\d+)?", text)


def lacks_year(text: str) -> bool:
    words = cells.fold(text).split()
    if len(words) == 2 and re.fullmatch(r"\d\d?/\d\d?", text):
        return True
    return sum(map(str.isdecimal, words)) == 1 and is_date(f"{text} 2000")


def is_unknown(text: str) -> bool:
    return not text.strip("? ") or cells.is_absent(text) or cells.fold(text) in _UNKNOWN


class Calendar:
    """Reads all the dates of one file in the same order."""

    def __init__(self, texts: Iterable[str], options: Options, reading: Reading) -> None:
        self.today = options.today
        self.order = options.dates
        if self.order not in (DAY_FIRST, MONTH_FIRST):
            self.order = self._find_order(texts, reading)

    def _find_order(self, texts: Iterable[str], reading: Reading) -> str:
        shown: dict[str, str] = {}
        unclear = ""
        for text in texts:
            spelled = spell(text, self.today.year)
            if not spelled or spelled.day_first == spelled.month_first:
                continue
            if all(spelled):
                unclear = unclear or text
            else:
                shown.setdefault(DAY_FIRST if spelled.day_first else MONTH_FIRST, text)
        if len(shown) == 1:
            [(order, text)] = shown.items()
            if unclear:
                reading.remarks.append(
                    phrase("Dates are read with the day first, as in %(date)s.", date=text)
                    if order == DAY_FIRST
                    else phrase("Dates are read with the month first, as in %(date)s.", date=text)
                )
            return order
        if unclear or shown:
            example = names.tidy(unclear or shown[MONTH_FIRST])
            asked = phrase("In %(date)s, does the day or the month come first?", date=example)
            reading.questions.append(Question("dates", asked))
        return ""

    def read(self, text: str) -> date | None:
        if is_unknown(text):
            return None
        spelled = spell(text, self.today.year)
        if not spelled or not any(spelled):
            if lacks_year(text):
                raise Refusal("This date is incomplete. Write its day, its month and its year.")
            raise Refusal("This is not a date. Write it like 2024-01-31, or 31 January 2024.")
        if self.order:
            day = spelled.day_first if self.order == DAY_FIRST else spelled.month_first
        else:  # The order is being asked, so a date is at fault only if it is so both ways.
            possible = [day for day in spelled if day]
            day = next((day for day in possible if day <= self.today), possible[0])
        if not day:
            raise Refusal("This date has its day and its month the other way round.")
        if not EARLIEST_DAY <= day <= self.today + timedelta(366):  # as for a result typed by hand
            raise Refusal("This date is too far from today. Check its year.")
        return day
