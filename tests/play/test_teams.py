"""Teams: one column on the sheet, and a place for each member in the result."""

import io

import pytest
from PIL import Image

from tests.support.games import group_of, standings
from tests.support.groups import id_in, result_of
from tests.support.reading import exported, field_at_fault, form_with, names_in, texts, words

FOUR = ("Ann", "Cy", "Bob", "Di")
TEAMS = ["Ann & Bob", "Cy & Di"]


@pytest.fixture
def game(keeper):
    return keeper.start(*FOUR, game="points", preset="belote", team=[1, 2, 1, 2])


@pytest.fixture
def won(keeper, game):
    assert keeper.write(game, score=[1000, 400]).over
    return game


def pairs(phone, game):
    return {frozenset(player["members"]) for player in exported(phone, game)["players"]}


def test_seats_are_in_order_of_first_appearance_and_blanks_stay_in_step(keeper):
    names, team = ["Ann", "", "Cy", "Eve", "Bob", "Di"], ["z", "a", "", "a", " z", ""]
    game = keeper.start(*names, game="points", team=team)

    assert texts(keeper.get(game), "thead bdi") == ["Ann & Bob", "Cy", "Eve", "Di"]
    assert exported(keeper, game)["start"]["names"] == [["Ann", "Bob"], "Cy", "Eve", "Di"]


def test_the_limit_is_on_seats_and_not_on_people(keeper):
    names, team = [f"P{n}" for n in range(81)], [n // 4 for n in range(81)]
    game = keeper.start(*names[:80], game="points", team=team[:80])

    assert len(keeper.board(game).totals) == 20
    assert keeper.post("/games", game="points", name=names, team=team).status == 422


@pytest.mark.parametrize(
    ("names", "team", "words"),
    [
        ("ABCDE", "11111", "at most 4"),
        ("ABCD", "121", "do not match"),
        ("ABa", "112", "same name"),
        ("Aa", "11", "same name"),
        (["A", "B", "a & b"], "112", "same name"),
    ],
)
def test_bad_teams_are_refused_and_what_was_typed_stays(keeper, names, team, words):
    reply = keeper.post("/games", game="points", name=list(names), team=list(team))

    assert reply.status == 422
    assert words in reply.refusal
    _, kept = form_with(reply, "[data-start]")
    assert kept["name"][: len(names)] == list(names)
    assert kept["team"][: len(team)] == list(team)


def test_each_member_wins_and_partners_are_no_tie(keeper, won):
    group, result = group_of(keeper, won), result_of(keeper, won)

    for page in (keeper.get(won), keeper.get(result)):
        assert texts(page, ".hero h1") == ["Ann & Bob win with 1000 points"]
        assert texts(page, ".ranking li") == ["1 Ann & Bob 1000", "2 Cy & Di 400"]
    assert standings(keeper, group) == {"Ann": (1, 1), "Bob": (1, 1), "Cy": (0, 1), "Di": (0, 1)}
    assert "Widest win 600 Ann & Bob" in texts(keeper.get(group), ".records div")
    assert texts(keeper.get(group), ".list b") == ["Ann & Bob"]
    rows = keeper.get(f"{group}/history.csv").text.splitlines()[1:]
    assert [",".join(row.split(",")[3:8]) for row in rows] == [
        '"Ann",1000,1,1,"Ann & Bob"',
        '"Bob",1000,1,1,"Ann & Bob"',
        '"Cy",400,2,0,"Cy & Di"',
        '"Di",400,2,0,"Cy & Di"',
    ]


def test_the_picture_has_a_line_for_each_team(keeper, won):
    picture = Image.open(io.BytesIO(keeper.get(f"{result_of(keeper, won)}/picture.png").body))
    paper = [y for y in range(picture.height) if picture.getpixel((1140, y))[0] > 200]

    assert 2 * 88 < len(paper) < 3 * 88


def test_two_teams_may_tie_and_one_team_alone_wins_nothing(keeper, game):
    keeper.write(game, score=[81, 81])
    keeper.do(game, "end")
    [hero] = texts(keeper.get(result_of(keeper, game)), ".hero h1")
    assert hero == "Ann & Bob and Cy & Di share the win with 81 points"

    alone = keeper.start("Ann", "Bob", game="points", team=[1, 1])
    keeper.write(alone, score=7)
    keeper.do(alone, "end")
    assert texts(keeper.get(alone), ".hero h1") == ["Ann & Bob score 7 points"]
    assert standings(keeper, group_of(keeper, alone)) == {"Ann": (0, 0), "Bob": (0, 0)}
    assert names_in(keeper, keeper.post(f"{alone}/next", draw_teams=1).location) == ["Ann & Bob"]


def test_the_next_game_keeps_the_teams(keeper, guest, won):
    action, fields = form_with(keeper.get(f"{won}/next"), "[data-start]")
    following = guest.post(f"{won}/next").location

    assert names_in(keeper, following) == TEAMS
    assert keeper.post(action, **fields).location == following
    assert keeper.post(f"{won}/next", draw_teams=1).status == 409


def test_new_teams_differ_from_the_last_and_two_taps_make_one_game(keeper, guest, game):
    for _ in range(6):
        keeper.write(game, score=[1000, 0])
        action, fields = form_with(keeper.get(game), "[name=draw_teams]")
        following = keeper.post(action, **fields).location

        assert guest.post(action, **fields).location == following
        assert pairs(keeper, following) != pairs(keeper, game)
        assert set().union(*pairs(keeper, following)) == set(FOUR)
        game = following


def test_a_game_without_teams_splits_them_at_the_same_table(keeper, won):
    group = id_in(group_of(keeper, won))
    skyjo = keeper.start(*FOUR, game="skyjo", team=[1, 2, 1, 2], group=group)

    assert names_in(keeper, skyjo) == list(FOUR)
    assert keeper.post(f"{won}/next").location == skyjo


def test_teams_outlive_their_game_in_the_groups_form(keeper, won):
    group = group_of(keeper, won)
    keeper.post(f"{won}/delete")
    action, fields = form_with(keeper.get(f"{group}/new"), "[data-start]")

    assert names_in(keeper, keeper.post(action, **fields).location) == TEAMS


def test_renaming_a_member_reaches_the_result(keeper, won):
    action, fields = form_with(keeper.get(f"{won}/players/0"), "[name=name]")
    assert fields["name"] == ["Ann", "Bob", ""]
    assert keeper.post(action, **fields | {"name": ["", "Rob", "Eve"]}).status == 303

    wins = {name: wins for name, (wins, _) in standings(keeper, group_of(keeper, won)).items()}
    assert wins == {"Rob": 1, "Eve": 1, "Cy": 0, "Di": 0}
    assert "Ann & Bob is now Rob & Eve" in keeper.get(f"{won}/log").soup.get_text()


@pytest.mark.parametrize("path", ["players", "players/0"])
@pytest.mark.parametrize("names", [["Eve", "di"], ["Eve", "EVE"], ["Eve", "x" * 25]])
def test_a_members_name_is_refused_beside_its_own_field(keeper, game, path, names):
    assert field_at_fault(keeper.send(game, path, name=names))["value"] == names[1]


@pytest.mark.parametrize("names", [["Eve"], ["", ""], list("ABCDE")])
def test_a_team_is_not_lost_or_overfilled_by_renaming(keeper, game, names):
    reply = keeper.send(game, "players/0", name=names)

    assert reply.status == 422
    assert reply.refusal
    assert names_in(keeper, game) == TEAMS


def test_a_latecomer_may_be_a_team_but_not_at_dice(keeper):
    game = keeper.start(*FOUR, game="points", team=[1, 2, 1, 2])
    keeper.do(game, "players", name=["Eve", "Fay"])
    keeper.do(game, "players/2/remove")
    keeper.do(game, "players", name=["Fay", ""])
    assert texts(keeper.get(game), "thead bdi") == [*TEAMS, "Fay"]

    dice = keeper.start("Ann")
    keeper.do(dice, "players", name=["Eve", "Fay"])
    assert names_in(keeper, dice) == ["Ann", "Eve"]


def test_a_member_stays_text_and_is_kept_in_the_chart_and_on_paper(keeper):
    game = keeper.start("<i>Alexandre", "Bob", "Cy", game="points", team=[1, 1, 2])
    keeper.write(game, score=[1, 2])

    assert texts(keeper.get(game), "thead bdi") == ["<i>Alexandre & Bob", "Cy"]
    assert texts(keeper.get(f"{game}/aftermath"), "g text")[0].endswith("…/Bob")
    assert texts(keeper.get(f"{game}/print"), "th bdi") == ["<i>Alexandre & Bob", "Cy"]


def test_a_sentence_about_a_team_agrees_with_its_verb(keeper):
    game = keeper.start(*FOUR, "Eve", game="points", team=[1, 2, 1, 2, ""])
    assert "The team Ann & Bob leaves the game" in texts(keeper.get(f"{game}/players/0"), "button")
    assert "Eve leaves the game" in texts(keeper.get(f"{game}/players/2"), "button")

    keeper.do(game, "players/0/leave")
    french = words(keeper.get(f"{game}/log?lang=fr").soup)
    assert "L’équipe Ann & Bob a quitté la partie" in french
