import pytest

from tests.support.reading import attributes
from yams.web.rendering.short_names import pieces, shortened, width

TABLES = [
    ("Alexandre", "Alexandra", "Alex", "Alexandre B"),
    ("Maximilien", "Maximilian", "Maxime", "Mathilde", "Marie-Antoinette"),
    ("Jean-Baptiste", "Jean-Pierre", "Jean", "Jeanne"),
    ("欧阳小龙小虎小猫", "欧阳小龙小虎小狗"),
    ("WWWWWWWWWWa", "WWWWWWWWWWb", "WWWaWWWWWWb"),
]


@pytest.mark.parametrize("names", TABLES)
def test_names_differ_in_any_room(names):
    for room in range(1, 16):
        assert len({shortened(name, names, room) for name in names}) == len(names)
    for name in names:
        assert "".join(piece.text for piece in pieces(name, names)) == name
        assert shortened(name, names, width(name)) == name


def test_a_name_is_split_only_where_its_start_would_not_tell_it():
    names = ("Alexandre", "Alexandra", "Christophe", "Chloé", "Léa")

    assert [pieces(name, names) for name in names[1:]] == [
        (("Alexandr", True), ("a", False)),
        (("Christophe", True),),
        (("Chloé", False),),
        (("Léa", False),),
    ]


def test_a_column_head_holds_the_whole_name(keeper):
    game = keeper.start("Alexandre", "Alexandra", "<b>", "Léa", game="points", team=[1, 2, 1, 2])

    page = keeper.get(game)

    heads = [head.get_text() for head in page.soup.select("thead bdi")]
    assert heads == ["Alexandre & <b>", "Alexandra & Léa"]
    assert attributes(page, "thead [role=img]", "aria-label") == ["Alexandre", "Alexandra"]


def test_winners_who_share_the_heading_stay_text(keeper):
    game = keeper.start("<i>Ann", "Bob & co", game="points")
    keeper.write(game, score=[5, 5])
    keeper.do(game, "end")

    assert keeper.get(game).soup.select_one(".hero b").get_text() == "<i>Ann and Bob & co"
