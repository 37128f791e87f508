import pytest

from tests.games.table import Tarot, in_english, prise
from yams.games.tarot import POIGNEE_TRUMPS

GARDE = {"contract": "garde", "poignee": "simple"}


@pytest.mark.parametrize(
    ("deal", "taker", "defender"),
    [
        (GARDE | {"points": 49, "petit": "attack"}, 318, -106),
        ({"contract": "garde_sans", "points": 45, "petit": "defence"}, 228, -76),
        ({"oudlers": 1, "points": 44, "poignee": "simple", "petit": "attack"}, -126, 42),
        (GARDE | {"points": 52}, 276, -92),
        (GARDE | {"points": 87, "chelem": "announced_made", "petit": "attack"}, 1746, -582),
    ],
)
def test_the_federations_examples(deal, taker, defender):
    assert Tarot().deal(**deal).totals == [taker, defender, defender, defender]


def value(players=4, **deal):
    """What the last player, a defender, pays."""
    return -Tarot(players).totals_after(**prise(**deal))[-1]


@pytest.mark.parametrize(("oudlers", "target"), [(0, 56), (1, 51), (2, 41), (3, 36)])
def test_reaching_the_figure_wins(oudlers, target):
    assert value(oudlers=oudlers, points=target) == 25
    assert value(oudlers=oudlers, points=target - 1) == -26


@pytest.mark.parametrize(
    ("points", "worth"), [("40.5", -26), ("40,5", -26), ("40 ½", -26), ("41.5", 26), ("41.0", 25)]
)
def test_a_half_point_goes_to_the_winning_side(points, worth):
    assert value(3, points=points) == value(5, points=points, partner=1) == worth


@pytest.mark.parametrize(
    ("contract", "times"), [("prise", 1), ("garde", 2), ("garde_sans", 4), ("garde_contre", 6)]
)
def test_the_contract_multiplies_the_margin_and_the_petit(contract, times):
    assert value(contract=contract, points=44, petit="attack") == 38 * times
    assert value(contract=contract, points=38, petit="defence") == -38 * times


@pytest.mark.parametrize(
    ("shown", "worth"), [("simple", 20), ("double", 30), ("triple", 40), (["simple"] * 2, 40)]
)
def test_poignees_go_unmultiplied_to_the_side_that_wins(shown, worth):
    assert value(contract="garde", poignee=shown) == 50 + worth
    assert value(contract="garde", poignee=shown, points=40) == -52 - worth


def test_the_trumps_that_a_poignee_takes():
    trumps = {players: list(sizes.values()) for players, sizes in POIGNEE_TRUMPS.items()}
    assert trumps == {3: [13, 15, 18], 4: [10, 13, 15], 5: [8, 10, 13]}


@pytest.mark.parametrize(
    ("chelem", "points", "worth"),
    [
        ("announced_made", 91, 150 + 400),
        ("unannounced_made", 91, 150 + 200),
        ("announced_failed", 81, 130 - 200),
        ("defence", 9, -114 - 200),
    ],
)
def test_a_chelem_is_added_last(chelem, points, worth):
    assert value(contract="garde", chelem=chelem, points=points) == worth


@pytest.mark.parametrize(
    ("players", "deal", "scores"),
    [
        (3, {}, [50, -25, -25]),
        (4, {"taker": 3}, [-25, -25, -25, 75]),
        (5, {"partner": 2}, [50, -25, 25, -25, -25]),
        (5, {"partner": 0}, [100, -25, -25, -25, -25]),
        (5, {"out": 1}, [75, 0, -25, -25, -25]),
        (7, {"out": [1, 6], "partner": 5}, [50, 0, -25, -25, -25, 25, 0]),
        (7, {"contract": "pass"}, [0] * 7),
    ],
)
def test_who_pays_whom(players, deal, scores):
    assert Tarot(players).deal(**deal).rows[0][1:] == scores


def test_a_misere_takes_10_from_each_other_player_in_the_deal():
    assert Tarot(5, misere=1).deal(out=4, misere=1).totals == [65, 5, -35, -35, 0]
    assert Tarot(4, misere=1).deal(misere=[1, 2]).totals == [55, -5, -5, -45]


def test_the_preview_spells_the_sum_out():
    preview = Tarot().preview(**prise(**GARDE, points=49, petit="attack"))
    assert [
        (in_english(title), in_english(value)) for title, value in preview.played.outcome.lines
    ] == [
        ("2 oudlers: 49 of 41 needed", "made by 8"),
        ("Garde: (25 + 8) × 2", 66),
        ("Simple poignée", 20),
        ("Petit au bout for the attack: 10 × 2", 20),
        ("The deal is worth", 106),
    ]
    assert (preview.played.after.totals, preview.played.outcome.warnings) == (
        (318, -106, -106, -106),
        [],
    )


@pytest.mark.parametrize(
    ("deal", "warning"),
    [
        ({"oudlers": 3, "points": 10}, "do not fit"),
        ({"oudlers": 0, "petit": "attack"}, "petit au bout"),
        ({"points": 30, "chelem": "announced_made"}, "nearly all"),
        ({"oudlers": 3, "points": 91}, "probably made a chelem"),
        ({"points": 87}, "attack probably made a chelem"),
        ({"oudlers": 1, "points": 4}, "defence probably made a chelem"),
        ({"points": 88, "chelem": "announced_made"}, "do not fit"),
        ({"oudlers": 1, "points": 3, "chelem": "defence"}, "do not fit"),
        ({"poignee": ["double", "simple"]}, "more trumps"),
    ],
)
def test_an_unlikely_deal_gets_a_warning_and_not_a_refusal(deal, warning):
    [given] = Tarot().preview(**prise(**deal)).played.outcome.warnings
    assert warning in in_english(given)


@pytest.mark.parametrize(
    ("chelem", "oudlers", "points"),
    [("announced_made", 2, 87), ("unannounced_made", 2, 87), ("defence", 1, 4), ("defence", 0, 0)],
)
def test_the_excuse_counts_4_against_a_chelem(chelem, oudlers, points):
    assert (
        not Tarot()
        .preview(**prise(chelem=chelem, oudlers=oudlers, points=points))
        .played.outcome.warnings
    )
