"""A result that the group's creator marks as not counted."""

import csv

import pytest

from tests.support.games import standings
from tests.support.groups import evening, id_in, result_of
from tests.support.reading import form_with, texts


@pytest.mark.both_databases
def test_a_misplayed_game_stays_in_the_history_and_out_of_every_figure(keeper, guest):
    group, _, misplayed = evening(keeper, {"Ann": 0, "Bob": 9}, {"Ann": 77, "Bob": 0})
    result = result_of(keeper, misplayed)
    page = f"{group}/results/{id_in(result)}"
    assert standings(guest, group) == {"Ann": (1, 2), "Bob": (1, 2)}
    action, fields = form_with(keeper.get(page), "[name=counted]")
    assert guest.join(keeper, group).post(action, **fields | {"counted": 0}).status == 403

    for _ in range(2):
        assert keeper.post(action, **fields | {"counted": 0}).status == 303

    assert standings(guest, group) == {"Ann": (1, 1), "Bob": (0, 1)}
    assert texts(guest.get(f"{group}/results"), ".uncounted") == ["Not counted"]
    assert "Not counted" in guest.get(result).text
    assert "not counted" in guest.get(f"{misplayed}/aftermath").text
    rows = csv.DictReader(guest.get(f"{group}/history.csv").text.splitlines())
    assert [row["Total"] for row in rows if row["Counted"] == "0"] == ["0", "77"]

    keeper.do(misplayed, "undo")
    keeper.write(misplayed, score=[66, 0], finisher=1)
    assert standings(guest, group) == {"Ann": (1, 1), "Bob": (0, 1)}

    assert texts(keeper.get(page), "[name=counted][value='1']") == ["Count this result"]
    keeper.post(action, **fields | {"counted": 1})
    assert standings(guest, group) == {"Ann": (1, 2), "Bob": (1, 2)}
