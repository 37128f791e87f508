"""The story of a game, and the choices on a player's page."""

import random
import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from decimal import Decimal

import pytest
from sqlalchemy import select

from tests.support.games import REFERENCE_ENTRIES, group_of, on_screen, play, play_short
from tests.support.reading import attributes, links, texts
from tests.support.server import wait_until
from tests.support.shelf import solved, stock
from yams.coach import review, story
from yams.games.dice import Dice
from yams.games.dice.rolling import mark_of
from yams.games.sheet import Change, Sheet
from yams.pool import Stopped
from yams.rules import Column, Rules
from yams.store import Game, Group, Result, db
from yams.store.statistics import choices
from yams.web.views import reviews, rolls

PARTS = ("par", "luck", "choices", "rest")
sqlite_only = pytest.mark.sqlite_only


@pytest.fixture
def table(tmp_path):
    return stock(tmp_path, Rules())


@pytest.fixture
def jobs(app, monkeypatch):
    """Stories are told in this process, which is quicker, and are listed here."""
    listed = []

    def run(function, *arguments):
        listed.append(function)
        return function(*arguments)

    monkeypatch.setattr(app.extensions["yams.stories"].pool, "run", run)
    return listed


@pytest.fixture
def faces(monkeypatch):
    drawn = []
    monkeypatch.setattr(rolls, "draw", lambda: drawn.pop(0))
    return drawn


def story_of(phone, game):
    """The page, and each seat's parts. They must add up, in the markup and as printed."""
    wait_until(lambda: phone.get(f"{game}/review").status != 202, timeout=120)
    page, totals, parts = phone.get(f"{game}/review"), phone.board(game).totals, {}
    assert page.status == 200
    for card in page.soup.select("[data-seat]"):
        seat = int(card["data-seat"])
        parts[seat] = {name: Decimal(card[f"data-{name}"]) for name in PARTS}
        assert sum(parts[seat].values()) == totals[seat]
        printed = [Decimal(dd.text.replace("−", "-")) for dd in card.select(".split dd")]
        assert sum(printed) == totals[seat]
    return page, parts


def stored(app):
    with app.app_context():
        return db.session.scalar(select(Result.choices))


def chance_for_fives(phone):
    game = phone.start("Grace")
    phone.write(game, seat=0, box="chance", dice="55521")
    phone.do(game, "end")
    return game


def sheet_of(rules, names, *changes):
    blank = Sheet.blank(Dice(), Dice().read_rules(Dice().rule_fields(Rules())), names)
    return replace(blank, rules=rules).replay(changes)


def written(seat, box, **said):
    entry = {"seat": seat, "column": 0, "box": box} | said
    return Change("write", {"slot": f"{seat}.0.{box}", "entry": entry})


@sqlite_only
def test_box_entries_give_the_swings_and_claim_no_luck(keeper, guest, table):
    game = keeper.start("<b>Grace", "Liam")
    play(keeper, game, REFERENCE_ENTRIES)
    assert f"{game}/review" in links(guest.get(game))
    page, parts = story_of(guest, game)
    assert parts[0] == {"par": Decimal("237.03"), "luck": 0, "choices": 0, "rest": Decimal("12.97")}
    assert texts(page, ".split dt") == ["Par", "The rest"] * 2
    assert [len(line.split()) for line in attributes(page, "polyline", "points")] == [27, 27]
    assert "<b>Grace" in texts(page, ".deciding")[0]
    assert not page.soup.select(".judged")
    assert stored(keeper.target) is None


@sqlite_only
def test_tapped_dice_show_the_choice_of_box(keeper, table, jobs):
    page, parts = story_of(keeper, chance_for_fives(keeper))
    assert (parts[0]["luck"], parts[0]["choices"]) == (0, Decimal("-11.76"))
    [told] = texts(page, ".judged")
    assert "Chosen Chance · 18 Better Fives · 15" in told
    assert "12 boxes left empty" in page.text
    assert not page.soup.select("svg")


@sqlite_only
def test_cleared_dice_and_typed_points_are_not_judged(keeper, table, jobs, faces):
    game = keeper.start("Grace")
    faces += ["66666"]
    keeper.do(game, "roll", seat=0)
    keeper.do(game, "roll/clear", seat=0)
    keeper.write(game, seat=0, box="ones", points=700)
    keeper.do(game, "end")
    _, parts = story_of(keeper, game)
    assert (parts[0]["luck"], parts[0]["choices"]) == (0, 0)


@sqlite_only
def test_dice_on_the_screen_leave_no_rest(keeper, table, jobs, faces):
    game, dice = keeper.start("Grace"), random.Random(1)
    for box in Rules().boxes:
        keep = ""
        for _ in range(dice.randint(1, 3)):
            faces.append("".join(dice.choices("123456", k=5)))
            keeper.do(game, "roll", seat=0, keep=keep)
            keep = on_screen(keeper, game)[0][: dice.randint(0, 4)]
        keeper.write(game, seat=0, box=box)
    page, parts = story_of(keeper, game)
    assert parts[0]["rest"] == 0
    assert parts[0]["choices"] < 0
    assert texts(page, ".split dt") == ["Par", "Luck", "Choices"]


def test_a_keep_is_judged_before_its_roll(table):
    def roll(dice, *held):
        return Change("roll", {"seat": 0, "turn": 0, "dice": dice, "held": held})

    box = written(0, "five_kind", dice="66666", turn=0, rolls=2)
    sheet = sheet_of(Rules(), ["Grace"], roll("22666"), roll("66666", 2, 3, 4), box)
    own = review.review(table, sheet, 0)
    assert (own.cost, own.costliest, own.right_choices) == (0, None, 2)
    assert own.choices[0].made.expected == pytest.approx(245.71, abs=0.01)
    assert own.luck == pytest.approx(table.expected(sheet.score.columns[0][0]) - own.par)


@pytest.mark.parametrize("order", ["free", "down", "first"])
def test_any_rolled_game_under_house_rules_leaves_no_rest(order):
    boxes, dice = ("sixes", "full_house", "five_kind", "chance"), random.Random(order)
    rules = Rules(
        boxes=boxes, bonus_at=12, first_roll=7, extra_five=50, columns=(Column(order, 3),)
    )
    table = solved(rules)
    for _ in range(30):
        sheet = sheet_of(rules, ["Grace"])
        for box in boxes:
            sheet = _roll_into(sheet, box, dice)
        own = review.review(table, sheet, 0)
        assert not own.has_rest
        assert own.split(2).rest == 0
        assert round(sum(own.split(1)), 6) == own.total


def _roll_into(sheet, box, dice):
    number, lying = sheet.length, ""
    for _ in range(dice.randint(1, 3)):
        held = range(dice.randint(0, 4) if lying else 0)
        lying = lying[: len(held)] + "".join(dice.choices("566", k=5 - len(held)))
        throw = {"seat": 0, "turn": number, "dice": lying, "held": held}
        sheet = sheet.after(Change("roll", throw))
    return sheet.after(written(**mark_of(sheet, sheet.rolled[number], 0, box)._asdict()))


SMALL = Rules(boxes=("five_kind", "chance"), bonus=0)
OPENING = [written(0, "chance", choice=20), written(1, "chance", choice=22)]
MISS, YACHT = written(0, "five_kind", choice=0), written(0, "five_kind", choice=1)
LAST = written(1, "five_kind", choice=0)


def told(*changes):
    return story.story(solved(SMALL), sheet_of(SMALL, ["Grace", "Liam"], *changes))


def test_the_deciding_turn_raised_the_winners_chances_most():
    swing = told(*OPENING, YACHT, LAST).deciding
    assert (swing.position, swing.turn, swing.winner, swing.cell.points) == (3, 2, 0, 50)
    assert swing.before < 0.06 < 0.9 < swing.after


def test_no_turn_decides_a_tie_an_early_end_or_a_game_that_the_rival_left():
    tie = told(written(0, "chance", choice=22), OPENING[1], MISS, LAST)
    ended = told(*OPENING, YACHT, Change("end", {}))
    left = told(*OPENING, Change("leave", {"seat": 1}), MISS)
    assert [each.deciding for each in (tie, ended, left)] == [None] * 3
    assert [each.chances[-1] for each in (tie, ended, left)] == [(0.5, 0.5), (1, 0), (1, 0)]
    assert left.chances[2][1] > 0.9


def test_a_latecomer_has_no_chances_before_joining():
    join = Change("join", {"name": "Omar", "start": 0})
    own = [written(2, "chance", choice=30), written(2, "five_kind", choice=0)]
    late = told(*OPENING, join, own[0], MISS, LAST, own[1])
    assert [shares[2] > 0 for shares in late.chances] == [False] * 3 + [True] * 4
    assert late.deciding.position == 3


@sqlite_only
def test_leavers_and_those_who_never_played_add_up(keeper, table, jobs):
    game = keeper.start("Grace", "Liam", "Chloé")
    play(keeper, game, [{"seat": seat, "box": "fives", "dice": "55521"} for seat in (0, 1)])
    keeper.do(game, "players/1/leave")
    keeper.do(game, "end")
    page, parts = story_of(keeper, game)
    assert list(parts) == [0, 1, 2]
    assert "ended early" in page.text
    assert page.text.count("Well played") == 2


@sqlite_only
def test_what_has_no_story_says_why(keeper, jobs):
    refused = {
        "only knows Yams": play_short(keeper, {"Ann": 1, "Bob": 2}),
        "several columns": keeper.start("Ann", preset="triple"),
        "once the game is over": keeper.start("Ann"),
    }
    for reason, game in refused.items():
        reply = keeper.get(f"{game}/review")
        assert (reply.status, reason in reply.refusal) == (422, True)
        assert f"{game}/review" not in links(keeper.get(game))


@sqlite_only
def test_a_story_is_worked_out_once_and_only_when_asked(app, keeper, table, jobs, monkeypatch):
    game, go = chance_for_fives(keeper), threading.Event()
    assert keeper.get(game).status == 200
    assert not jobs
    pool = app.extensions["yams.stories"].pool
    monkeypatch.setattr(pool, "run", lambda *job, run=pool.run: go.wait(20) and run(*job))
    monkeypatch.setattr(reviews, "BROWSER_WAITS", 0)
    thinking = keeper.get(f"{game}/review", {"Accept": "text/html"})
    assert (thinking.status, thinking.headers["Refresh"]) == (202, "2")
    go.set()
    with ThreadPoolExecutor() as phones:
        assert len({r.text for r in phones.map(keeper.get, [f"{game}/review"] * 3)}) == 1
    assert len(jobs) == 1


@sqlite_only
def test_a_story_that_failed_is_tried_again(app, keeper, table, jobs, monkeypatch):
    def stop(*_):
        raise Stopped

    game = chance_for_fives(keeper)
    with monkeypatch.context() as patch:
        patch.setattr(app.extensions["yams.stories"].pool, "run", stop)
        assert keeper.get(f"{game}/review").status == 503
    story_of(keeper, game)


def test_choices_follow_corrections_and_outlive_the_sheet(app, keeper, table, jobs):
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


@sqlite_only
def test_the_review_of_an_older_sheet_is_not_stored(app, keeper):
    game = chance_for_fives(keeper)
    with app.app_context():
        found = db.session.scalar(select(Game))
        game_id, sheet = found.id, found.load_sheet()
    keeper.write(game, seat=0, box="chance", dice="66554", replace=1)
    with app.app_context():
        choices.store(game_id, sheet, [review.review(solved(Rules()), sheet, 0)])
    assert stored(app) == {}
