import pytest

from tests.support.dice_dialogs import box_dialog, calculation, radio_values
from tests.support.games import REFERENCE_ENTRIES, play
from tests.support.phone import HTMX
from tests.support.reading import attributes, field_at_fault, form_with, texts, words
from yams.rules import PRESETS


@pytest.mark.parametrize(
    ("preset", "box", "choices"),
    [
        ("french", "fours", range(1, 6)),
        ("french", "three_kind", range(1, 7)),
        ("french", "full_house", [1]),
        ("french", "chance", range(5, 31)),
        ("american", "three_kind", range(5, 31)),
        ("yatzy", "two_pairs", range(6, 23, 2)),
        ("yatzy", "full_house", [7, 8, 9, *range(11, 25), 26, 27, 28]),
    ],
)
def test_a_box_offers_its_results_and_a_cross_out(keeper, preset, box, choices):
    dialog = box_dialog(keeper, keeper.start("Ann", preset=preset), box)

    assert sorted(map(int, radio_values(dialog))) == [0, *choices]
    assert not dialog.soup.select('[name="first"]')


@pytest.mark.parametrize("preset", PRESETS)
def test_every_box_on_the_board_opens_a_dialog_that_writes_in_it(keeper, preset):
    game = keeper.start("Ann", preset=preset)
    buttons = keeper.get(game).soup.select("#board button[data-seat][data-box]")
    places = [(button["data-box"], button.get("data-column", 0)) for button in buttons]

    for box, column in places[:: len(PRESETS[preset].rules.columns)]:
        dialog = box_dialog(keeper, game, box, column=column)
        _, fields = form_with(dialog, "[data-confirm]")
        before = keeper.board(game).totals
        assert keeper.write(game, **fields, choice=radio_values(dialog)[0]).totals > before


def test_the_calculation_shows_the_bonus_that_an_entry_earns(keeper):
    game = keeper.start("Grace", "Liam")
    play(keeper, game, REFERENCE_ENTRIES[:10])

    dialog = box_dialog(keeper, game, "sixes")

    assert all(part in calculation(dialog, 3) for part in ("6 + 6 + 6", "+35", "45 → 98"))
    assert "+35" not in calculation(dialog, 2)


def test_writing_out_of_turn_takes_write_anyway(keeper):
    game = keeper.start("Ann", "Bob")

    refused = keeper.send(game, "entries", seat=1, box="fours", choice=3)

    assert refused.status == 422
    assert "anyway" in words(refused.soup.select_one("[data-confirm]"))
    _, fields = form_with(refused, "[data-confirm]")
    assert keeper.write(game, **fields).totals == [0, 12]


def test_a_filled_box_is_only_changed_on_purpose(keeper):
    game = keeper.start("Ann", "Bob")
    keeper.write(game, seat=0, box="fours", choice=3)

    assert keeper.send(game, "entries", seat=0, box="fours", choice=4, anyway=1).status == 422
    dialog = box_dialog(keeper, game, "fours")
    assert "12" in texts(dialog, ".warning")[0]
    _, fields = form_with(dialog, "[data-confirm]")
    assert keeper.write(game, **fields | {"choice": 4}).totals == [16, 0]


def test_refused_points_stay_in_their_field(keeper):
    refused = keeper.send(keeper.start("Ann"), "entries", seat=0, box="chance", points="1000")

    field = field_at_fault(refused)
    assert (field["name"], field["value"]) == ("points", "1000")
    assert "999" in refused.refusal


def test_an_impossible_choice_is_refused_but_dice_that_miss_write_zero(keeper):
    game = keeper.start("Ann")
    missed = {"seat": 0, "box": "full_house", "dice": "55521"}

    assert keeper.send(game, "entries", seat=0, box="chance", choice=4).status == 422
    assert "crossed out" in keeper.post(f"{game}/entries/preview", HTMX, **missed).text
    assert keeper.write(game, **missed).totals == [0]


def test_a_roll_is_offered_in_every_open_box_best_first(keeper):
    game = keeper.start("Ann")
    keeper.write(game, seat=0, box="ones", choice=1)

    dialog = keeper.get(f"{game}/entries/new?seat=0&dice=55521", HTMX)

    places = radio_values(dialog, "place")
    assert places[:4] == ["0.chance", "0.fives", "0.three_kind", "0.twos"]
    assert len(places) == 12
    _, fields = form_with(dialog, "[data-confirm]")
    assert keeper.write(game, **fields, place="0.three_kind").totals == [16]


def test_a_forced_joker_is_the_only_offer_and_typed_points_get_round_it(keeper):
    game = keeper.start("Ann", preset="american")
    assert "alike-4" not in radio_values(box_dialog(keeper, game, "chance"))
    keeper.write(game, seat=0, box="five_kind", dice="44444")

    assert radio_values(keeper.get(f"{game}/entries/new?seat=0&dice=44444"), "place") == ["0.fours"]
    assert "Joker" in keeper.send(game, "entries", seat=0, box="chance", dice="44444").refusal
    assert keeper.write(game, seat=0, box="chance", points=20).totals == [70]
    assert keeper.write(game, seat=0, box="fours", dice="44444").totals == [190]
    assert "alike-4" in radio_values(box_dialog(keeper, game, "large_straight"))


def test_a_first_roll_is_asked_about_where_it_counts(keeper):
    game = keeper.start("Ann", first_roll_on=1)

    assert not box_dialog(keeper, game, "fours").soup.select('[name="first"]')
    assert box_dialog(keeper, game, "full_house").soup.select('[name="first"]')
    assert keeper.write(game, seat=0, box="full_house", choice=1, first=1).totals == [30]


def test_a_column_in_order_names_its_next_box(keeper):
    game = keeper.start("Ann", preset="columns")

    refused = keeper.send(game, "entries", seat=0, column=1, box="ones", choice=0)

    assert refused.status == 422
    assert "Chance" in refused.refusal


def test_an_empty_box_and_a_zero_differ(keeper, guest):
    game = keeper.start("Ann", "Bob")
    keeper.write(game, seat=0, box="ones", choice=0)

    for phone in (keeper, guest):
        assert texts(phone.get(game), "#board tbody td")[:2] == ["0", ""]


def test_any_viewer_sees_what_a_player_needs(keeper, guest):
    game = keeper.start("Grace", "Liam")
    play(keeper, game, REFERENCE_ENTRIES[:8])

    dialog = guest.get(f"{game}/players/0", HTMX)

    assert "three 5s and three 6s" in words(dialog.soup)
    assert "337" in words(dialog.soup)
    assert not dialog.soup.select("form")


def test_without_a_seat_the_dialog_is_for_whoever_plays_now(keeper):
    game = keeper.start("Ann", "Bob")
    [link] = attributes(keeper.get(game), "#roll", "href")
    keeper.write(game, seat=0, box="ones", choice=1)

    for path in (link, f"{link}?dice=55521", f"{link}?box=ones"):
        _, fields = form_with(keeper.get(path, HTMX), "[data-confirm]")
        assert fields["seat"] == ["1"]
        assert "anyway" not in fields
    assert keeper.send(game, "entries", box="ones", choice=1).status == 422
    keeper.do(game, "end")
    assert "over" in keeper.get(link, HTMX).refusal


@pytest.mark.parametrize(
    ("rules", "box", "said"),
    [
        ({}, "three_kind", "Only those three dice count."),
        ({"preset": "american"}, "three_kind", "All five dice count."),
        ({"preset": "american"}, "five_kind", "each further one earns 100"),
        ({"preset": "american"}, "five_kind", "must go in the upper box"),
        ({"preset": "kniffel"}, "five_kind", "may fill any open box"),
        ({"preset": "yatzy"}, "small_straight", "(15): Exactly 1, 2, 3, 4 and 5."),
        ({"preset": "yatzy"}, "full_house", "All five dice count."),
        ({"full_house": 33}, "full_house", "Full house (33)"),
        ({"bonus": 40, "bonus_at": 60}, "twos", "With 60 or more from Ones to Sixes, add 40."),
    ],
)
def test_see_the_rule_gives_the_rule_of_this_table(keeper, rules, box, said):
    game = keeper.start("Ann", **rules)

    for dialog in (box_dialog(keeper, game, box), keeper.get(f"{game}/entries/new?dice=55521")):
        assert said in texts(dialog, "details.rule")[0]
        assert not dialog.soup.select('dialog a[href^="/rules"]')


def test_a_filled_yacht_box_leads_to_a_further_yacht(keeper):
    game = keeper.start("Ann", preset="american")
    assert not box_dialog(keeper, game, "five_kind").soup.select(".further")
    keeper.write(game, seat=0, box="five_kind", choice=1)

    fours = attributes(box_dialog(keeper, game, "five_kind"), ".further a", "href")[3]

    _, fields = form_with(keeper.get(fours, HTMX), "[data-confirm]")
    assert keeper.write(game, **fields, place="0.fours").totals == [170]
    keeper.do(game, "end")
    assert not box_dialog(keeper, game, "five_kind").soup.select(".further")


def test_no_further_yacht_is_offered_where_it_earns_nothing(keeper):
    game = keeper.start("Ann")
    keeper.write(game, seat=0, box="five_kind", choice=1)

    assert not box_dialog(keeper, game, "five_kind").soup.select(".further")


@pytest.mark.parametrize(
    ("box", "written"),
    [
        ("full_house", {"choice": 1, "first": 1}),
        ("full_house", {"choice": 0}),
        ("full_house", {"points": 28}),
        ("full_house", {"points": 0}),
        ("full_house", {"dice": "55521"}),
        ("three_kind", {"dice": "55521", "first": 1}),
        ("large_straight", {"choice": "alike-4", "first": 1}),
        ("fours", {"dice": "44444"}),
        ("fours", {"choice": 5}),
        ("twos", {"dice": "44444"}),
    ],
)
def test_a_filled_box_opens_on_what_it_holds(keeper, box, written):
    game = keeper.start("Ann", preset="kniffel", first_roll=5)
    keeper.write(game, seat=0, box="five_kind", choice=1)
    totals = keeper.write(game, seat=0, box=box, **written).totals

    dialog = box_dialog(keeper, game, box)

    _, fields = form_with(dialog, "[data-confirm]")
    assert ("first" in fields) == ("first" in written)
    assert f"{totals[0]} → {totals[0]}" in texts(dialog, "#preview")[0]
    assert keeper.write(game, **fields).totals == totals


def test_a_refused_change_keeps_what_was_typed_and_not_what_the_box_holds(keeper):
    game = keeper.start("Ann", first_roll=5)
    keeper.write(game, seat=0, box="full_house", choice=1, first=1)

    refused = keeper.send(game, "entries", seat=0, box="full_house", replace=1, points="1000")

    assert not refused.soup.select("input[checked]")
    assert field_at_fault(refused)["value"] == "1000"
