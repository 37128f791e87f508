"""Dates, in the time zone of the table that plays."""

from datetime import date, datetime
from functools import cache
from importlib.resources import files
from zoneinfo import ZoneInfo

ONE_SITTING = 12 * 3600  # seconds


@cache
def _zones() -> frozenset[str]:
    return frozenset((files("tzdata") / "zones").read_text(encoding="utf-8").split())


def known_zone(name: str | None) -> str | None:
    """The name, if it is that of an IANA time zone."""
    return name if name and name in _zones() else None


def local_day(seconds: float, zone: str | None) -> date:
    """Without a known zone, this is the date on the server."""
    name = known_zone(zone)
    return datetime.fromtimestamp(seconds, ZoneInfo(name) if name else None).date()


def day_played(start: float, end: float, zone: str | None) -> date:
    """A game that runs past midnight belongs to its evening. One resumed later, to its last day."""
    return local_day(start if end - start < ONE_SITTING else end, zone)
