"""Teams that are drawn to be even, by the group's ratings."""

import random
from itertools import permutations

import pytest

from tests.groups.test_notebook import add
from tests.play.test_teams import pairs
from tests.support.games import group_of
from tests.support.groups import id_in
from tests.support.phone import Phone
from yams.games.engine import even_teams, teams
from yams.groups import standings
from yams.models.database import is_writing

FOUR = ["Ann", "Bob", "Cy", "Di"]  # the strongest first
GO = {"game": "points", "title": "Go", "rounds": 1}
LOPSIDED = GO | {"team": [1, 1, 2, 2]}
EVEN = {frozenset({"Ann", "Di"}), frozenset({"Bob", "Cy"})}


@pytest.fixture
def group(keeper):
    group = keeper.post("/groups").location
    for _ in range(3):
        add(keeper, group, game="points", title="Go", name=FOUR, total=[4, 3, 2, 1])
    return group


@pytest.fixture
def over(keeper, group):
    game = keeper.start(*FOUR, **LOPSIDED, group=id_in(group))
    assert keeper.write(game, score=[2, 1]).over
    return game


def gap(seats, skills):
    strengths = [sum(skills[name] for name in team) for team in seats]
    return max(strengths) - min(strengths)


@pytest.mark.parametrize("sizes", [(2, 2), (3, 2), (3, 3), (2, 2, 2), (1, 4, 2)])
def test_no_split_is_much_more_even(sizes):
    luck, ends = random.Random(1), [sum(sizes[:n]) for n in range(len(sizes) + 1)]
    for _ in range(5):
        skills = {f"P{n}": luck.gauss(25, 5) for n in range(sum(sizes))}
        best = min(
            gap([order[ends[n] : ends[n + 1]] for n in range(len(sizes))], skills)
            for order in permutations(skills)
        )
        seats, _ = even_teams.draw(sizes, skills)
        assert sorted(map(len, seats)) == sorted(sizes)
        assert gap(seats, skills) <= best + 0.1


@pytest.mark.parametrize("sizes", [[4] * 5, [2] * 10, [4] * 20])
def test_a_crowd_is_split_evenly_and_two_draws_accept_each_other(sizes):
    skills = {f"P{n}": 15.0 + n % (sum(sizes) // 2) for n in range(sum(sizes))}
    (seats, _), (_, evenness) = (even_teams.draw(sizes, skills) for _ in range(2))
    assert sorted(teams.everyone(seats)) == sorted(skills)
    assert gap(seats, skills) <= 2
    assert evenness.holds_for(seats)


def test_equals_are_split_in_every_way():
    drawn = (even_teams.draw((2, 2), dict.fromkeys(FOUR, 25.0))[0] for _ in range(60))
    assert len(set(map(teams.pairing, drawn))) == 3


def test_a_form_sent_twice_starts_one_even_game(keeper, group, monkeypatch):
    read, writing = standings.outcomes_of, []
    monkeypatch.setattr(
        standings, "outcomes_of", lambda *asked: writing.append(is_writing()) or read(*asked)
    )
    form = LOPSIDED | {"group": id_in(group), "draw_teams": "balanced", "key": "once"}
    [game] = {keeper.start(*FOUR, **form) for _ in range(5)}
    assert pairs(keeper, game) == EVEN
    assert writing == [False]


def test_a_newcomer_is_of_middling_skill(keeper, group):
    form = GO | {"team": [1, 1, 2, 2], "group": id_in(group), "draw_teams": "balanced"}
    game = keeper.start("Ann", "Ed", "Flo", "Di", **form)
    assert frozenset({"Ed", "Flo"}) in pairs(keeper, game)


def test_a_guest_balances_the_next_game_only_during_its_evening(app, clock, keeper, guest, over):
    form = LOPSIDED | {"name": FOUR, "draw_teams": "balanced"}
    assert guest.post("/games", **form, group=id_in(group_of(guest, over))).status == 403
    game = guest.post(f"{over}/next", draw_teams="balanced").location
    assert pairs(keeper, game) == EVEN
    assert keeper.post(f"{over}/next", draw_teams="balanced").location == game
    clock.move(days=1)
    assert Phone(app).post(f"{over}/next", **form).status == 403


def test_uneven_teams_that_someone_else_started_are_not_what_was_asked(keeper, over):
    assert keeper.post(f"{over}/next", name=FOUR, **LOPSIDED, shuffle=1).status == 303
    assert keeper.post(f"{over}/next", draw_teams="balanced").status == 409


def test_it_is_offered_only_for_a_game_that_the_group_has_ratings_for(keeper, guest, group):
    def offered(query):
        return bool(keeper.get(f"{group}/new?{query}").soup.select("#balanced:not([disabled])"))

    assert offered("game=points&title=Go")
    assert not offered("game=points&title=Chess")
    assert not offered("game=belote")
    assert not keeper.get("/").soup.select("#balanced")
    for phone, told in ((keeper, True), (guest, False)):
        rules = phone.post("/games/rules", **GO, regulars=id_in(group))
        assert bool(rules.soup.select("[data-can-balance]")) == told
