"""Games of rounds in which everyone types their own part."""

import json

import pytest

from tests.support.phone import HTMX, Phone
from yams.games.engine.rounds.parts import MOST_TIMES
from yams.play import playing


class Table:
    """A scorekeeper, and three players who each hold their seat."""

    def __init__(self, app, kind, **rules):
        self.keeper = Phone(app)
        self.game = self.keeper.start("Ann", "Bob", "Cy", game=kind, everyone=1, **rules)
        self.phones = [Phone(app) for _ in range(3)]
        for seat, phone in enumerate(self.phones):
            assert phone.post(f"{self.game}/players/{seat}/claim", HTMX).status == 200

    def send(self, seat, score, path="entries", **fields):
        return self.phones[seat].send(self.game, path, seat=seat, score=score, **fields)

    def type(self, seat, score, **fields):
        return self.phones[seat].write(self.game, seat=seat, score=score, **fields)

    def do(self, path, **fields):
        return self.keeper.do(self.game, path, **fields)

    def select(self, selector, path="board"):
        return self.keeper.get(f"{self.game}/{path}", HTMX).soup.select(selector)

    @property
    def board(self):
        return self.keeper.board(self.game)

    @property
    def typed(self):
        """The sum that the board shows for each player, or a blank."""
        cells = self.select("#parts [data-part]")
        shown = (cell.select_one(".value").text.partition(" · ")[0] for cell in cells)
        return ["" if "…" in text else text for text in shown]

    @property
    def waiting(self):
        return self.select("#waiting")[0].text.replace("\u2068", "").replace("\u2069", "")

    @property
    def log(self):
        return [
            x["action"] for x in json.loads(self.keeper.get(f"{self.game}/game.json").text)["log"]
        ]


@pytest.fixture
def skyjo(app):
    return Table(app, "skyjo")


@pytest.fixture
def points(app):
    return Table(app, "points")


def test_the_last_part_writes_the_round_as_one_entry_with_one_undo(skyjo):
    seen = skyjo.board.version
    assert skyjo.type(1, "4+6", finisher=1, version=seen).totals == [0, 0, 0]
    assert (skyjo.typed, skyjo.waiting) == (["", "10", ""], "Waiting for Ann and Cy")
    skyjo.type(0, 50, version=seen)
    skyjo.type(0, 5, version=seen)
    assert skyjo.type(2, -2, version=seen).totals == [5, 20, -2]
    assert skyjo.log == ["part", "part", "part", "write"]
    assert "Bob · round 1 · 10 · Finished the round" in skyjo.select(".log", "log")[0].text
    assert skyjo.send(2, "", path="undo").status == 403
    assert skyjo.do("undo").totals == [0, 0, 0]
    assert skyjo.typed == ["", "", ""]
    assert skyjo.keeper.send(skyjo.game, "undo").status == 422


def test_a_part_is_written_once_and_never_in_the_next_round(points):
    seen = points.board.version
    for _ in range(2):
        for seat in range(3):
            points.type(seat, seat + 1, version=seen, key=f"k{seat}")
    assert points.log == ["part", "part", "write"]
    for late in (
        {"version": seen},
        {"version": seen, "after": "k2"},
        {"version": seen, "after": "k2", "number": 1},
        {"number": 1},
        {"version": 999},
    ):
        reply = points.send(2, 9, path="parts", **late)
        assert (reply.status, reply.soup.select("form#part")) == (409, [])
    assert (points.board.totals, points.typed) == ([1, 2, 3], ["", "", ""])
    points.type(0, 1)
    points.type(2, 9, version=seen, after="k2", number=2)
    assert points.typed == ["1", "", "9"]


def test_no_other_change_makes_a_part_stale(points):
    points.do("entries", score=[1, 2, 3])
    seen = points.board.version
    points.do("entries", round=1, score=[4, 5, 6])
    points.do("undo")
    points.do("players/1", name="Rob")
    Phone(points.keeper.target).take_pen_from(points.keeper, points.game)
    points.type(0, 7, version=seen)
    assert points.typed == ["7", "", ""]


def test_a_part_makes_nobody_stale(points):
    points.keeper.write(points.game, score=[1, 1, 1], key="first")
    points.type(0, 7)
    points.do("entries", round=1, score=[2, 2, 2], version=0, after="first")
    seen = points.board.version
    points.type(1, 8)
    assert points.do("entries", score=["", 3, ""], version=seen).totals == [9, 5, 2]
    assert points.typed == ["", "", ""]


def test_a_write_behind_the_part_that_wrote_the_round_is_stale(points):
    points.type(0, 1)
    seen = points.type(1, 2).version
    points.do("entries", seat=2, score=3, key="last")
    behind = {"score": [1, 2, 3], "version": seen, "after": "last"}
    assert points.keeper.send(points.game, "entries", **behind).status == 409


def test_the_scorekeeper_fills_any_part_or_finds_them_in_the_round(skyjo):
    skyjo.type(0, 3, finisher=0)
    skyjo.do("entries", seat=1, score=9)
    scores = skyjo.select("[name=score]", "entries/new")
    assert [(x["placeholder"], x["value"]) for x in scores] == [("3", ""), ("9", ""), ("", "")]
    [finisher] = skyjo.select(".sent [name=finisher]", "entries/new")
    assert (finisher["value"], finisher.has_attr("checked")) == ("0", False)
    own = skyjo.select("#part :is([name=score], [checked])", "entries/new?seat=0")
    assert [x["value"] for x in own] == ["3", "0"]
    assert 'placeholder="9"' not in skyjo.keeper.get(f"{skyjo.game}/dialogs").text
    assert skyjo.do("entries", score=["", "", 4]).totals == [3, 9, 4]
    skyjo.type(0, 8)
    assert (
        skyjo.keeper.send(skyjo.game, "entries", round=1, score=["", 1, 1], finisher=1).status
        == 422
    )


def test_skyjo_waits_for_exactly_one_finisher(skyjo):
    for seat in range(3):
        skyjo.type(seat, 5 + seat)
    assert "must say so" in skyjo.waiting
    assert skyjo.type(0, 5, finisher=0).totals == [5, 6, 7]
    for seat in range(3):
        skyjo.type(seat, 1 + seat, finisher=seat if seat < 2 else "")
    assert skyjo.waiting.startswith("Finished the round: Ann, Bob each say so")
    assert skyjo.type(1, 2).totals == [6, 8, 10]


@pytest.mark.parametrize("path", ["entries", "parts"])
def test_a_holder_types_their_own_part_and_nothing_else(skyjo, path):
    ann, game = skyjo.phones[0], skyjo.game
    for fields in (
        {"seat": 1, "score": 1},
        {"seat": 0, "score": 1, "finisher": 1},
        {"seat": 0, "score": 1, "round": 1},
        {"seat": 0, "score": 1, "replace": 1},
        {"seat": 0, "score": [1, 2, 3], "finisher": 0},
        {"score": [1, 2, 3], "finisher": 0},
    ):
        assert ann.send(game, path, **fields).status == 403, fields
    for wrong in ("", "x", "143", "3+"):
        reply = skyjo.send(0, wrong, path)
        assert (reply.status, reply.soup.select_one("#part [name=score]")["value"]) == (422, wrong)
    assert ann.get(f"{game}/entries/new?seat=1").status == 403
    assert skyjo.log == []


def test_tarot_stays_with_the_pen(keeper, guest):
    game = keeper.start(*"ABC", game="tarot", everyone=1)
    guest.post(f"{game}/players/0/claim")
    for path in ("entries", "parts"):
        assert guest.send(game, path, seat=0, score=1).status == 403
    assert keeper.send(game, "parts", seat=0, score=1).status == 422
    assert not guest.get(game).soup.select("#parts")


def test_with_the_switch_off_parts_are_kept_and_no_more_are_taken(points):
    points.type(0, 7)
    points.do("writers")
    for path in ("entries", "parts"):
        assert points.keeper.send(points.game, path, seat=1, score=1).status == 422
    assert points.typed == ["7", "", ""]
    points.do("entries", score=["", 1, 1])
    assert (points.board.totals, points.select("#parts")) == ([7, 1, 1], [])


def test_the_round_waits_for_whoever_is_playing(points):
    points.type(0, 1)
    points.type(1, 2)
    points.do("players", name="Di")
    points.do("players/1/leave")
    assert points.send(1, 5).status == 422
    points.type(2, "")
    assert points.waiting == "Waiting for Di"
    points.do("players/3/remove")
    assert "The scorekeeper can write" in points.waiting
    assert points.do("entries").totals == [1, 0, 0, 0]


def test_undoing_a_round_drops_the_parts_of_the_next(points):
    points.do("entries", score=[1, 2, 3])
    seen = points.type(0, 7).version
    points.do("undo")
    assert points.typed == ["", "", ""]
    assert points.send(1, 8, version=seen).status == 409


def test_the_end_counts_no_part_and_undoing_it_brings_them_back(points):
    points.do("entries", score=[1, 2, 3])
    points.type(0, 7)
    assert points.do("end").totals == [1, 2, 3]
    assert (points.send(1, 1).status, points.select("#parts")) == (422, [])
    points.do("undo")
    assert points.typed == ["7", "", ""]


def test_the_last_part_can_end_the_game(app):
    table = Table(app, "skyjo", limit=10)
    boards = [table.type(seat, 6 * seat, finisher="" if seat else 0) for seat in range(3)]
    assert [board.over for board in boards] == [False, False, True]
    group = table.keeper.get(table.game).link("group")
    assert table.keeper.get(group).soup.select_one("tr[data-wins='1']")["data-name"] == "Ann"


def test_parts_cannot_fill_the_log(points, monkeypatch):
    for score in range(MOST_TIMES):
        points.type(0, score)
    assert "too often" in points.send(0, 1).refusal
    monkeypatch.setattr(playing, "MAX_CHANGES", MOST_TIMES + playing.RESERVED_FOR_THE_PEN)
    assert "nearly full" in points.send(1, 1).refusal
    assert points.do("entries", score=["", 1, 1]).totals == [9, 1, 1]
