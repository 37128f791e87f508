"""The sheet says what paper says: upper totals, names of columns, and whose score is whose."""

import pytest

from tests.support.reading import attributes, texts


def spaced(found):
    return [" ".join(text.split()) for text in found]


def test_a_missed_bonus_shows_the_upper_total_and_what_it_lacked(keeper):
    game = keeper.start("Grace")
    for box, count in {"sixes": 3, "fives": 3, "fours": 3, "threes": 3, "twos": 3}.items():
        keeper.write(game, seat=0, box=box, choice=count)
    assert texts(keeper.get(game), ".upper td > :is(b, small)") == ["60", "3 to go"]
    keeper.write(game, seat=0, box="ones", choice=2)
    keeper.write(game, seat=0, box="chance", choice=20)
    assert texts(keeper.get(game), ".upper td > :is(b, small)") == ["62", "1 short"]


def test_an_upper_total_is_not_multiplied_and_needs_no_bonus(keeper):
    game = keeper.start("Grace", preset="yacht", column_order=["free"] * 2, column_times=[1, 3])
    keeper.write(game, seat=0, box="sixes", column=1, choice=2)
    assert texts(keeper.get(game), ".upper td > :is(b, small)") == ["0", "12"]


@pytest.mark.parametrize(
    ("orders", "times", "titles"),
    [
        ("free free free", [1, 2, 3], ["× 1", "× 2", "× 3"]),
        ("down free", [1, 1], ["Top to bottom", "Any order"]),
        ("down free", [1, 2], ["Top to bottom × 1", "Any order × 2"]),
        ("free down free", [1, 1, 1], ["Any order A", "Top to bottom", "Any order B"]),
        ("free free free", [1, 2, 2], ["× 1", "× 2 A", "× 2 B"]),
    ],
)
def test_a_column_has_one_name_everywhere(keeper, orders, times, titles):
    game = keeper.start("Grace", column_order=orders.split(), column_times=times)
    column, title = len(titles) - 1, titles[-1]
    place = {"seat": 0, "box": "fours", "column": column}
    dialog = keeper.get(f"{game}/entries/new?seat=0&box=fours&column={column}")
    keeper.write(game, choice=3, **place)
    board, told = keeper.get(game), f"Grace · Fours ({title}) · 12"
    assert spaced(texts(board, ".panes thead small[id]")) == titles
    assert spaced(texts(keeper.get(f"{game}/rules"), ".terms dd"))[-len(titles) :] == titles
    assert spaced(texts(keeper.get(f"{game}/players/0"), ".need p b")) == titles
    assert spaced(texts(dialog, ".heading p")) == [f"Grace · {title}"]
    assert f'data-summary="{told}"' in dialog.text.replace("\xa0", " ")
    assert spaced(texts(board, "#last") + texts(keeper.get(f"{game}/log"), "li")) == [told] * 2


@pytest.mark.parametrize(
    ("rules", "box", "possible", "impossible"),
    [
        ({}, "ones", 5, 66),
        ({}, "fours", 0, 13),
        ({}, "chance", 5, 4),
        ({}, "three_kind", 18, 17),
        ({"first_roll": 5}, "full_house", 30, 5),
        ({"preset": "yatzy", "joker": "forced"}, "full_house", 30, 29),
    ],
)
def test_a_score_that_no_roll_makes_is_warned_of_and_taken(
    keeper, rules, box, possible, impossible
):
    game = keeper.start("Grace", **rules)

    def preview(points):
        return keeper.post(f"{game}/entries/preview", seat=0, box=box, points=points)

    assert texts(preview(possible), ".error") == []
    assert texts(preview(impossible), ".error")[0].startswith(f"No roll makes {impossible} in ")
    keeper.write(game, seat=0, box=box, points=impossible)
    assert texts(keeper.get(game), "td.new") == [str(impossible)]


def test_more_groups_its_choices_and_says_what_each_is_for(keeper, guest):
    game = keeper.start("Grace", "Liam")
    more, few = (phone.get(f"{game}/more") for phone in (keeper, guest))
    assert texts(more, ".more h3") == ["This game", "People", "Screen and sound"]
    assert texts(more, "h3 + div a") == ["Rules", "Invite", "On this phone"]
    assert texts(few, ".menu :is(a, button, h3)") == [
        *("Rules", "Log of entries", "Invite", "Who keeps score?", "The group’s history"),
        *("On this phone", "Big screen", "Print", "Spreadsheet (CSV)"),
    ]
    for menu in (more, few):
        assert len(texts(menu, ".more small")) == len(texts(menu, ".more :is(a, button)"))


def test_the_tarot_guide_says_who_gets_the_dog_and_the_excuse(guest):
    guide = guest.get("/rules/tarot")
    contracts = texts(guide, "#bids p:has(b)")
    assert ["for the defence" in text for text in contracts] == [False, False, False, True]
    assert "last trick" in texts(guide, "#excuse")[0]


def test_a_filled_box_says_whose_and_which_it_is(keeper):
    turns = keeper.start("Grace", "Liam", game="points", turns=1)
    keeper.write(turns, seat=0, score=7)
    assert texts(keeper.get(turns), "tr:has(.new) :is(th, .new a)") == ["1", "Grace 7"]


@pytest.mark.parametrize("game", ["skyjo", "points"])
def test_speech_and_the_log_name_each_score_of_a_round(keeper, game):
    game = keeper.start("Marie-Antoinette", "{Maximilien}", game=game)
    keeper.write(game, score=[-2, 20], finisher=0)
    told = "Round 1: Marie-Antoinette −2 · {Maximilien} 20"
    assert attributes(keeper.get(game), "#board", "data-spoken") == [told]
    assert texts(keeper.get(f"{game}/log"), "li") == [told]
    keeper.do(game, "undo")
    assert attributes(keeper.get(game), "#board", "data-spoken") == [f"Undone: {told}"]


def test_scores_whose_names_have_no_room_beside_undo_are_counted(keeper):
    game = keeper.start("Marie-Antoinette", "Maximilien", game="points")
    keeper.write(game, score=[13, 4])

    page = keeper.get(game)
    assert texts(page, "#last") == ["Round 1: 2 scores"]
    assert attributes(page, "#board", "data-spoken") == [
        "Round 1: Marie-Antoinette 13 · Maximilien 4"
    ]


def test_bids_whose_names_have_no_room_beside_undo_are_left_to_the_sheet(keeper):
    game = keeper.start("Marie-Antoinette", "Maximilien", "Cy", game="wizard")
    keeper.write(game, bid=[1, 0, 1])

    assert texts(keeper.get(game), "#last") == ["Round 1: the bidding"]


@pytest.mark.parametrize(
    ("scores", "told"),
    [
        ([1, 2, 3, 4], []),
        ([1, 2, 3, 4, 5], ["In the lead: Ed"]),
        ([5, 2, 3, 4, 5], ["2 share the lead"]),
        ([1, 1, 1, 1, 1], []),
    ],
)
def test_a_sheet_that_may_scroll_sideways_names_its_leader(keeper, scores, told):
    game = keeper.start(*["Ann", "Bob", "Cy", "Di", "Ed"][: len(scores)], game="points")
    keeper.write(game, score=scores)

    assert texts(keeper.get(game), "#leader") == told
