"""The heads of a sheet's columns: colours and the crown. And the blank lines under its rounds."""

import pytest

from tests.support.reading import attributes, texts


def crowned(phone, game):
    return texts(phone.get(f"{game}/board"), "#sheet .player:has(.crown) bdi")


def to_come(phone, game):
    (numbers,) = attributes(phone.get(f"{game}/board"), ".to-come th", "data-lines")
    return [int(number) for number in numbers.split()]


@pytest.mark.parametrize("rules", [{}, {"preset": "triple"}, {"game": "points"}])
def test_a_colour_stays_with_its_player_when_the_order_changes(keeper, rules):
    game = keeper.start("Ann", "Bob", "Cy", **rules)

    def colours():
        heads = keeper.get(f"{game}/board").soup.select("#sheet .player")
        return {head.bdi.text: head["class"][1] for head in heads}

    before = colours()
    keeper.do(game, "order", seat=[2, 0, 1])
    assert list(colours()) == ["Cy", "Ann", "Bob"]
    assert colours() == before
    assert len(set(before.values())) == 3


def test_leaders_are_crowned_unless_all_are_level(keeper):
    game = keeper.start("Ann", "Bob", "Cy", game="points")
    assert crowned(keeper, game) == []
    keeper.write(game, score=[5, 5, 1])
    assert crowned(keeper, game) == ["Ann", "Bob"]
    keeper.write(game, score=[0, 0, 4])
    assert crowned(keeper, game) == []


def test_a_player_who_leaves_does_not_crown_those_who_are_level(keeper):
    game = keeper.start("Ann", "Bob", "Cy", game="points")
    keeper.write(game, score=[5, 5, 1])
    keeper.do(game, "players/2/leave")
    assert crowned(keeper, game) == []


def test_the_lowest_is_crowned_where_the_lowest_wins(keeper):
    game = keeper.start("Ann", "Bob", game="skyjo")
    keeper.write(game, score=[20, 4], finisher=1)
    assert crowned(keeper, game) == ["Bob"]


def test_a_tab_is_crowned(keeper):
    game = keeper.start("Ann", "Bob", preset="triple")
    keeper.write(game, seat=0, box="ones", column=0, choice=2)
    assert crowned(keeper, game) == ["Ann"]


def test_hidden_totals_give_nothing_away(keeper):
    game = keeper.start("Ann", "Bob", game="points", category=["Birds", "Eggs"], hide_totals=1)
    before = attributes(keeper.get(f"{game}/board"), "#sheet", "class")
    keeper.write(game, round=1, score=[1, 9000])
    assert crowned(keeper, game) == []
    assert attributes(keeper.get(f"{game}/board"), "#sheet", "class") == before
    keeper.write(game, round=2, score=[1, 1])
    assert crowned(keeper, game) == ["Bob"]


def test_the_rounds_to_come_end_with_the_game(keeper):
    game = keeper.start(*"ABCDEF", game="wizard")
    assert to_come(keeper, game) == list(range(1, 11))
    keeper.write(game, bid=[0] * 6)
    assert to_come(keeper, game) == list(range(2, 11))
    keeper.write(game, tricks=[1, 0, 0, 0, 0, 0])
    assert to_come(keeper, game) == list(range(2, 11))


def test_the_rounds_to_come_follow_the_row_that_a_writer_is_offered(keeper, guest):
    game = keeper.start("Ann", "Bob", game="points", preset="scrabble")
    assert (to_come(keeper, game)[0], to_come(guest, game)[0]) == (2, 1)
