import codecs
import csv
import io

import pytest

from tests.support.games import play_reference
from tests.support.groups import evening, id_in
from tests.support.reading import exported
from yams.games import SCORERS
from yams.games.engine import actions
from yams.games.engine.sheet import Sheet


def cells(reply, delimiter=","):
    """As a spreadsheet takes them: numbers where there are no quotes."""
    assert reply.headers["Content-Type"] == "text/csv; charset=utf-8"
    assert reply.headers["Content-Disposition"].startswith("attachment")
    assert reply.body.startswith(codecs.BOM_UTF8)
    file = io.StringIO(reply.body.decode("utf-8-sig"), newline="")
    return list(csv.reader(file, delimiter=delimiter, quoting=csv.QUOTE_NONNUMERIC))


def test_a_dice_sheet_adds_up_in_a_spreadsheet(keeper, guest):
    head, *boxes, total, rank = cells(guest.get(f"{play_reference(keeper)}/sheet.csv"))

    assert head == ["Yams", "Grace", "Liam"]
    assert ["Bonus", 35, 0] in boxes
    assert total == ["Total", *(sum(row[seat] for row in boxes) for seat in (1, 2))]
    assert (total[1:], rank[1:]) == ([250, 218], [1, 2])


def test_an_empty_box_is_not_a_zero(keeper):
    game = keeper.start("Ann", "Bob", preset="triple")
    keeper.write(game, seat=0, column=2, box="ones", choice=0)

    assert ["Ones, column 3", 0, ""] in cells(keeper.get(f"{game}/sheet.csv"))


@pytest.mark.parametrize("formula", ["=1+1", "+1+1", "-1+1", "@SUM(1)", "＝1+1"])
def test_a_name_like_a_formula_stays_text_and_a_negative_score_a_number(keeper, formula):
    group, game = evening(keeper, {formula: -2, 'Zoé "Z"; 2': 9})

    sheet, history = (cells(keeper.get(p)) for p in (f"{game}/sheet.csv", f"{group}/history.csv"))

    assert sheet[:2] == [["Skyjo", f"'{formula}", 'Zoé "Z"; 2'], ["Round 1", -2, 9]]
    assert [row[3:9] for row in history[1:]] == [
        [f"'{formula}", -2, 1, 1, "", ""],
        ['Zoé "Z"; 2', 9, 2, 0, "", ""],
    ]


def test_a_tarot_sheet_has_a_line_a_deal_and_no_hidden_characters(keeper):
    game = keeper.start("علي", "Bob", "Cy", game="tarot")
    keeper.write(game, taker=0, contract="prise", oudlers=3, points=36)
    keeper.do(game, "players", name="Di")

    rows = cells(keeper.get(f"{game}/sheet.csv"))

    assert rows[1] == ["Deal 1: علي · Prise · +50", 50, -25, -25, ""]


def test_french_spreadsheets_get_semicolons(keeper):
    _, game = evening(keeper, {"Zoé": 0, "Léo": 9})

    reply = keeper.get(f"{game}/sheet.csv", {"Accept-Language": "fr"})

    assert cells(reply, ";")[0] == ["Skyjo", "Zoé", "Léo"]


def test_the_history_has_a_line_for_each_player_of_each_game(keeper, clock):
    clock.move(seconds=4 * 3600)  # noon in Greenwich, so the same day nearly everywhere
    group, *_ = evening(keeper, {"Zoé": 0, "Bob": 0, "Cy": 9}, {"ZOÉ": 5, "Bob": 1})

    rows = cells(keeper.get(f"{group}/history.csv"))

    assert [row[9:] for row in rows[:3]] == [
        ["Left early", "Ended early", "Lowest wins", "Together", "Counted", "Rules"],
        [0, 0, 1, 0, 1, 'skyjo {"limit":1}'],
        [0, 0, 1, 0, 1, ""],
    ]
    assert [row[:9] for row in rows] == [
        ["No.", "Date", "Game", "Name", "Total", "Rank", "Win", "Team", "Note"],
        [1, "2027-01-15", "Skyjo", "Zoé", 0, 1, 1, "", ""],
        [1, "2027-01-15", "Skyjo", "Bob", 0, 1, 1, "", ""],
        [1, "2027-01-15", "Skyjo", "Cy", 9, 3, 0, "", ""],
        [2, "2027-01-15", "Skyjo", "Bob", 1, 1, 1, "", ""],
        [2, "2027-01-15", "Skyjo", "Zoé", 5, 2, 0, "", ""],
    ]


def test_the_json_is_enough_to_replay_the_game_and_holds_no_link(keeper, guest, clock):
    group, game = evening(keeper, {"Zoé": -2, "Bob": 9})
    keeper.do(game, "players/1", name="Robert")

    data = exported(guest, game)

    assert data == {
        "edition": 3,
        "format": 1,
        "game": "skyjo",
        "started_at": "2027-01-15T08:00:00+00:00",
        "over": True,
        "rules": {"limit": 1},
        "players": [
            {"seat": 0, "name": "Zoé", "total": -2, "rank": 1, "left": False},
            {"seat": 1, "name": "Robert", "total": 9, "rank": 2, "left": False},
        ],
        "order": [0, 1],
        "start": {"rules": {"limit": 1}, "names": ["Zoé", "Bob"]},
        "log": data["log"],
    }
    blank = Sheet.blank(SCORERS["skyjo"], data["start"]["rules"], data["start"]["names"])
    replayed = blank.replay(actions.load(line["action"], line["data"]) for line in data["log"])
    assert replayed.score.totals == (-2, 9)
    assert not any(id_in(path) in str(data) for path in (group, game))
