"""Runs one statement on a PostgreSQL server: URL STATEMENT."""

import sys

import psycopg

with psycopg.connect(sys.argv[1], autocommit=True) as connection:
    connection.execute(sys.argv[2].encode())
