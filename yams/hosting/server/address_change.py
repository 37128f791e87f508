"""The way back to the groups after the server's address has changed.

A browser sends its cookie only to the host that set it, whatever the port. Under a new host, every
phone is therefore a stranger, with no rights and no list of its groups.
"""

import shlex
import sys
from contextlib import suppress
from urllib.parse import urlsplit

from sqlalchemy.exc import DBAPIError

from yams.config import Settings, first_line
from yams.hosting import directory
from yams.hosting.server import terminal

HOW_TO_USE = (
    "Open it on the phone of the group's creator, who can then invite the others again.\n"
    "It works once, and whoever accepts it becomes the creator, so show it to nobody else."
)


def last_address(settings: Settings) -> str | None:
    with suppress(OSError, ValueError):
        stored = settings.address_file.read_text(encoding="utf-8").strip()
        return stored if urlsplit(stored).hostname else None
    return None


def offer_if_moved(settings: Settings, address: str) -> None:
    former = last_address(settings)
    if former and urlsplit(former).hostname != urlsplit(address).hostname:
        try:
            _offer(settings, former, address)
        except DBAPIError as error:
            # A server on a full or damaged disk still shows games. The next start tries again.
            print(f"The way back to the groups cannot be offered: {first_line(error)}.")
            return
    if former != address:
        with suppress(OSError):  # With PostgreSQL, a server needs no folder that it can write to.
            settings.address_file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            settings.address_file.write_text(f"{address}\n", encoding="utf-8")


def _groups_command(settings: Settings) -> str:
    """Names the program as it was started, since a clone does not put `yams` on the PATH."""
    program = [sys.argv[0]] if sys.argv[0].endswith("yams") else [sys.executable, "-m", "yams"]
    return shlex.join([*program, "groups", "--data", str(settings.sqlite_path.parent)])


def _offer(settings: Settings, former: str, address: str) -> None:
    if not (latest := next(directory.groups(), None)):
        return
    print(f"\nThe address was {former} last time. Here, phones will not find their groups.")
    # Anything but a terminal may be a log, which holds no name and no link.
    if sys.stdout.isatty():
        link = address + directory.make_private_link(latest)
        print(f"This private link brings back the latest one, {terminal.title_of(latest)}:")
        print(link)
        terminal.print_qr_code(link)
        print(HOW_TO_USE)
    print(f"To list the groups and bring any of them back, run: {_groups_command(settings)}\n")
