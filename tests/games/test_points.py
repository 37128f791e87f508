"""The points sheet: its rules, and filling it by round."""

import pytest

from tests.games.table import Points, in_english, refused, why
from yams.games.engine import moves
from yams.games.engine.fields import Fields
from yams.games.points.presets import PRESETS


@pytest.mark.parametrize(
    ("preset", "title", "turns", "lowest_wins", "target"),
    [
        (None, "Other game", False, False, 0),
        ("uno", "Uno", False, False, 500),
        ("flip7", "Flip 7", False, False, 200),
        ("six_takes", "6 nimmt!", False, True, 66),
        ("hearts", "Hearts", False, True, 100),
        ("belote", "Belote", False, False, 1000),
        ("scrabble", "Scrabble", True, False, 0),
        ("molkky", "Mölkky", True, False, 50),
    ],
)
def test_the_presets(preset, title, turns, lowest_wins, target):
    sheet = Points(preset=preset).sheet
    found = in_english(sheet.title), sheet.rules.turns, sheet.lowest_wins, sheet.rules.target
    assert found == (title, turns, lowest_wins, target)
    assert sheet.scorer.ends_at_will(sheet.rules) == (not target)


def test_belote_is_played_by_two_teams_for_162_points_but_takes_bonuses():
    table = Points(preset="belote")
    assert (table.sheet.rules.round_sum, table.scorer.usual_teams(table.sheet.rules)) == (162, 2)
    assert table.round("100+20", 62).totals == [120, 62]


@pytest.mark.parametrize("preset", PRESETS)
def test_rules_come_back_from_their_own_form(preset):
    table = Points(preset=preset, title=" Our  way ", target=30, rounds=4)
    assert in_english(table.sheet.title) == "Our way"
    again = Points(**table.scorer.rule_fields(table.sheet.rules).values)
    assert again.sheet.rules == table.sheet.rules


def test_a_blank_field_keeps_the_presets_value_and_zero_turns_it_off():
    assert Points(preset="hearts", target="", lowest_wins="").sheet.rules == PRESETS["hearts"].rules
    rules = Points(preset="hearts", target=0, lowest_wins=0).sheet.rules
    assert (rules.target, rules.lowest_wins) == (0, False)


@pytest.mark.parametrize(
    ("field", "typed"),
    [
        ("preset", "chess"),
        ("title", "x" * 81),
        ("title", "a" + "\u0301" * 9),
        ("target", "-1"),
        ("target", "1000000"),
        ("target", "many"),
        ("rounds", "1000"),
        ("turns", "2"),
        ("lowest_wins", "maybe"),
    ],
)
def test_a_bad_rule_is_refused_at_its_field(field, typed):
    assert refused(Points, **{field: typed}).field == field


def test_a_title_takes_forty_characters():
    assert Points(title="é" * 40).sheet.rules.title == "é" * 40


def test_a_sum_is_kept_as_typed_and_a_blank_is_zero():
    table = Points(3).round("12+7-3", "", "−4")
    assert table.totals == [16, 0, -4]
    assert [table.dialog(round=1).fields.text(f"score-{n}") for n in range(3)] == [
        "12+7-3",
        "",
        "-4",
    ]
    assert table.round("", "", "").told == "Round 2: Grace 0 · Liam 0 · Chloé 0"


@pytest.mark.parametrize("scores", [[], [1], [1, 2, 3]])
def test_a_round_takes_one_score_for_each_player(scores):
    assert "Score" in why(Points().write, score=scores or None)


def test_a_target_ends_the_game_once_it_is_reached():
    table = Points(preset="uno").round(499, 0)
    assert not table.sheet.over
    assert table.preview(score=[1, 0]).ends
    assert (table.round(1, 0).sheet.over, table.sheet.ranks) == (True, (1, 2))


def test_flip_7_plays_on_while_the_lead_is_shared():
    table = Points(preset="flip7").round(150, 160)
    assert table.preview(score=[50, 40]).tied
    assert (table.round(50, 40).totals, table.sheet.over) == ([200, 200], False)
    assert (table.round(0, 1).sheet.over, table.sheet.ranks) == (True, (2, 1))


def test_a_tie_ends_other_games_and_so_does_one_behind_the_leader():
    assert Points(preset="uno").round(500, 500).sheet.over
    assert Points(3, preset="flip7").round(200, 200, 201).sheet.over


def test_three_share_the_win_at_hearts():
    table = Points(4, preset="hearts")
    for _ in range(4):
        assert not table.sheet.over
        table.round(26, 0, 0, 0)
    assert (table.sheet.over, table.sheet.ranks) == (True, (4, 1, 1, 1))


def test_a_number_of_rounds_ends_the_game_and_erasing_one_reopens_it():
    table = Points(rounds=2).round(1, 2).round(3, 4)
    assert table.sheet.over
    assert (table.do(moves.erase, round=1).sheet.over, table.totals) == (False, [3, 4])


def test_a_correction_can_end_the_game_and_keeps_later_rounds():
    table = Points(target=100).round(10, 0).round(5, 5).round(99, 0, round=1)
    assert (table.sheet.over, table.totals) == (True, [104, 5])


def test_the_target_can_be_changed_alone_during_the_game():
    table = Points(preset="hearts").round(60, 0).do(moves.set_rules, target=50)
    assert (in_english(table.sheet.title), table.sheet.over) == ("Hearts", True)
    assert table.sheet.ranks == (2, 1)


def test_rules_that_the_written_scores_cannot_follow_are_refused():
    table = Points().round(60, 0)
    assert refused(table.do, moves.set_rules, turns=1).field == "turns"
    assert refused(table.do, moves.set_rules, preset="molkky", turns=0).field == "preset"
    assert table.undo().do(moves.set_rules, turns=1).sheet.turn == 0


def test_a_latecomer_starts_from_a_total_that_ends_nothing_and_can_join_an_old_round():
    table = Points(target=5000).round(1, 2).do(moves.join, name="Zoé", start=6000)
    assert (table.totals, table.sheet.over) == ([1, 2, 6000], False)
    table.round(1, 2, -2000, round=1, joins=2)
    assert table.rows == [["Start", 0, 0, 6000], ["Round 1", 1, 2, -2000]]


def test_someone_who_left_has_no_score_and_ranks_last():
    table = Points(3, lowest_wins=1).round(5, 0, 9).do(moves.leave, seat=1).round(1, 2)
    assert (table.totals, table.sheet.ranks) == ([6, 0, 11], (1, 3, 2))


def test_latecomers_fill_the_sheet_up_to_twenty():
    table = Points(1)
    for n in range(19):
        table.do(moves.join, name=f"Guest {n}")
    assert "1 to 20 players" in why(table.do, moves.join, name="Zoé")
    table.do(moves.leave, seat=0)
    assert "holds 20 players" in why(table.do, moves.join, name="Zoé")


def test_a_presets_name_scores_nothing():
    table = Points(preset="flip7")
    renamed = table.sheet.stored_rules | {"preset": "custom"}
    sheet = type(table.sheet).blank(table.scorer, renamed, ["Grace", "Liam"])
    assert not sheet.after(moves.write(sheet, Fields.of(score=[200, 200]))).over
