"""Dates that are spread over several columns."""

import pytest

from tests.imports.test_shapes import games, read


@pytest.mark.parametrize(
    "text",
    [
        "Year;Month;Day;Ann;Bob|2024;3;2;10;20|2024;4;1;30;5",
        "Jour;Mois;Année;Ann;Bob|2;mars;2024;10;20|1er;avril;2024;30;5",
        "Month;Day;Year;Ann;Bob|3;2;24;10;20|4;1;24;30;5",
        "Year;Month;Day;Ann;Bob|2024;3;2;10;20|;4;1;30;5|Total;;;40;25",
        "Year;Date;Ann;Bob|2024;2 March;10;20|2024;1 April;30;5",
        "Year;Month;Date;Ann;Bob|2024;3;2024-03-02;10;20|2024;4;2024-04-01;30;5",
        "Year;Month;Day;Player;Score|2024;3;2;Ann;10|2024;3;2;Bob;20|2024;4;1;Ann;30|;;;Bob;5",
    ],
)
def test_the_parts_of_a_date_are_read_as_one(text):
    reading = read(text)
    assert games(reading) == "0302 Ann=10 Bob=20|0401 Ann=30 Bob=5"
    assert {game.day.year for game in reading.games} == {2024}


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("Year;Month;Day;Ann;Bob|2024;2;30;10;20", "not a date"),
        ("Year;Month;Day;Ann;Bob|2024;2;3;1;2|2024;3;;10;20", "not a date"),
        ("Month;Day;Ann;Bob|3;2;10;20", "incomplete"),
    ],
)
def test_parts_that_make_no_date_are_reported(text, reason):
    [problem] = read(text).problems
    assert reason in problem.reason.text


def test_a_year_and_a_month_alone_are_said_to_be_no_date():
    reading = read("Year;Month;Ann;Bob|2024;3;10;20")
    assert games(reading) == "Ann=10 Bob=20"
    assert "no date" in reading.remarks[0].text
