import pytest

from tests.support.phone import HTMX
from tests.support.reading import attributes, field_at_fault, form_with, texts, words


@pytest.fixture
def game(keeper):
    return keeper.start("Ann", "Bob", "Cy", game="skyjo")


def test_minus_signs_spaces_and_cards_are_understood(keeper, game):
    assert keeper.write(game, score=["−3", "-3", " 12 "], finisher=0).totals == [-3, -3, 12]

    board = keeper.write(game, score=["12 −2+5", "0", "0"], finisher=1)

    assert board.totals == [12, -3, 12]


@pytest.mark.parametrize("typed", ["", "143", "-18", "ten"])
def test_a_wrong_sum_is_told_beside_it_with_the_rest_kept(keeper, game, typed):
    refused = keeper.send(game, "entries", score=["5", typed, "−2"], finisher=2)

    assert field_at_fault(refused)["id"] == "score-1"
    _, kept = form_with(refused, "[data-confirm]")
    assert (kept["score"], kept["finisher"]) == (["5", typed, "−2"], ["2"])


def test_a_missing_finisher_is_told_beside_the_names(keeper, game):
    assert field_at_fault(keeper.send(game, "entries", score=[1, 2, 3]))["name"] == "finisher"


def test_the_doubling_shows_with_its_reason_and_then_on_the_board(keeper, guest, game):
    entry = {"score": [10, 24, 10], "finisher": 0}

    [reason] = texts(keeper.post(f"{game}/entries/preview", HTMX, **entry), ".warning")
    keeper.write(game, **entry)

    assert all(word in reason for word in ("Ann", "Cy", "20"))
    assert texts(guest.get(game), "#recent td") == ["20 10 × 2", "24", "10"]
    assert attributes(guest.get(game), "#board progress", "value") == ["20", "24", "10"]
    assert reason in words(guest.get(f"{game}/entries/1", HTMX).soup)


def test_a_half_typed_form_previews_as_a_hint(keeper, game):
    half = {"score": ["5", "", ""]}

    assert keeper.post(f"{game}/entries/preview", HTMX, **half).status == 422
    draft = keeper.post(f"{game}/entries/preview", HTMX, draft=1, **half)
    assert draft.status == 200
    assert "Bob" in texts(draft, ".hint")[0]


def test_a_correction_starts_from_the_round_and_may_end_the_game(keeper, game):
    keeper.write(game, score=[10, 24, 10], finisher=0)
    keeper.write(game, score=[1, 60, 3], finisher=0)

    _, fields = form_with(keeper.get(f"{game}/entries/new?round=1", HTMX), "[data-confirm]")
    assert (fields["score"], fields["finisher"]) == (["10", "24", "10"], ["0"])
    board = keeper.write(game, **fields | {"score": [9, 42, 10]})

    assert (board.totals, board.over) == ([10, 102, 13], True)
    assert not keeper.write(game, round=1, score=[9, 24, 10], finisher=0).over


def test_the_table_plays_on_past_the_limit_or_moves_it(keeper, game):
    assert keeper.write(game, score=[1, 100, 3], finisher=0).over

    assert not keeper.do(game, "reopen").over
    assert keeper.write(game, score=[1, 2, 3], finisher=0).totals == [2, 102, 6]
    assert not keeper.do(game, "rules", limit=150).over
    assert keeper.write(game, score=[1, 48, 3], finisher=0).over


def test_the_dialog_follows_who_comes_and_goes(keeper, game):
    keeper.write(game, score=[1, 20, 3], finisher=0)
    keeper.do(game, "players", name="Di", start=15)
    keeper.do(game, "players/1/leave")

    new, old = (keeper.get(f"{game}/entries/new{query}", HTMX) for query in ("", "?round=1"))

    assert attributes(new, '[name="score"]', "id") == ["score-0", "score-2", "score-3"]
    assert attributes(old, '[name="score"]:enabled', "id") == ["score-0", "score-1", "score-2"]
    assert keeper.write(game, score=[1, 2, 3], finisher=0).totals == [2, 20, 5, 18]


def test_the_fields_follow_the_playing_order_also_when_refused_or_corrected(keeper, game):
    keeper.do(game, "order", seat=[2, 0, 1])
    dialog = keeper.get(f"{game}/entries/new", HTMX)
    _, fields = form_with(dialog, "[data-confirm]")
    fields["score"] = ["30", "10", "20"]

    refused = keeper.send(game, "entries", **fields)
    assert keeper.write(game, **fields, finisher=0).totals == [10, 20, 30]

    for shown in (refused, keeper.get(f"{game}/entries/new?round=1", HTMX)):
        assert texts(shown, ".hand label") == ["Cy", "Ann", "Bob"]
        assert form_with(shown, "[data-confirm]")[1]["score"] == fields["score"]


def test_sums_keep_to_their_players_when_the_table_changes_under_the_dialog(keeper, game):
    _, fields = form_with(keeper.get(f"{game}/entries/new", HTMX), "[data-confirm]")
    keeper.do(game, "players/0/leave")
    keeper.do(game, "players", name="Di", start=0)

    stale = keeper.send(game, "entries", **fields | {"score": [1, 2, 3]})

    _, kept = form_with(stale, "[data-confirm]")
    assert (stale.status, kept["for"], kept["score"]) == (409, ["1", "2", "3"], ["2", "3", ""])


def test_a_sum_is_added_up_and_comes_back_as_typed(keeper, game):
    assert keeper.write(game, score=["12 + 7−3", "4", "-2-1"], finisher=2).totals == [16, 4, -3]

    _, fields = form_with(keeper.get(f"{game}/entries/new?round=1", HTMX), "[data-confirm]")

    assert fields["score"] == ["12+7-3", "4", "-2-1"]


def test_a_dialog_on_a_page_of_its_own_uses_the_phones_keyboard(keeper, game):
    inside, alone = keeper.get(f"{game}/entries/new", HTMX), keeper.get(f"{game}/entries/new")

    assert set(attributes(inside, '[name="score"]', "inputmode")) == {"none"}
    assert set(attributes(alone, '[name="score"]', "inputmode")) == {"text"}
    assert texts(alone, ".pad") == []


def test_a_round_like_the_one_just_erased_goes_back_unless_it_is_said_to_be_new(keeper):
    game = keeper.start("Ann", "Bob", game="skyjo")
    first = {"score": [1, 2], "finisher": 0}
    keeper.write(game, **first)
    keeper.write(game, score=[3, 4], finisher=0)
    keeper.do(game, "entries/erase", round=1)
    assert keeper.get(f"{game}/entries/new", HTMX).soup.select("[name=afresh]:not([checked])")
    previews = [keeper.post(f"{game}/entries/preview", HTMX, afresh=n, **first) for n in (0, 1)]
    assert ["puts back" in preview.text for preview in previews] == [True, False]
    keeper.write(game, afresh=1, **first)
    assert keeper.get(f"{game}/board").soup.select_one("#last").text == "Round 2: Ann 1 · Bob 2"
