import pytest
from markupsafe import Markup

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
