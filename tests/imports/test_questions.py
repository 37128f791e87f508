"""Files that are easy to misread, sent as a program would: each is asked about, or read rightly."""

import pytest

from tests.support.importing import records, send, store

A, B, C = "2024-05-04", "2024-05-11", "2024-05-18"

pytestmark = pytest.mark.usefixtures("read_in_this_process")


def refusal(keeper, group, rows, **fields):
    reply = send(keeper, group, rows.replace("|", "\n"), confirm=1, **fields)
    assert (reply.status, records(keeper.get(group))) == (422, {})
    return reply.refusal


def stored(keeper, group, rows, **fields):
    store(keeper, group, rows.replace("|", "\n"), **fields)
    return records(keeper.get(group))


DEALS = f"Date;Manche;Contrat;Eve;Flo;Mise|{A};1;Petite;50;-50;2|{A};2;Garde;-20;20;90"
SPANISH = "Fecha;Jugador;Puntos|13.05.2024;Eve;9|13.05.2024;Flo;5|20.05.2024;Eve;2|20.05.2024;Flo;7"
NAMED = {"date_column": "Fecha", "name_column": "Jugador", "total_column": "Puntos"}
EVE, EVEN = {"Eve": (1, 1), "Flo": (0, 1)}, {"Eve": (1, 2), "Flo": (1, 2)}


@pytest.mark.parametrize(
    ("rows", "asked", "answers", "expected"),
    [
        (f"Date;Game;Eve;Flo;Gus|{A};Skyjo;30;101;0", "absent", {"zero": "absent"}, EVE),
        (f"Date;Name;Result|{A};Eve;1|{A};Flo;2", "places", {"rank_column": "Result"}, EVE),
        (f"Date;Name;Score;No. of tiles|{A};Eve;9;3|{A};Flo;5;4", "No. of tiles",
         {"shape": "by_player"}, EVE),
        (SPANISH, "Jugador", {"shape": "by_player"} | NAMED, EVEN),
        (DEALS, "Contrat", {"shape": "rounds", "player_column": ["Eve", "Flo"]}, EVE),
        ("Game;Name;Points;2;3|1;Eve;9;1;4|1;Flo;5;1;4|2;Eve;3;2;2|2;Flo;8;2;2", "columns",
         {"shape": "by_player"}, EVEN),
    ],
)  # fmt: skip
def test_a_file_in_doubt_goes_in_after_its_answer(keeper, group, rows, asked, answers, expected):
    assert asked in refusal(keeper, group, rows, skip=1)
    assert stored(keeper, group, rows, **answers) == expected


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        (f"Date;Eve & Flo;Gus et Hal|{A};90;40",
         EVE | {"Flo": (1, 1), "Gus": (0, 1), "Hal": (0, 1)}),
        (f"Date;Team 1;Score 1;Team 2;Score 2|{A};Eve & Gus;90;Flo & Hal;40",
         EVE | {"Gus": (1, 1), "Hal": (0, 1)}),
        ("Game;Name;Score;Rank;Winner|1;Eve;9;0;true|1;Flo;5;0;false", EVE),
    ],
)  # fmt: skip
def test_a_clear_file_goes_in_unasked(keeper, group, rows, expected):
    assert stored(keeper, group, rows) == expected


@pytest.mark.parametrize("shape", ["", "by_game", "by_player", "rounds"])
@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ("Rang;Nom;Parties;1;2;Total|1;Eve;2;9;8;17|2;Flo;1;5;;5", "lists no games"),
        (f"Date;Players;Scores|{A};Eve+Flo;40+35", "Eve+Flo"),
    ],
)
def test_no_shape_makes_games_of_standings_or_of_lists(keeper, group, rows, cause, shape):
    assert cause in refusal(keeper, group, rows, shape=shape)


def test_a_time_of_day_orders_the_games_of_that_day(keeper, group):
    stored(keeper, group, f"Date;Eve;Flo|{A} 21:30;30;40|{A} 19:00;10;20|{B} 09:00;50;60")
    lines = keeper.get(f"{group}/history.csv").text.splitlines()
    assert [line.split(",")[4] for line in lines if "Eve" in line] == ["10", "30", "50"]


@pytest.mark.parametrize(("order", "day"), [("ymd", "2023-04-16"), ("dmy", "2016-04-23")])
def test_a_date_that_may_start_with_its_year_is_asked_about(keeper, group, order, day):
    rows = "Date;Eve;Flo|23-04-16;9;5"
    assert "year" in refusal(keeper, group, rows, shape="by_game")
    stored(keeper, group, rows, dates=order)
    assert day in keeper.get(f"{group}/history.csv").text


@pytest.mark.parametrize("field", ["shape", "zero", "player_column"])
def test_an_answer_that_means_nothing_is_refused(keeper, group, field):
    assert refusal(keeper, group, f"Date;Eve;Flo|{A};9;5", **{field: "other"})


@pytest.mark.parametrize("language", ["en", "fr"])
def test_a_groups_own_evenings_come_in(keeper, group, language):
    expected = stored(keeper, group, f"Date;Eve;Flo;Gus|{A};9;5;|{C};3;8;4|?;7;6;")
    evenings = keeper.get(f"{group}/evenings.csv", {"Accept-Language": language}).body
    other = keeper.post("/groups").location
    store(keeper, other, evenings)
    assert records(keeper.get(other)) == expected
