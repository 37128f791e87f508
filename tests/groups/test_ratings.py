"""Ratings, against openskill called directly."""

import random

import pytest
from openskill.models import PlackettLuce

from tests.groups.test_notebook import add
from tests.support.groups import id_in
from yams.groups.standings import ratings_moved_by, ratings_of
from yams.models import Group, Result, db
from yams.web.rendering import language

NAMES = ["ann", "bob", "cy", "di", "ed", "flo"]


@pytest.fixture
def group(keeper):
    return keeper.post("/groups").location


def rated(app, group, game="yams"):
    with app.app_context():
        return ratings_of(Group.find(id_in(group))).at(game)


def test_teams_and_ties_are_rated_in_the_order_of_their_dates(app, keeper, group):
    luck, model = random.Random(1), PlackettLuce()
    expected, forms = {name: model.rating() for name in NAMES}, []
    for day in range(1, 21):
        people, count = luck.sample(NAMES, luck.randint(3, 6)), luck.randint(2, 3)
        sides = [people[side::count] for side in range(count)]
        totals = [luck.randrange(3) for _ in sides]
        after = model.rate([[expected[n] for n in side] for side in sides], scores=totals)
        for side, team in zip(sides, after, strict=True):
            expected |= dict(zip(side, team, strict=True))
        team = [n % count for n in range(len(people))]
        seats = {"name": people, "team": team, "total": [totals[n] for n in team]}
        forms.append(seats | {"date": f"2026-03-{day:02}"})
    for fields in reversed(forms):
        add(keeper, group, game="points", title="Go", **fields)
    with app.app_context():
        key = db.session.query(Result).first().game_key
    ordinals = {name: rating.ordinal for name, rating in rated(app, group, key).items()}
    assert ordinals == pytest.approx({name: each.ordinal() for name, each in expected.items()})


def test_only_a_contest_with_a_winner_moves_the_rating_of_its_own_game(app, keeper, group):
    add(keeper, group)
    before = rated(app, group)
    add(keeper, group, name=["Ann"], total=[300])
    add(keeper, group, together=1, winner=[0, 1])
    add(keeper, group, no_winner=1)
    add(keeper, group, game="skyjo")
    assert rated(app, group) == before
    assert {name: rating.shown for name, rating in before.items()} == {"bob": 53, "ann": 48}


def test_a_result_keeps_what_it_moved_after_later_games(app, keeper, group):
    first = id_in(add(keeper, group))
    for _ in range(4):
        assert rated(app, group)["ann"].is_provisional
        add(keeper, group, total=[2, 1])
    assert not rated(app, group)["ann"].is_provisional
    with app.app_context():
        moves = ratings_moved_by(Group.find(id_in(group)), Result.lookup(first))
    assert {name: move.change for name, move in moves.items()} == {"bob": 3, "ann": -2}


def test_halves_round_up(app):
    with app.test_request_context():
        assert [language.percent(wins / 8) for wins in (1, 5)] == ["13%", "63%"]
        assert language.percent(29 / 200) == "15%"
        assert [language.decimal(value) for value in (0.25, 200.45, -0.01)] == ["0.3", "200.5", "0"]
