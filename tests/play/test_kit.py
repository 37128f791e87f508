"""The dialogs that the scorekeeper's page fetches once."""

import pytest

from tests.support.phone import HTMX
from tests.support.reading import attributes
from yams.rules import PRESETS


def kit_address(phone, game):
    [address] = attributes(phone.get(game), "#kit", "hx-get")
    return address


def dialogs(phone, game):
    kit = phone.get(kit_address(phone, game), HTMX).soup
    return {one["data-query"]: one.content for one in kit.select("template[data-query]")}


def choices(dialog):
    return [radio["value"] for radio in dialog.select("[name=choice]")]


def test_only_players_and_rules_change_the_kits_address(keeper, guest):
    game = keeper.start("Ann", "Bob")
    seen = [kit_address(keeper, game)]
    keeper.write(game, seat=0, box="ones", choice=1)
    keeper.do(game, "end")
    assert kit_address(keeper, game) == seen[0]
    keeper.do(game, "undo")
    keeper.do(game, "undo")

    for action, fields in [
        ("players", {"name": "Cy"}),
        ("players/0", {"name": "Anna"}),
        ("players/1/leave", {}),
        ("order", {"seat": [2, 1, 0]}),
        ("rules", {"preset": "yatzy"}),
    ]:
        keeper.do(game, action, **fields)
        assert kit_address(keeper, game) not in seen
        seen.append(kit_address(keeper, game))
    assert not guest.get(game).soup.select("#kit")


@pytest.mark.parametrize("preset", PRESETS)
def test_the_kit_has_one_dialog_for_each_box_with_the_servers_choices(keeper, preset):
    game = keeper.start("Ann", "Bob", "Cy", preset=preset)

    kept = dialogs(keeper, game)

    boxes = PRESETS[preset].rules.boxes
    assert list(kept) == ["", *(f"box={box}" for box in boxes), "move=1"]
    for query, dialog in kept.items():
        served = keeper.get(f"{game}/entries/new?{query}", HTMX).soup
        assert [one for one in choices(dialog) if "alike" not in one] == choices(served)
        assert "→" not in str(dialog)


def test_the_kit_offers_five_alike_again_only_where_the_rules_reward_it(keeper):
    assert "alike-4" in choices(dialogs(keeper, keeper.start("A", preset="kniffel"))["box=chance"])
    assert "alike-4" not in choices(dialogs(keeper, keeper.start("A"))["box=chance"])


@pytest.mark.parametrize("kind", ["yams", "skyjo", "tarot"])
def test_the_kit_of_a_finished_game_is_that_of_a_game_in_play(keeper, kind):
    game = keeper.start("Ann", "Bob", "Cy", game=kind)
    keeper.do(game, "end")

    first, *_ = dialogs(keeper, game).values()
    assert first.select("[data-confirm]")
    assert f"{game}/end" in keeper.get(kit_address(keeper, game), HTMX).text


def test_the_board_names_the_columns_where_only_the_server_knows_the_total(keeper):
    game = keeper.start("Ann", preset="american")

    def named_after(box, choice):
        keeper.write(game, seat=0, box=box, choice=choice)
        sheet = keeper.get(game).soup.select_one("#sheet")
        return sheet.get("data-bonuses"), sheet.get("data-jokers")

    assert named_after("sixes", 5) == (None, None)
    assert named_after("fours", 2) == ("0.0", None)  # five 5s would make exactly 63
    assert named_after("fives", 5) == (None, None)
    assert named_after("five_kind", 0) == (None, "0.0")
