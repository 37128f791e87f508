"""What a player's choices cost, as stored with a result and shown on their page."""

from sqlalchemy import select

from tests.support.games import group_of
from tests.support.reading import attributes, texts
from tests.support.reviews import chance_for_fives, stored, story_of
from tests.support.server import wait_until
from tests.support.solved import solved, stock
from yams.coach import review
from yams.groups.statistics import choices
from yams.models import Game, Group, Result, db
from yams.rules import Rules


def test_choices_follow_corrections_and_outlive_the_sheet(app, keeper, solved_table, story_jobs):
    game = chance_for_fives(keeper)
    page = f"{group_of(keeper, game)}/member?name=Grace"
    wait_until(lambda: stored(app))
    assert texts(keeper.get(page), "#choices b") == ["0%", "11.8"]
    keeper.write(game, seat=0, box="chance", dice="66554", replace=1)
    wait_until(lambda: stored(app))
    assert story_of(keeper, game)[1][0]["choices"] == 0
    assert keeper.post(f"{game}/delete").status == 303
    assert texts(keeper.get(page), "#choices b") == ["100%", "0"]


def test_no_table_is_solved_for_a_players_page(app, keeper, tmp_path):
    game = chance_for_fives(keeper)
    page = f"{group_of(keeper, game)}/member?name=Grace"
    assert not texts(keeper.get(page), "#choices")
    assert not app.config["YAMS"].coach_folder.exists()
    stock(tmp_path, Rules())
    with app.app_context():
        revision = db.session.scalar(select(Group.revision))
    assert texts(keeper.get(page), "#choices b") == ["0%", "11.8"]
    with app.app_context():
        assert db.session.scalar(select(Group.revision)) == revision


def test_the_review_of_an_older_sheet_is_not_stored(app, keeper):
    game = chance_for_fives(keeper)
    with app.app_context():
        found = db.session.scalar(select(Game))
        game_id, sheet = found.id, found.load_sheet()
    keeper.write(game, seat=0, box="chance", dice="66554", replace=1)
    with app.app_context():
        choices.store(game_id, sheet, [review.review(solved(Rules()), sheet, 0)])
    assert stored(app) == {}


def fives_then_chance(keeper, first_box="fives"):
    """The second turn's dice would be better in Fives, if that box were still open."""
    game = keeper.start("Grace", "Liam")
    for seat, box, dice in (
        (0, first_box, "55512"),
        (1, "ones", "11123"),
        (0, "chance", "55556"),
        (1, "twos", "22213"),
    ):
        keeper.write(game, seat=seat, box=box, dice=dice)
    keeper.do(game, "end")
    return game


def all_that_is_told(app, keeper, game):
    page, parts = story_of(keeper, game)
    with app.app_context():
        result_id = Game.find(game.removeprefix("/g/")).result_id
        choices = db.session.get(Result, result_id).choices
    assert choices
    return page.soup.main.text, attributes(page, "polyline", "points"), parts, choices


def test_a_box_that_is_erased_and_written_again_keeps_its_turn(
    app, keeper, solved_table, story_jobs
):
    game = fives_then_chance(keeper)
    told = all_that_is_told(app, keeper, game)
    keeper.do(game, "entries/erase", seat=0, box="fives")
    keeper.write(game, seat=0, box="fives", dice="55512", anyway=1)
    assert all_that_is_told(app, keeper, game) == told


def test_a_moved_entry_is_judged_at_its_own_turn(app, keeper, solved_table, story_jobs):
    slipped = fives_then_chance(keeper, first_box="sixes")
    told = all_that_is_told(app, keeper, slipped)
    keeper.write(slipped, seat=0, box="fives", dice="55512", moved_from="0.sixes", replace=1)
    right = all_that_is_told(app, keeper, fives_then_chance(keeper))
    assert all_that_is_told(app, keeper, slipped) == right != told
