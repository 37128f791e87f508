import pytest

from tests.support.phone import HTMX
from tests.support.reading import attributes, field_at_fault, form_with, texts, words

NAMES = ("Ann", "Bob", "Cy", "Di", "Eve", "Fay", "Gus")
GARDE = {"taker": 1, "contract": "garde", "oudlers": 2, "points": 49}
RICH = GARDE | {"poignee": "simple", "petit": "attack"}


def table(phone, size, **rules):
    return phone.start(*NAMES[:size], game="tarot", **rules)


def test_whoever_sits_out_is_left_out_of_the_calculation(keeper):
    preview = keeper.post(f"{table(keeper, 6)}/entries/preview", HTMX, **GARDE, partner=2, out=0)

    assert texts(preview, ".gains bdi") == list(NAMES[1:6])


def test_the_sum_is_spelled_out_before_and_after_writing(keeper, guest):
    game = table(keeper, 4)

    preview = keeper.post(f"{game}/entries/preview", HTMX, **RICH)
    board = keeper.write(game, **RICH)

    assert board.totals == [-106, 318, -106, -106]
    for shown in (preview, guest.get(f"{game}/entries/1", HTMX)):
        assert texts(shown, ".working b")[-4:] == ["+66", "+20", "+20", "+106"]
        assert "made by 8" in words(shown.soup)
        assert "+318" in shown.text


def test_the_margin_shows_when_the_defence_counted_its_points(keeper):
    counted = GARDE | {"points": "53", "side": "defence"}

    preview = keeper.post(f"{table(keeper, 4)}/entries/preview", HTMX, draft=1, **counted)

    assert texts(preview, ".working li")[0] == "2 oudlers: 38 of 41 needed down by 3"


@pytest.mark.parametrize("points", ["40,5", "40.5"])
def test_a_half_point_goes_to_the_winning_side(keeper, points):
    assert keeper.write(table(keeper, 3), **GARDE | {"points": points}).totals == [52, -104, 52]


@pytest.mark.parametrize(
    ("size", "wrong", "field"),
    [
        (4, {"points": "92"}, "points"),
        (4, {"points": "40,5"}, "points"),
        (4, {"oudlers": ""}, "oudlers"),
        (4, {"taker": ""}, "taker"),
        (4, {"chelem": "grand"}, "chelem"),
        (5, {}, "partner"),
        (6, {}, "out"),
    ],
)
def test_a_refusal_sits_beside_its_field_with_the_rest_kept(keeper, size, wrong, field):
    sent = RICH | wrong

    refused = keeper.send(table(keeper, size), "entries", **sent)

    assert field_at_fault(refused)["name"] in {field, "side" if field == "points" else field}
    assert all(
        fold.has_attr("open") for fold in refused.soup.find(id="refusal").find_parents("details")
    )
    _, kept = form_with(refused, "[data-confirm]")
    for name in ("contract", "points", "poignee", "petit"):
        assert kept[name][0] == str(sent[name])


@pytest.mark.parametrize("senseless", [{"partner": 2}, {"misere": 0}, {"out": 0}])
def test_a_field_that_this_table_lacks_is_refused_in_the_dialog(keeper, senseless):
    refused = keeper.send(table(keeper, 3), "entries", **GARDE | senseless)

    assert refused.status == 422
    assert refused.soup.select("dialog #refusal")
    assert form_with(refused, "[data-confirm]")[1]["points"] == ["49"]


def test_five_call_a_partner_or_play_alone(keeper):
    game = table(keeper, 5)

    assert keeper.write(game, **GARDE, partner=3).totals == [-66, 132, -66, 66, -66]
    assert keeper.write(game, **GARDE, partner=1, round=1).totals == [-66, 264, -66, -66, -66]


def test_those_who_sit_out_are_proposed_in_rotation(keeper):
    game, proposed = table(keeper, 7), []

    for _ in range(3):
        dialog = keeper.get(f"{game}/entries/new", HTMX)
        _, fields = form_with(dialog, "[data-confirm]")
        proposed.append(fields["out"])
        assert not set(fields["out"]) & set(attributes(dialog, '[name="taker"]:enabled', "value"))
        assert sum(keeper.write(game, **fields | GARDE | {"taker": 3, "partner": 4}).totals) == 0

    assert proposed == [["0", "6"], ["0", "1"], ["1", "2"]]


def test_a_passed_deal_is_one_button_and_moves_the_dealer(keeper):
    game = table(keeper, 4, deals=2)
    _, passed = form_with(keeper.get(game), '#board [value="pass"]')

    board = keeper.write(game, **passed)

    assert (board.totals, board.turn, board.over) == ([0] * 4, 1, False)
    assert not keeper.write(game, **passed).over


def test_a_deal_opened_and_confirmed_as_it_is_changes_nothing(keeper):
    game = table(keeper, 6, misere=1)
    deal = RICH | {"partner": 2, "out": 5, "misere": 3, "poignee": ["simple", "double"]}
    totals = keeper.write(game, **deal | {"points": "49,5", "chelem": "announced_failed"}).totals

    _, fields = form_with(keeper.get(f"{game}/entries/new?round=1", HTMX), "[data-confirm]")

    assert keeper.write(game, **fields).totals == totals


def test_an_unlikely_deal_gets_a_warning_and_is_written(keeper):
    game, unlikely = table(keeper, 4), GARDE | {"oudlers": 0, "petit": "attack"}

    assert texts(keeper.post(f"{game}/entries/preview", HTMX, **unlikely), ".warning")
    assert keeper.write(game, **unlikely).version == 1


@pytest.mark.parametrize("size", [3, 4, 5, 6, 7])
def test_a_passed_deal_opens_without_an_error(keeper, size):
    game = table(keeper, size)
    keeper.write(game, contract="pass")

    dialog = keeper.get(f"{game}/entries/new?round=1", HTMX)

    assert not dialog.soup.select(".error")
    assert "contract" not in form_with(dialog, "[data-confirm]")[1]


@pytest.mark.parametrize("out", [[], [0, 2, 3, 4]])
def test_sitters_still_being_picked_give_a_hint(keeper, out):
    preview = keeper.post(f"{table(keeper, 6)}/entries/preview", HTMX, draft=1, out=out, **GARDE)

    assert "Check who sits out" in texts(preview, ".hint")[0]


def test_a_watcher_sees_an_old_deal_with_the_totals_after_it(keeper, guest):
    game = table(keeper, 3)
    keeper.write(game, **GARDE)
    keeper.write(game, **GARDE)

    shown = guest.get(f"{game}/entries/1", HTMX)

    assert texts(shown, ".gains small") == ["Total −66", "Total 132", "Total −66"]
