import pytest
from sqlalchemy import delete, func, select, text

from yams.models import Result, db


@pytest.mark.parametrize(
    "statement",
    [delete(Result).returning(Result.id), select(func.unixepoch()), text("SELECT '{}' ->> 'a'")],
)
def test_what_sqlite_3_34_lacks_fails_any_test(app, statement):
    with app.app_context(), pytest.raises(AssertionError, match="may lack"):
        db.session.execute(statement)


def test_a_commit_reaches_the_disk_on_macos_too(app):
    with app.app_context():
        values = [db.session.scalar(text(f"PRAGMA {on}")) for on in ("synchronous", "fullfsync")]
    assert values == [2, 1]
