import pytest

from tests.games.table import Table, in_english, refused, why
from yams.games.engine import moves
from yams.games.engine.ranking import facts_of

LITIGE = {"taker": 0, "points": 81}


def belote(*deals, **rules):
    table = Table.of("belote", 4, **rules)
    for deal in deals:
        table.write(**deal)
    return table


def mirrored(deal):
    """The same deal, with the two teams changed over."""
    seats = {name: 1 - deal[name] for name in ("taker", "capot", "belote") if name in deal}
    return deal | seats | {"announce": deal.get("announce", [0, 0])[::-1]}


@pytest.mark.parametrize(
    ("rules", "deal", "scores"),
    [
        # Made: each team scores its count.
        ({}, {"points": 82}, [82, 80]),
        ({}, {"points": 100, "belote": 0}, [120, 62]),
        ({}, {"points": 100, "belote": 1}, [100, 82]),
        ({}, {"points": 72, "belote": 0}, [92, 90]),
        ({}, {"points": 60, "announce": [50, 0]}, [110, 102]),
        ({}, {"points": 120, "announce": [0, 50]}, [120, 92]),
        ({}, {"points": 0, "announce": [550, 0]}, [550, 162]),
        # Dedans: 162 and all announcements to the defence, and belote to its holder.
        ({}, {"points": 80}, [0, 162]),
        ({}, {"points": 60, "belote": 0}, [20, 162]),
        ({}, {"points": 90, "belote": 1}, [0, 182]),
        ({}, {"points": 60, "announce": [20, 0]}, [0, 182]),
        ({}, {"points": 100, "announce": [0, 50], "belote": 1}, [0, 232]),
        ({}, {"points": 162, "announce": [0, 200]}, [0, 362]),
        # A trick can be worthless, so 0 or 162 is no capot.
        ({}, {"points": 162}, [162, 0]),
        ({}, {"points": 162, "announce": [0, 20]}, [162, 20]),
        ({}, {"points": 0}, [0, 162]),
        # A capot is 252 and all announcements.
        ({}, {"capot": 0}, [252, 0]),
        ({}, {"capot": 1}, [0, 252]),
        ({}, {"capot": 0, "belote": 1}, [252, 20]),
        ({}, {"capot": 1, "belote": 0}, [20, 252]),
        ({}, {"capot": 0, "announce": [0, 350]}, [602, 0]),
        ({}, {"capot": 1, "announce": [350, 0], "belote": 1}, [0, 622]),
        # Litige: only the defence scores, and the takers’ belote is held with the rest.
        ({}, {"points": 81}, [0, 81]),
        ({}, {"points": 71, "belote": 0}, [0, 91]),
        ({}, {"points": 91, "belote": 1}, [0, 91]),
        ({}, {"points": 56, "announce": [50, 0]}, [0, 106]),
        ({"litige": 0}, {"points": 81}, [0, 162]),
        ({"litige": 0}, {"points": 71, "belote": 0}, [20, 162]),
        ({"litige": 0}, {"points": 56, "announce": [50, 0]}, [0, 212]),
        # Rounding takes 5 upward, and never decides the contract.
        ({"rounding": 1}, {"points": 85}, [90, 80]),
        ({"rounding": 1}, {"points": 87}, [90, 80]),
        ({"rounding": 1}, {"points": 82}, [80, 80]),
        ({"rounding": 1}, {"points": 80}, [0, 160]),
        ({"rounding": 1}, {"points": 81}, [0, 80]),
        ({"rounding": 1}, {"capot": 0, "belote": 0}, [270, 0]),
        ({"rounding": 1, "litige": 0}, {"points": 81}, [0, 160]),
    ],
)
def test_a_deal_scores_the_same_whichever_team_takes(rules, deal, scores):
    deal = {"taker": 0} | deal
    assert belote(deal, **rules).totals == scores
    assert belote(mirrored(deal), **rules).totals == scores[::-1]


@pytest.mark.parametrize(
    ("later", "totals"),
    [
        ([{"taker": 0, "points": 100}], [181, 81 + 62]),
        ([{"taker": 1, "points": 100}], [62, 81 + 181]),
        ([{"taker": 0, "points": 60}], [0, 81 + 243]),
        ([{"taker": 1, "points": 60}], [243, 81]),
        ([{"contract": "pass"}, {"taker": 0, "points": 100}], [181, 81 + 62]),
        ([{"taker": 1, "points": 71, "belote": 1}, {"taker": 0, "capot": 0}], [91 + 424, 81]),
        ([{"taker": 0, "points": 100}] * 2, [281, 81 + 124]),
    ],
)
def test_held_points_go_once_to_the_winner_of_the_next_decided_deal(later, totals):
    assert belote(LITIGE, *later).totals == totals


def test_held_points_are_added_before_rounding():
    assert belote(LITIGE, {"taker": 0, "points": 84}, rounding=1).totals == [170, 160]


def test_held_points_follow_a_correction_an_erasure_and_an_undo():
    table = belote(LITIGE, {"taker": 0, "points": 100})
    assert table.write(round=1, taker=0, points=82).totals == [182, 142]
    assert table.undo().totals == [181, 143]
    assert table.write(round=1, contract="pass").totals == [100, 62]
    assert table.undo().do(moves.erase, round=1).totals == [100, 62]


@pytest.mark.parametrize(
    ("deal", "field"),
    [
        ({"points": 100}, "taker"),
        ({"taker": 2, "points": 100}, "taker"),
        ({"taker": 0}, "points"),
        ({"taker": 0, "points": -1}, "points"),
        ({"taker": 0, "points": 163}, "points"),
        ({"taker": 0, "points": 162, "capot": 0}, "capot"),
        ({"taker": 0, "capot": 2}, "capot"),
        ({"taker": 0, "points": 90, "belote": 2}, "belote"),
        ({"taker": 0, "points": 90, "announce": [25, 0]}, "announce-0"),
        ({"taker": 0, "points": 90, "announce": [0, -20]}, "announce-1"),
        ({"taker": 0, "points": 90, "announce": [20, 50]}, "announce"),
    ],
)
def test_an_impossible_deal_is_refused(deal, field):
    assert refused(belote().write, **deal).field == field


def test_it_ends_at_1000_unless_the_lead_is_shared():
    table = belote(*[{"taker": 0, "capot": 0}] * 3, {"taker": 0, "points": 143})
    assert not table.write(taker=0, points=100).sheet.over
    assert table.write(round=5, taker=0, points=101).sheet.over
    assert "is over" in why(table.write, taker=0, points=100)

    level = belote({"taker": 0, "points": 100}, {"taker": 1, "points": 100}, target=150)
    assert (level.totals, level.sheet.over) == ([162, 162], False)
    assert level.write(taker=1, points=82).sheet.over
    assert level.sheet.ranks == (2, 1)


def notes(table):
    """What the last row says under each score."""
    said = table.sheet.score.rows[-1].outcome.notes
    return [in_english(said.get(seat, "")) for seat in table.sheet.lineup_seats]


def test_a_change_of_rules_scores_the_earlier_deals_again():
    table = belote(LITIGE, {"taker": 0, "points": 100})
    assert table.do(moves.set_rules, litige=0, rounding=1).totals == [100, 220]


def test_the_row_and_undo_say_who_took_and_how_it_went():
    table = belote(LITIGE)
    assert notes(table) == ["took, litige", ""]
    table.write(taker=1, capot=0, belote=1, announce=[0, 20])
    assert notes(table) == ["capot · 81 from the litige", "took, dedans · 20 announced · belote"]
    assert table.told == "Deal 2: Liam & Omar took, dedans, 20 to 353"


def test_a_result_counts_each_team_s_deals_for_both_partners():
    table = belote(LITIGE, {"contract": "pass"}, {"taker": 0, "capot": 0}).do(moves.end)
    facts = facts_of(table.sheet)
    counted = {"deals": 2, "points": 333, "taken": 2, "made": 1, "capots": 1}
    assert facts["Grace"] == facts["Chloé"] == counted
    assert facts["Liam"] == {"deals": 2, "points": 81, "taken": 0, "made": 0, "capots": 0}
