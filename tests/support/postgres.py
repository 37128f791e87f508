"""Scratch databases on the PostgreSQL server that YAMS_TEST_POSTGRES names."""

import os
import secrets
from contextlib import contextmanager
from urllib.parse import urlsplit

import psycopg
import pytest

from yams.models import db

SERVER = os.environ.get("YAMS_TEST_POSTGRES")


@contextmanager
def scratch_database():
    if not SERVER:
        pytest.skip("no PostgreSQL here")
    name = f"yams_test_{secrets.token_hex(6)}"
    with psycopg.connect(SERVER, autocommit=True) as admin:
        admin.execute(f"CREATE DATABASE {name}")
    try:
        yield urlsplit(SERVER)._replace(path=f"/{name}").geturl()
    finally:
        with psycopg.connect(SERVER, autocommit=True) as admin:
            admin.execute(f"DROP DATABASE {name} WITH (FORCE)")


def empty(url):
    with psycopg.connect(url, autocommit=True) as connection:
        tables = reversed(db.metadata.sorted_tables)
        connection.execute("; ".join(f'DELETE FROM "{table.name}"' for table in tables))
