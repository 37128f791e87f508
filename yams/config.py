"""Settings, from the environment. An invalid one stops the command with a message."""

import math
import os
from collections.abc import Mapping
from dataclasses import KW_ONLY, dataclass, field
from datetime import date
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import platformdirs

DAY = 24 * 60 * 60
EARLIEST_DAY = date(1900, 1, 1)  # of a result or a season, whether typed or imported
_BACKUP_DAYS = 7
# For every connection to PostgreSQL: the server's, its listener's, and those of the commands.
POSTGRES_OPTIONS: dict[str, Any] = {
    "connect_timeout": 5,
    "tcp_user_timeout": 10_000,
    # Behind a pooler, the next transaction may run where a statement was never prepared.
    "prepare_threshold": None,
}


class CannotStart(Exception):
    """An error whose message is shown, without a traceback, to whoever ran the command."""


def first_line(error: BaseException) -> str:
    """The first line of the underlying error. Later lines may quote SQL or players' names."""
    cause = getattr(error, "orig", None) or error
    words = getattr(cause, "strerror", None) or str(cause).strip() or type(cause).__name__
    return " ".join(words.splitlines()[0].split())


@dataclass(frozen=True)
class Settings:
    data: Path
    _: KW_ONLY
    database_url: str | None = None
    public_url: str | None = None
    game_days: float = 30
    group_days: float = 183
    keep_days: float = 1096  # three years
    backup_days: int = _BACKUP_DAYS
    passphrase: str | None = field(default=None, repr=False)
    trusted_proxies: int | None = None  # None trusts one if `listen_host` is loopback
    rate_limit: bool = True
    access_log: bool = False
    metrics: bool = False
    listen_host: str = "0.0.0.0"

    @classmethod
    def from_environment(cls, environ: Mapping[str, str] = os.environ) -> "Settings":
        given = {name: value.strip() for name, value in environ.items() if value.strip()}
        return cls(
            data=Path(given.get("YAMS_DATA") or platformdirs.user_data_dir("yams", False)),
            database_url=_database_url(given.get("YAMS_DATABASE_URL")),
            public_url=_public_url(given.get("YAMS_PUBLIC_URL")),
            game_days=_days(given, "YAMS_GAME_DAYS", cls.game_days),
            group_days=_days(given, "YAMS_GROUP_DAYS", cls.group_days),
            keep_days=_days(given, "YAMS_KEEP_DAYS", cls.keep_days, zero_allowed=True),
            trusted_proxies=_count(given, "YAMS_TRUSTED_PROXIES"),
            rate_limit=_switch(given, "YAMS_RATE_LIMIT", cls.rate_limit),
            access_log=_switch(given, "YAMS_ACCESS_LOG", cls.access_log),
            metrics=_switch(given, "YAMS_METRICS", cls.metrics),
            passphrase=given.get("YAMS_PASSPHRASE"),
            backup_days=_backup_days(given.get("YAMS_BACKUPS", "on")),
        )

    @property
    def sqlite_path(self) -> Path:
        return self.data.expanduser().resolve() / "yams.sqlite3"

    @property
    def coach_folder(self) -> Path:
        return self.sqlite_path.with_name("coach")

    @property
    def backup_folder(self) -> Path:
        return self.sqlite_path.with_name("backups")

    @property
    def address_file(self) -> Path:
        """Holds the address that `yams serve` last gave to phones."""
        return self.sqlite_path.with_name("address.txt")

    @property
    def game_life(self) -> float:
        return self.game_days * DAY

    @property
    def group_life(self) -> float:
        """A group never expires before its games."""
        return max(self.group_days, self.game_days) * DAY

    @property
    def keeping_offered(self) -> bool:
        """Whether a group gains anything by choosing to be kept."""
        return self.keep_days > self.game_days

    @property
    def kept_life(self) -> float:
        """From a kept group's last game to the expiry of its sheets. 0 if keeping is off."""
        return self.keep_days * DAY if self.keeping_offered else 0


def _database_url(url: str | None) -> str | None:
    if url and not url.startswith(("postgresql://", "postgres://")):
        raise CannotStart("YAMS_DATABASE_URL must start with postgresql://. Unset it for SQLite.")
    # The rest of such a password would be read as the host, and quoted in the error.
    if url and url.partition("?")[0].count("@") > 1:
        raise CannotStart("YAMS_DATABASE_URL has more than one @. In a password, write it %40.")
    return url


def _public_url(url: str | None) -> str | None:
    if not url:
        return None
    try:
        parts = urlsplit(url)
        usable = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        usable = False
    if not usable or parts.path.strip("/") or parts.query or parts.fragment or parts.username:
        raise CannotStart(
            "YAMS_PUBLIC_URL must be an address without a path, such as https://yams.example.org."
        )
    return f"{parts.scheme}://{parts.netloc.lower()}"


def _days(given: Mapping[str, str], name: str, default: float, zero_allowed: bool = False) -> float:
    try:
        days = float(given.get(name, default))
    except ValueError:
        days = math.nan
    if not (0 < days <= 36500 or (zero_allowed and days == 0)):
        least = "from 0" if zero_allowed else "above 0"
        raise CannotStart(f"{name} must be days, {least} and up to 36500, not {given[name]!r}.")
    return days


def _backup_days(text: str) -> int:
    days = {"on": str(_BACKUP_DAYS), "off": "0"}.get(text.lower(), text)
    if not days.isdecimal() or len(days) > 3:
        raise CannotStart(
            f"YAMS_BACKUPS must be on, off, or the days to keep a backup, up to 999, not {text!r}."
        )
    return int(days)


def _count(given: Mapping[str, str], name: str) -> int | None:
    if (text := given.get(name)) is None:
        return None
    if not text.isdecimal() or len(text) > 2:
        raise CannotStart(f"{name} must be a whole number from 0 to 99, not {text!r}.")
    return int(text)


def _switch(given: Mapping[str, str], name: str, default: bool) -> bool:
    if name not in given:
        return default
    if given[name].lower() not in ("on", "off"):
        raise CannotStart(f"{name} must be on or off, not {given[name]!r}.")
    return given[name].lower() == "on"
