"""The points sheet, through the HTTP contract."""

import csv

import pytest

from tests.support.games import group_of, standings
from tests.support.phone import Phone
from tests.support.reading import texts
from yams.games.points.presets import PRESETS


def cells(keeper, game):
    rows = keeper.get(f"{game}/board").soup.select("#recent tr")
    return [[cell.get_text() for cell in row.select("td")] for row in rows]


def spreadsheet(keeper, game):
    return list(csv.reader(keeper.get(f"{game}/sheet.csv").body.decode("utf-8-sig").splitlines()))


@pytest.mark.parametrize("preset", [k for k, one in PRESETS.items() if not one.categories])
def test_every_preset_is_played_shown_and_ended(keeper, preset):
    game = keeper.start("Grace", "Liam", game="points", preset=preset)
    if PRESETS[preset].rules.turns:
        keeper.write(game, seat=0, score="4+5")
        board = keeper.write(game, seat=1, score="")
    else:
        board = keeper.write(game, score=["4+5", ""])
    to_come = ["Score for Grace", "Score for Liam"]
    rows = [["Grace 9", "Liam 0"], to_come] if PRESETS[preset].rules.turns else [["9", "0"]]
    assert (board.totals, cells(keeper, game)) == ([9, 0], rows)
    for page in ("", "/entries/new", "/dialogs", "/players/1", "/rules", "/print", "/table"):
        assert keeper.get(game + page).status == 200, page
    whose = "" if PRESETS[preset].rules.turns else "Grace: "
    assert texts(keeper.get(f"{game}/entries/1"), ".added") == [f"{whose}4 + 5 = 9"]
    lowest_wins = PRESETS[preset].rules.lowest_wins
    assert keeper.do(game, "end").ranks == ([2, 1] if lowest_wins else [1, 2])
    assert ["Round 1", "9", "0"] in spreadsheet(keeper, game)


def test_a_refused_score_names_the_player_and_keeps_the_rest(keeper):
    game = keeper.start("Grace", "Liam", game="points")
    reply = keeper.send(game, "entries", score=["12+7-3", "3/4"])
    assert (reply.status, "Liam" in reply.refusal) == (422, True)
    assert [field["value"] for field in reply.soup.select("[name=score]")] == ["12+7-3", "3/4"]


def test_a_correction_opens_on_what_was_typed(keeper):
    game = keeper.start("Grace", "Liam", game="points", turns=1)
    keeper.write(game, seat=0, score="12+7-3")
    dialog = keeper.get(f"{game}/entries/new?seat=0&round=1").soup
    assert dialog.select_one("[name=score]")["value"] == "12+7-3"
    assert keeper.write(game, seat=0, round=1, score=5).totals == [5, 0]
    assert keeper.do(game, "entries/erase", seat=0, round=1).turn == 0


def test_an_evening_of_molkky_reaches_the_spreadsheet_and_the_group(keeper):
    game = keeper.start("Grace", "Liam", game="points", preset="molkky")
    for score in (12, 12, 12, 12, 5, 12, 12):
        keeper.write(game, seat=0, score=score)
        keeper.write(game, seat=1, score=1)
    assert cells(keeper, game)[4] == ["Grace 5 back to 25", "Liam 1"]
    board = keeper.write(game, seat=0, score=1)
    assert (board.over, board.totals) == (True, [50, 7])
    assert ["Points lost", "-28", "0"] in spreadsheet(keeper, game)
    assert keeper.get(f"{game}/aftermath").soup.select("svg polyline")
    assert standings(keeper, group_of(keeper, game)) == {"Grace": (1, 1), "Liam": (0, 1)}


def test_a_presets_title_is_translated_and_a_typed_one_is_text(app, keeper):
    french = Phone(app, {"Accept-Language": "fr"})
    hearts = keeper.start("Grace", game="points", preset="hearts")
    assert "Dame de pique" in french.get(hearts).soup.select_one("#game-name").get_text()
    typed = keeper.start("Grace", game="points", title="<b>Hearts</b> %s")
    assert "<b>Hearts</b> %s" in french.get(typed).soup.select_one("#game-name").get_text()


def test_twenty_players_fit_the_board_the_chart_and_the_paper(keeper):
    names = [f"Player {n}" for n in range(21)]
    assert keeper.post("/games", game="points", name=names).status == 422
    game = keeper.start(*names[:20], game="points", rounds=1)
    assert keeper.write(game, score=[999_999] * 19 + [-999_999]).ranks == [1] * 19 + [20]
    chart = keeper.get(f"{game}/aftermath").soup
    assert len(chart.select("svg polyline")) == 20
    assert all(int(level["x"]) >= 7 * len(level.text) for level in chart.select("text.scale"))
    assert len(keeper.get(f"{game}/print").soup.select(".paper")) == 2


def test_the_guide_offers_every_preset_that_has_no_scorer_of_its_own(keeper):
    links = [link["href"] for link in keeper.get("/rules/points").soup.select("a.button")]
    offered = (key for key in PRESETS if key not in ("custom", "belote", "hearts"))
    assert links == [f"/?game=points&preset={key}" for key in offered]


def test_a_result_says_why_a_higher_total_ranks_last(keeper):
    game = keeper.start("Grace", "Liam", game="points", preset="molkky")
    for turn, score in enumerate((12, 1, 0, 1, 0, 1, 0)):
        keeper.write(game, seat=turn % 2, score=score)
    for page in (game, keeper.get(f"{game}/share").link("r")):
        lines = [line.get_text() for line in keeper.get(page).soup.select(".ranking li")]
        assert lines == ["1Liam 3", "2Grace out 12"]


@pytest.mark.parametrize("turns", [0, 1])
def test_a_spectator_can_neither_write_nor_change_the_rules(keeper, guest, turns):
    game = keeper.start("Grace", game="points", turns=turns)
    keeper.write(game, seat=0, score=5)
    for path in ("entries", "entries/erase", "entries/preview", "rules"):
        assert guest.send(game, path, seat=0, score=9, round=1, target=1).status == 403
    assert "entries/new" not in guest.get(f"{game}/board").text
    assert guest.board(game).totals == [5]


def test_the_start_form_says_that_molkky_is_a_race_to_an_exact_total(guest):
    assert "first to exactly 50, by turn" in guest.get("/?game=points&preset=molkky").text
