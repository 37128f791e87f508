from tests.games.table import Dice


def offers(table, dice):
    """Where the roll can go, and what it would add to the total."""
    dialog = table.dialog(seat=0, dice=dice)
    return [(offer.value, offer.plain.after - offer.plain.before) for offer in dialog.offers]


def test_the_best_box_comes_first():
    assert offers(Dice(), "55522")[:5] == [
        ("0.full_house", 25),
        ("0.chance", 19),
        ("0.fives", 15),
        ("0.three_kind", 15),
        ("0.twos", 4),
    ]


def test_only_open_boxes_are_offered_and_a_miss_is_a_cross_out():
    table = Dice().leave_open("ones", "chance")
    assert offers(table, "55522") == [("0.chance", 19), ("0.ones", 0)]


def test_the_bonus_counts_towards_the_best_box():
    assert offers(Dice().choose(sixes=5, fives=5), "44333")[0] == ("0.threes", 9 + 35)


def test_so_does_the_column():
    assert offers(Dice(preset="triple"), "23456")[0] == ("2.large_straight", 120)


def test_a_column_filled_in_order_offers_its_next_box_only():
    places = {place for place, _ in offers(Dice(preset="columns"), "55522")}
    assert {place for place in places if place[0] in "01"} == {"0.ones", "1.chance"}


def test_the_forced_joker_leaves_one_box():
    table = Dice(preset="american").choose(five_kind=1)
    assert offers(table, "44444") == [("0.fours", 120)]
    assert table.dialog(seat=0, dice="44444").forced
    assert not table.dialog(seat=0, dice="44441").forced


def test_the_joker_then_offers_the_lower_boxes_at_full_value():
    table = Dice(preset="american").choose(five_kind=1).leave_open("ones", "chance", "full_house")
    assert offers(table, "44444") == [("0.full_house", 125), ("0.chance", 120)]


def test_nothing_is_offered_before_the_fifth_die():
    assert offers(Dice(), "5552") == []


def test_an_offer_is_written_by_its_place():
    assert Dice(preset="triple").write(seat=0, place="1.fives", dice="55521").total == 30


def test_the_first_roll_is_asked_about_only_when_it_would_count():
    assert Dice(first_roll=5).dialog(seat=0, dice="55521").asks_first_roll
    assert not Dice(first_roll=5).dialog(seat=0, dice="55621").asks_first_roll
    assert not Dice().dialog(seat=0, dice="55521").asks_first_roll
