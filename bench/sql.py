"""Runs one statement, and prints its first value: POSTGRES_URL or SQLITE_FILE, then STATEMENT."""

import sqlite3
import sys

database, statement = sys.argv[1:]
if "://" in database:
    import psycopg

    with psycopg.connect(database, autocommit=True) as connection:
        cursor = connection.execute(statement.encode())
        row = cursor.fetchone() if cursor.description else None
else:
    row = sqlite3.connect(database, isolation_level=None, timeout=30).execute(statement).fetchone()
print(row[0] if row else "")
