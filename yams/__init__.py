"""Yams, the score sheet for game night."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from flask import Flask

    from yams.config import Settings

__version__ = "3.0.0"


def create_app(settings: "Settings | None" = None) -> "Flask":
    """The application, with its database migrated. Settings default to the environment's."""
    # Imported late: gevent must patch the standard library before Flask and psycopg load.
    from yams.web.app import build_app

    return build_app(settings)
