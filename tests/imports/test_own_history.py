"""A group's history.csv, imported into another group."""

import pytest
from msgspec import json

from tests.support.games import group_of, play_reference, play_short
from tests.support.groups import id_in, result_of
from tests.support.importing import store
from tests.support.reading import texts
from yams.games import SCORERS, rules_named
from yams.groups import written_rules
from yams.imports.views import previews

LONG_TITLE = 'points {"title":"' + "x" * 500 + '"}'


@pytest.fixture(autouse=True)
def read_here(monkeypatch):
    monkeypatch.setattr(previews, "read_apart", lambda function, *given, **_: function(*given))


def played_in_every_way(keeper):
    group = group_of(keeper, play_reference(keeper))
    here = {"group": id_in(group)}
    play_short(keeper, {"Zoé": 0, "Bob": 9}, **here)

    left = keeper.start("Zoé", "Bob", "Cy", game="skyjo", **here)
    keeper.write(left, score=[5, 20, 1], finisher=2)
    keeper.do(left, "players/2/leave")
    keeper.write(left, score=[5, 90], finisher=0)

    ended = keeper.start("Zoé", "Bob", game="skyjo", **here)
    keeper.write(ended, score=[-2, 3], finisher=0)
    keeper.do(ended, "end")

    golf = keeper.start(
        "Zoé", "Bob", game="points", title="Garden", lowest_wins=1, rounds=1, **here
    )
    keeper.write(golf, score=[31, 40])

    misplayed = result_of(keeper, play_short(keeper, {"Zoé": 77, "Bob": -9}, **here))
    keeper.post(f"{group}/results/choose", result=id_in(misplayed), counted=0)

    typed = [
        {"game": "belote", "name": ["Zoé & Bob", "Cy & Di"], "total": [1010, 640], "note": "Capot"},
        {"title": "Hanabi", "name": ["Zoé", "Bob"], "together": 1, "winner": [0, 1]},
        {"title": "Hanabi", "name": ["Zoé", "Bob"], "together": 1, "no_winner": 1},
    ]
    for key, fields in enumerate(typed):
        sent = {"key": f"key{key}", "game": "points", "date": "2026-03-07"} | fields
        assert keeper.post(f"{group}/results", **sent).status == 303
    return group


def figures(phone, group):
    pages = [
        phone.get(f"{group}?game={game}") for game in ("", "yams", "skyjo", "Garden", "belote")
    ]
    return [texts(page, "tr[data-name], .records div") for page in pages]


@pytest.mark.parametrize("language", ["en", "fr"])
def test_it_comes_back_with_the_same_bests_averages_and_records(keeper, language):
    group, asked = played_in_every_way(keeper), {"Accept-Language": language}
    exported = keeper.get(f"{group}/history.csv", asked)
    other = keeper.post("/groups").location

    store(keeper, other, exported.body)

    assert all(figures(keeper, group))
    assert figures(keeper, other) == figures(keeper, group)
    assert keeper.get(f"{other}/history.csv", asked).text == exported.text


@pytest.mark.parametrize("game", [*SCORERS, "Catan", "Uno", "A game of ours"])
def test_rules_come_back_from_their_cell(game):
    kind, rules = json.decode(json.encode(rules_named(game)))
    played = written_rules.read(written_rules.write(kind, rules))
    assert (played.kind, played.rules) == (kind, rules)


@pytest.mark.parametrize(
    "cell",
    ["", "chess", "skyjo {", "skyjo [1]", 'skyjo {"limit":"a"}', 'skyjo {"other":1}', LONG_TITLE],
)
def test_a_cell_that_was_altered_gives_no_rules(cell):
    assert written_rules.read(cell) is None
