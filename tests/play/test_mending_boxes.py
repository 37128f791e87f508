"""Writing a box again, moving an entry, and five alike, over HTTP."""

from tests.support.dice_dialogs import box_dialog, calculation
from tests.support.phone import HTMX
from tests.support.reading import attributes, form_with, texts

ROLLS = {
    "five_kind": "66666",
    "fours": "44444",
    "full_house": "44444",
    "small_straight": "44444",
    "large_straight": "44444",
    "ones": "11123",
    "twos": "22213",
    "threes": "33312",
    "fives": "55512",
    "sixes": "66612",
    "three_kind": "55523",
    "four_kind": "55552",
    "chance": "23456",
}


def test_the_yacht_of_a_finished_game_is_erased_and_written_again(keeper):
    game = keeper.start("Ann", preset="american")
    for box, dice in ROLLS.items():
        keeper.write(game, seat=0, box=box, dice=dice)
    assert keeper.board(game).totals == [713]

    keeper.do(game, "entries/erase", seat=0, box="five_kind")

    dialog = box_dialog(keeper, game, "five_kind")
    assert "168 → 713" in calculation(dialog, 1)
    assert not dialog.soup.select("[name=afresh], [name=anyway]")
    board = keeper.write(game, seat=0, box="five_kind", choice=1)
    assert (board.totals, board.over) == ([713], True)


def test_a_plain_choice_that_only_five_sixes_give_is_a_further_yacht(keeper):
    game = keeper.start("Ann", preset="american")
    keeper.write(game, seat=0, box="five_kind", choice=1)

    refused = keeper.send(game, "entries", seat=0, box="four_kind", choice=30)
    assert (refused.status, "go in Sixes" in refused.refusal) == (422, True)
    keeper.write(game, seat=0, box="sixes", choice=0)
    assert keeper.write(game, seat=0, box="four_kind", choice=30).totals == [180]


def test_a_move_keeps_the_first_roll_and_is_refused_in_its_own_dialog(keeper):
    game = keeper.start("Ann", first_roll=10)
    keeper.write(game, seat=0, box="small_straight", dice="12345", first=1)
    (link,) = attributes(box_dialog(keeper, game, "small_straight"), "#move", "href")
    dialog = keeper.get(link, HTMX)
    assert dialog.soup.select("[name=first][checked]")
    _, fields = form_with(dialog, "[data-confirm]")

    refused = keeper.send(game, "entries", **fields)
    assert (refused.status, texts(refused, "h2")) == (422, ["Move to another box"])
    moved = keeper.write(game, **fields | {"place": "0.large_straight", "first": 1})
    assert moved.totals == [50]


def test_a_move_from_no_entry_is_refused(keeper):
    game = keeper.start("Ann")
    keeper.write(game, seat=0, box="ones", choice=1)
    for source in ("0.twos", "1.ones", "ones", "0.", "-1.ones", "x.y.z"):
        sent = keeper.send(game, "entries", seat=0, box="fours", choice=1, moved_from=source)
        opened = keeper.get(f"{game}/entries/new?seat=0&move=1&moved_from={source}", HTMX)
        assert (sent.status, opened.status) == (422, 422)
