import re
from itertools import pairwise

import pytest

from tests.support.games import play_reference
from tests.support.groups import evening
from tests.support.reading import attributes, texts
from yams.web.rendering.assets import STATIC

LABELS = "svg g text"


def heights(chart):
    """For each line, how far down each of its points is."""
    lines = attributes(chart, "svg polyline", "points")
    return [[int(point.split(",")[1]) for point in line.split()] for line in lines]


def chart_of(phone, names):
    game = phone.start(*names)
    for seat in range(len(names)):
        phone.write(game, seat=seat, box="ones", choice=0)
    phone.do(game, "end")
    return phone.get(f"{game}/aftermath")


def test_the_chart_follows_each_total_turn_by_turn(keeper, guest):
    game = play_reference(keeper)

    chart = guest.get(attributes(guest.get(game), "#summary", "hx-get")[0])

    grace, liam = heights(chart)
    assert texts(chart, LABELS) == ["Grace", "Liam"]
    assert (len(grace), len(liam)) == (14, 14)
    assert grace == sorted(grace, reverse=True)
    assert grace[0] == liam[0] > liam[-1] > grace[-1]
    assert texts(chart, "svg .scale") == ["0", "100", "200"]


def test_a_negative_total_goes_below_the_start_and_stays_in_view(keeper):
    _, game = evening(keeper, {"Ann": -12, "Bob": 20})

    chart = keeper.get(f"{game}/aftermath")

    (start, ann), (_, bob) = heights(chart)
    assert 0 < bob < start < ann < int(attributes(chart, "svg", "viewbox")[0].split()[-1])


def test_twelve_equal_lines_are_told_apart_without_colour(keeper):
    chart = chart_of(keeper, "ABCDEFGHIJKL")

    assert len(set(attributes(chart, "svg polyline", "stroke-dasharray"))) == 12
    levels = sorted(map(int, attributes(chart, LABELS, "y")))
    assert all(lower - upper >= 12 for upper, lower in pairwise(levels))
    assert levels[-1] <= int(attributes(chart, "svg", "viewbox")[0].split()[-1])


def looks(chart, dark):
    """Each line's colour on screen, and its dashes."""
    token = "--pale" if dark else "--colour"
    styles = (STATIC / "css/colours.css").read_text()
    colours = dict(re.findall(rf"\.(c\d+) {{.*{token}: (#\w+)", styles))
    lines = chart.soup.select("svg g")
    return [(colours[line["class"][0]], line.polyline["stroke-dasharray"]) for line in lines]


@pytest.mark.parametrize("dark", [False, True])
def test_twelve_lines_differ_by_colour_alone(keeper, dark):
    assert len({colour for colour, _ in looks(chart_of(keeper, "ABCDEFGHIJKL"), dark)}) == 12


@pytest.mark.parametrize("dark", [False, True])
def test_twenty_lines_differ_by_colour_and_dashes_together(keeper, dark):
    game = keeper.start(*"ABCDEFGHIJKLMNOPQRST", game="points")
    keeper.write(game, score=list(range(20)))
    keeper.do(game, "end")

    assert len(set(looks(keeper.get(f"{game}/aftermath"), dark))) == 20


def test_long_names_are_shortened_to_fit_and_still_differ(keeper):
    names = ["Jean-Christophe A", "Jean-Christophe B", "欧阳小龙小虎小猫", "Charlotte"]

    one, other, wide, short = texts(chart_of(keeper, names), LABELS)

    assert (one[-2:], other[-2:], short) == ("…A", "…B", "Charlotte")
    assert len(one) <= 11
    assert len(wide) <= 6
