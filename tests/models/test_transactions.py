"""An entry belongs to its transaction, in the database and in the cache of sheets."""

import pytest

from yams.games.engine import moves
from yams.games.engine.fields import Fields
from yams.models import Game, transaction
from yams.play import playing


@pytest.mark.both_databases
def test_an_entry_that_is_rolled_back_leaves_nothing(app, keeper):
    path = keeper.start("Grace")

    def write_then_fail(game):
        with transaction():
            fields = Fields.of(version=0, key="lost", seat=0, box="ones", choice=5)
            playing.play(Game.find(game.id, lock=True), moves.write, fields, game.pen_holder)
            raise InterruptedError

    with app.app_context():
        game = Game.find(path.removeprefix("/g/"))
        with pytest.raises(InterruptedError):
            write_then_fail(game)
        assert (game.version, game.length, game.load_sheet().entries) == (0, 0, ())
    assert keeper.write(path, key="lost", seat=0, box="ones", choice=2).totals == [2]
