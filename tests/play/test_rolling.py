"""Dice on the screen, through the HTTP contract."""

import json
from collections import Counter

import pytest

from tests.support.games import on_screen, take_over
from yams.games.dice import rolls


@pytest.fixture
def game(keeper):
    return keeper.start("Grace", "Liam")


def test_three_rolls_and_a_box(keeper, guest, game, loaded):
    loaded += ["52513", "64654", "11112", "66666"]
    assert on_screen(guest, game) is None
    keeper.do(game, "roll", seat=0)
    assert on_screen(guest, game) == ("52513", 2)
    keeper.do(game, "roll", seat=0, keep="55")
    assert on_screen(guest, game) == ("54554", 1)
    keeper.do(game, "roll", seat=0, keep="555")
    assert keeper.send(game, "roll", seat=0).status == 422
    assert on_screen(guest, game) == ("51552", 0)
    assert "15" in keeper.post(f"{game}/entries/preview", seat=0, box="fives").text
    assert keeper.write(game, seat=0, box="fives").totals == [15, 0]
    assert on_screen(guest, game) is None

    log = json.loads(guest.get(f"{game}/game.json").text)["log"]
    assert [(line["data"]["keep"], line["data"]["dice"]) for line in log[:3]] == [
        ("", "52513"),
        ("55", "54554"),
        ("555", "51552"),
    ]
    told = guest.get(f"{game}/log").text
    assert "rolled 5 2 5 1 3" in told
    assert "held 5 5, and now has 5 4 5 5 4" in told


def test_a_retry_a_second_tab_and_a_takeover_give_no_other_dice(clock, keeper, guest, game):
    keeper.do(game, "roll", seat=0, version=0, key="once")
    dice = on_screen(keeper, game)
    assert keeper.do(game, "roll", seat=0, version=0, key="once").version == 1
    assert keeper.send(game, "roll", seat=0, version=0).status == 409
    assert on_screen(keeper, game) == dice
    take_over(guest, game, clock)
    assert on_screen(guest, game) == dice


def test_the_sender_cannot_choose_the_dice(keeper, game, loaded):
    loaded.append("12345")
    keeper.do(game, "roll", seat=0, dice="66666", drawn="66666")
    assert on_screen(keeper, game) == ("12345", 2)


def test_everyone_sees_that_the_dice_were_cleared(keeper, guest, game, loaded):
    loaded.append("12346")
    keeper.do(game, "roll", seat=0)
    assert keeper.send(game, "entries", seat=0, box="sixes", choice=5).status == 422
    assert guest.send(game, "roll/clear", seat=0).status == 403
    keeper.do(game, "roll/clear", seat=0)
    assert "cleared" in guest.get(f"{game}/board").soup.select_one("#board")["data-news"]
    assert "dice: 1 2 3 4 6" in guest.get(f"{game}/log").text
    assert keeper.write(game, seat=0, box="sixes", choice=5).totals == [30, 0]


def test_the_dialog_of_a_box_offers_only_the_rolled_dice(keeper, game, loaded):
    loaded.append("55521")
    keeper.do(game, "roll", seat=0)
    opened = keeper.get(f"{game}/entries/new?seat=0&box=fives").soup
    refused = keeper.send(game, "entries", seat=0, box="fives", choice=5).soup
    for dialog in (opened, refused):
        assert not dialog.select("[name=choice], [name=first], #rub")
        assert dialog.select_one("[name=place][checked]")["value"] == "0.fives"
        assert not dialog.select_one("[data-confirm]").has_attr("disabled")
    assert keeper.write(game, seat=0, place="0.fives", dice="55521").totals == [15, 0]
    filled = keeper.get(f"{game}/entries/new?seat=0&box=fives")
    assert "rolled on the screen" in filled.text
    assert "Erase this box" in [button.text for button in filled.soup.select("button")]


@pytest.mark.parametrize("kind", ["skyjo", "tarot", "points"])
def test_other_games_have_no_dice(keeper, kind):
    game = keeper.start("Grace", "Liam", "Omar", game=kind)
    for path in ("roll", "roll/clear"):
        assert keeper.send(game, path, seat=0).refusal == "This game has no dice to roll."


def test_every_face_is_as_likely_on_every_die():
    """The margin is seven standard deviations."""
    counts = Counter(die for _ in range(6000) for die in enumerate(rolls.draw()))
    assert set(counts) == {(place, face) for place in range(5) for face in "123456"}
    assert all(800 < count < 1200 for count in counts.values())


def test_a_seated_player_rolls_their_own_turn_and_clears_nothing(keeper, guest, loaded):
    game = keeper.start("Grace", "Liam", everyone=1)
    guest.post(f"{game}/players/1/claim")
    loaded += ["55521"] * 3
    assert guest.send(game, "roll", seat=0).status == 403
    assert guest.send(game, "roll", seat=1).status == 422
    keeper.write(game, seat=0, box="ones", choice=1)
    guest.do(game, "roll", seat=1)
    assert guest.send(game, "roll/clear", seat=1).status == 403
    assert guest.write(game, seat=1, box="fives").totals == [1, 15]
    guest.do(game, "undo")
    assert guest.send(game, "entries", seat=1, box="fives", choice=5).status == 422
    assert on_screen(keeper, game) == ("55521", 2)
