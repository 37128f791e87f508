"""Ratings on a player's page and after a game."""

import pytest

from tests.groups.test_member_page import page
from tests.groups.test_notebook import add
from tests.support.games import group_of, play_short
from tests.support.groups import evening, id_in, result_of
from tests.support.reading import attributes, texts


@pytest.fixture
def group(keeper):
    return keeper.post("/groups").location


def moves(phone, game):
    return texts(phone.get(f"{game}/aftermath"), ".ratings-moved li")


def test_each_game_has_a_folded_row_and_only_contests_have_a_rating(keeper, guest, group):
    for _ in range(5):
        add(keeper, group)
    add(keeper, group, game="skyjo")
    add(keeper, group, game="darts", name=["Bob"], total=[0])
    add(keeper, group, game="points", title="Pandemic", together=1, winner=[0, 1])
    reply = page(guest, group, "Bob")
    assert texts(reply, "#ratings summary") == [
        "Yams 5 wins · 5 games 62",
        "Darts Played alone: 1",
        "Pandemic Won together: 1 of 1",
        "Skyjo 0 wins · 1 game about 48",
    ]
    assert len(reply.soup.select("details:not([open]) .chapter")) == 4
    assert texts(reply, "main h2") == ["Rating", "Form", "Head to head"]


def test_a_rating_is_of_the_selected_period(keeper, group):
    add(keeper, group, total=[2, 1])
    add(keeper, group, date="2022-01-01")
    reply = page(keeper, group, "Bob", first_evening="2022-01-01", game="yams")
    assert texts(reply, ".rating b") == ["53"]
    assert texts(page(keeper, group, "Bob"), ".rating b") != ["53"]


def test_rarely_played_games_and_rivals_are_one_tap_further(keeper, group):
    for n in range(8):
        add(keeper, group, game="points", title=f"Game {n}", name=["Ann", f"Rival {n}"])
    reply = page(keeper, group, "Ann")
    assert len(texts(reply, ".rating")) == len(texts(reply, ".duels tbody tr")) == 8
    last = keeper.get(attributes(reply, "a.game-row", "href")[-1])
    assert texts(last, "main h2")[-1] == "Game 7"
    assert "Average score 180 1 game" in texts(last, ".chapter .tiles div")


def test_a_finished_game_shows_what_it_moved_in_words_too(keeper, guest, group):
    add(keeper, group)
    game = play_short(keeper, {"ann": 9, "Bob": 1}, group=id_in(group))
    shown = ["Bob about 53 ▲3", "Ann about 48 ▼2"]
    assert moves(guest, game) == shown
    assert attributes(
        guest.get(f"{game}/aftermath"), ".ratings-moved [role=img]", "aria-label"
    ) == [
        "up 3",
        "down 2",
    ]
    play_short(keeper, {"Ann": 1, "Bob": 9}, group=id_in(group))
    assert moves(guest, game) == shown
    for elsewhere in (f"{game}/board", result_of(keeper, game)):
        assert not guest.get(elsewhere).soup.select(".rating")


@pytest.mark.both_databases
def test_a_groups_first_game_shows_no_rating_even_later(keeper, clock):
    first = play_short(keeper, {"Ann": 1, "Bob": 5})
    assert moves(keeper, first) == []
    clock.move(seconds=60)
    second = play_short(keeper, {"Ann": 1, "Bob": 5}, group=id_in(group_of(keeper, first)))
    assert (len(moves(keeper, first)), len(moves(keeper, second))) == (0, 2)


def test_a_game_alone_or_not_counted_shows_no_rating(keeper):
    group, _, misplayed = evening(keeper, {"Ann": 1, "Bob": 5}, {"Ann": 1, "Bob": 5})
    keeper.post(f"{group}/results/choose", result=id_in(result_of(keeper, misplayed)), counted=0)
    alone = keeper.start("Ann", game="points", rounds=1, group=id_in(group))
    assert keeper.write(alone, score=7).over
    assert moves(keeper, misplayed) == moves(keeper, alone) == []
