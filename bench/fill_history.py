"""Copies a database's only result into its group's past, until the group has COUNT results.

Usage: fill_history.py COUNT MEMBERS
"""

import random
import sys
from datetime import timedelta

from sqlalchemy import create_engine, select, text

from yams.config import DAY, Settings
from yams.models import db, tokens
from yams.models.database import url_of

AN_EVENING = 10  # results


def fill(count: int, members: int) -> None:
    everyone = [f"Member {number}" for number in range(1, members + 1)]
    engine = create_engine(url_of(Settings.from_environment()))
    groups, results = db.metadata.tables["groups"], db.metadata.tables["results"]
    with engine.begin() as connection:
        model = dict(connection.execute(select(results)).mappings().one())
        copies = []
        for number in range(count - 1):
            days = 1 + number // AN_EVENING
            names = random.sample(everyone, len(model["ranking"]))
            places = zip(names, model["ranking"], strict=True)
            changed = {
                "id": tokens.new(),
                "ranking": [[name, *place[1:]] for name, place in places],
                "day": model["day"] - timedelta(days=days),
                "started_at": model["started_at"] - days * DAY,
                "finished_at": model["finished_at"] - days * DAY,
            }
            copies.append(model | changed)
        connection.execute(results.insert(), copies)
        connection.execute(groups.update().values(revision=count))
    with engine.connect().execution_options(isolation_level="AUTOCOMMIT") as connection:
        sqlite = engine.dialect.name == "sqlite"
        connection.execute(text("PRAGMA wal_checkpoint(TRUNCATE)" if sqlite else "VACUUM ANALYZE"))


if __name__ == "__main__":
    fill(int(sys.argv[1]), int(sys.argv[2]))
