import pytest
from markupsafe import Markup

from tests.support.reading import texts
from yams.web.rendering.short_names import pieces, pieces_of_each
from yams.web.rendering.unbroken import unbroken


@pytest.mark.parametrize(
    ("text", "marked"),
    [
        ("Grace, Liam +2", "Grace, Liam +2"),
        ("Anne-Charlotte, Konstantinos", "[Anne-Charlotte,] [Konstantinos]"),
        ("1. Grace 250 · 2. Liam 218", "[1. Grace] 250 · [2. Liam] 218"),
        ("<i>Jean-Luc", "&lt;i&gt;[Jean-Luc]"),
        (Markup('<a data-first-name="x">Jean-Luc</a>'), '<a data-first-name="x">[Jean-Luc]</a>'),
    ],
)
def test_names_that_could_break_are_marked_and_stay_text(text, marked):
    assert (
        str(unbroken(text)).replace('<span class="whole">', "[").replace("</span>", "]") == marked
    )


def test_a_long_list_tells_its_lookalikes_apart():
    names = ["Alexandre", *(f"Guest {number}" for number in range(40)), "alexandra"]
    assert pieces_of_each(names)["Alexandre"] == pieces("Alexandre", ("alexandra",))
    assert [piece.text for piece in pieces_of_each(names)["Alexandre"]] == ["Alexandr", "e"]


def test_a_calculation_keeps_a_hyphenated_name_whole(keeper):
    game = keeper.start("Jean-Baptiste", "Liam", game="skyjo")
    keeper.write(game, score=[9, 3], finisher=0)
    for path in ("entries/new?round=1", "entries/1"):
        reply = keeper.get(f"{game}/{path}")
        assert texts(reply, ".warning .whole") == texts(reply, ".gains .whole") == ["Jean-Baptiste"]
