import pytest

from tests.support.games import REFERENCE_ENTRIES, play
from tests.support.phone import HTMX
from tests.support.reading import attributes, field_at_fault, form_with, texts, words
from yams.rules import PRESETS

pytestmark = pytest.mark.sqlite_only


def box_dialog(phone, game, box, seat=0, column=0):
    reply = phone.get(f"{game}/entries/new?seat={seat}&box={box}&column={column}", HTMX)
    assert reply.status == 200
    return reply


def radio_values(dialog, name="choice"):
    return attributes(dialog, f'dialog label input[type="radio"][name="{name}"]', "value")


def calculation(dialog, choice):
    """What the dialog shows once this is picked, with no further request."""
    label = dialog.soup.select_one(f'input[value="{choice}"][type="radio"]').find_parent("label")
    return " ".join(" ".join(label.template.find_all(string=True)).split())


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
    assert keeper.write(game, **form_with(dialog, "[data-confirm]")[1], choice=4).totals == [16, 0]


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


def test_the_next_dialogs_come_ahead_as_they_would_on_a_tap(keeper):
    game = keeper.start("Ann", "Bob")
    keeper.write(game, seat=0, box="ones", choice=1)

    ahead = keeper.get(f"{game}/entries/ahead", HTMX)

    queries = attributes(ahead, "template[data-query]", "data-query")
    assert len(queries) == 14
    assert all(keeper.get(f"{game}/entries/new?{q}", HTMX).text in ahead.text for q in queries)
