import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.games.random_play import chances, seeded, some_move, some_table
from tests.games.table import in_english
from yams import names
from yams.games import SCORERS
from yams.games.engine.fields import whole_number
from yams.phrases import Refusal

JUNK = [
    *("", " ", "-", ".", "0", "1", "-1", "7", "1.5", "1e3", "nan", "inf", "²", "٣", "½", "1_0"),
    *("9" * 5000, "\x00", "%s", "%(name)s", "🎲", "alike-", "alike-11", "0.", "9.ones", "pass"),
]
# From code points, since st.text() first spends seconds on a table of all Unicode.
texts = st.lists(st.integers(0, 0x3200).map(chr), max_size=12).map("".join)
RARER_FIELDS = ["place", "side", "anyway", "shown_for", "first_roll_on", "round", "dice"]


@pytest.mark.parametrize("game", SCORERS)
@seeded(6)
@given(chance=chances, noise=st.lists(texts, max_size=5))
def test_a_spoiled_form_is_accepted_or_refused_in_words(game, chance, noise):
    table = some_table(chance, game)
    for _ in range(80):
        move, fields = some_move(chance, table)
        spoiled = chance.choice([*fields, chance.choice(RARER_FIELDS)])
        fields[spoiled] = chance.choices(JUNK + noise, k=chance.choice([0, 1, 1, 1, 2, 9]))
        assert answer(table.dialog, **fields)
        assert answer(table.do, move, **fields)
    assert [series[-1] for series in table.progress] == table.totals


def answer(action, *args, **fields):
    """What comes back: a result or a refusal's words. Any other exception fails the test."""
    try:
        return action(*args, **fields)
    except Refusal as refusal:
        return in_english(refusal.reason)


@pytest.mark.parametrize("typed", ["", "-", "1.5", "1e3", "1_0", "1 2", "²", "9" * 10])
def test_only_a_whole_number_is_a_number(typed):
    assert whole_number(typed) is None


@seeded(100)
@given(texts)
def test_tidying_any_name_twice_changes_nothing(typed):
    name = names.tidy(typed)
    assert names.tidy(name) == name
    assert names.identity(names.identity(name)) == names.identity(name)
