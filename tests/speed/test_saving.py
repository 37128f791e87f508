"""An entry is saved past the session's flush, and must still belong to its transaction."""

import re

import pytest
from sqlalchemy import event

from yams.games import moves
from yams.games.fields import Fields
from yams.store import Game, db, transaction


def test_an_entry_that_is_rolled_back_leaves_nothing(app, keeper):
    path = keeper.start("Grace")

    def write_then_fail(game):
        with transaction():
            fields = Fields.of(version=0, key="lost", seat=0, box="ones", choice=5)
            Game.find(game.id, lock=True).play(moves.write, fields, game.pen)
            raise InterruptedError

    with app.app_context():
        game = Game.find(path.removeprefix("/g/"))
        with pytest.raises(InterruptedError):
            write_then_fail(game)
        assert (game.version, game.length, game.sheet.entries) == (0, 0, ())
    assert keeper.write(path, key="lost", seat=0, box="ones", choice=2).totals == [2]


def test_an_entry_reads_one_row_and_writes_two(app, keeper):
    game = keeper.start("Grace")
    keeper.write(game, seat=0, box="ones", choice=3)
    statements = []
    with app.app_context():
        event.listen(db.engine, "after_cursor_execute", lambda *call: statements.append(call[2]))
    keeper.write(game, version=1, seat=0, box="twos", choice=3)
    verbs = [sql.split()[0] for sql in statements if re.search(r"\b(games|log_lines)\b", sql)]
    assert verbs == ["SELECT", "UPDATE", "INSERT"]
