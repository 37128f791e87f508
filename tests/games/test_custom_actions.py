"""The lines that one game brings to a log belong to that game alone."""

import pytest

from yams.games import SCORERS
from yams.games.dice.throws import Roll
from yams.games.engine import actions
from yams.games.engine.fields import Fields
from yams.games.engine.sheet import Sheet
from yams.imports.archive import logs


def blank(kind):
    scorer = SCORERS[kind]
    return Sheet.blank(scorer, scorer.read_rules(Fields.of()), ["Ann", "Bob", "Cy", "Di"])


def test_an_archive_holds_a_roll_in_a_game_of_dice_only():
    log = [Roll(0, 0, "", (), "55521")]
    assert logs.replayed(blank("yams"), log).custom_state[0].dice == "55521"
    for kind in SCORERS.keys() - {"yams"}:
        with pytest.raises(ValueError, match=r"^$"):
            logs.replayed(blank(kind), log)


@pytest.mark.parametrize("name", ["write", "roll"])
def test_a_game_cannot_take_the_name_of_another_action(name):
    with pytest.raises(TypeError, match="already named"):

        class Twin(actions.CustomAction, frozen=True):
            action = name
