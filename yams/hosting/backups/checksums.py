"""A backup's checksum, which finds the changed digit that no check of its structure can.

It is kept in two fields that SQLite's header leaves to applications, so a backup stays one ordinary
SQLite file. `user_version` holds the CRC-32 of the file. `application_id` holds that of the start
of the header, which SQLite changes at each write. So a file that was edited with SQLite has no
checksum, and is not taken for a damaged one.
"""

import zlib
from pathlib import Path
from typing import BinaryIO

from yams.models.storage import files

_USER_VERSION = slice(60, 64)
_APPLICATION_ID = slice(68, 72)
_HEADER = 100


def add(path: Path) -> None:
    with path.open("r+b") as file:
        header = bytearray(file.read(_HEADER))
        header[_APPLICATION_ID] = _mark(header)
        header[_USER_VERSION] = _checksum(file)
        file.seek(0)
        file.write(header)
        file.flush()
        files.sync(file.fileno())


def verify(path: Path) -> None:
    with path.open("rb") as file:
        header = bytearray(file.read(_HEADER))
        if header[_APPLICATION_ID] == _mark(header) and header[_USER_VERSION] != _checksum(file):
            raise files.Damaged("it is cut short or altered, and fails its checksum")


def remove(path: Path) -> None:
    with files.engine_of(path).connect() as connection:
        for field in ("user_version", "application_id"):
            connection.exec_driver_sql(f"PRAGMA {field}=0")


def _mark(header: bytearray) -> bytes:
    return zlib.crc32(b"Yams" + header[: _USER_VERSION.start]).to_bytes(4)


def _checksum(file: BinaryIO) -> bytes:
    """Of all that follows the header."""
    total = 0
    while block := file.read(1024 * 1024):
        total = zlib.crc32(block, total)
    return total.to_bytes(4)
