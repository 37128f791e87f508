import pytest

ON, NOT_COVERED = "The coach is on", "The coach does not cover sheets of several columns."


def told(phone, game, page="/board"):
    found = phone.get(game + page).soup.select_one("#coach-on")
    return found and found.get_text()


def finished(keeper, **fields):
    game = keeper.start("Grace", "Liam", **fields)
    keeper.write(game, seat=0, box="ones", choice=3)
    keeper.do(game, "end")
    return game


def test_the_coach_is_off_and_folded_until_asked_for(keeper):
    assert keeper.get("/").soup.select_one("#options:not([open]) #coaching input:not([checked])")
    assert told(keeper, keeper.start("Grace")) is None


def test_everyone_sees_that_the_coach_is_on(keeper, guest):
    game = keeper.start("Grace", coach=[1, 0])
    assert [told(guest, game, page) for page in ("", "/board", "/table")] == [ON] * 3


def test_only_the_scorekeeper_switches_it_and_the_log_says_so(keeper, guest):
    game = keeper.start("Grace", everyone=1)
    guest.post(f"{game}/players/0/claim")
    assert guest.send(game, "coach", coach=1).status == 403
    assert not guest.get(f"{game}/coach/switch").soup.select("form[data-write]")
    keeper.write(game, seat=0, box="ones", choice=3)
    keeper.do(game, "coach", coach=1, key="on")
    keeper.do(game, "undo")
    assert told(guest, game) == ON
    keeper.do(game, "coach", coach=0)
    keeper.do(game, "coach", coach=1, key="on", version=0)
    assert told(guest, game) is None
    log = guest.get(f"{game}/log").text
    assert [log.count(f"The coach was switched {way}") for way in ("on", "off")] == [1, 1]


def test_several_columns_say_so_until_the_rules_change(keeper):
    game = keeper.start("Grace", preset="triple", coach=1)
    assert told(keeper, game) == NOT_COVERED
    keeper.do(game, "rules", preset="french")
    assert told(keeper, game) == ON
    dialog = keeper.get(keeper.start("Grace", preset="columns") + "/coach/switch")
    assert NOT_COVERED in dialog.text
    assert not dialog.soup.select("form[data-write]")


def test_other_games_have_no_coach(keeper):
    game = keeper.start("Grace", "Liam", game="skyjo", coach=1)
    assert told(keeper, game) is None
    assert keeper.send(game, "coach", coach=1).refusal == "The coach only knows Yams."
    assert "coach/switch" not in keeper.get(f"{game}/more").text


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        ({}, ON),
        ({"name": ["Liam", "Ada"]}, ON),
        ({"name": ["Liam", "Ada"], "coach": 0}, None),
        ({"name": ["Liam", "Ada"], "game": "skyjo"}, None),
    ],
)
def test_the_next_game_keeps_the_coach_unless_told_otherwise(keeper, fields, expected):
    game = finished(keeper, coach=1)
    assert keeper.get(f"{game}/next").soup.select_one("#options[open] #coaching [checked]")
    assert told(keeper, keeper.post(f"{game}/next", **fields).location) == expected


def test_a_next_game_that_differs_by_its_coach_is_another_game(keeper):
    game = finished(keeper)
    keeper.post(f"{game}/next")
    assert keeper.post(f"{game}/next", name=["Grace", "Liam"], coach=1).status == 409
