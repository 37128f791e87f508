"""Picking a game by its title, and how a group keeps its titles."""

from urllib.parse import urlencode

import pytest
from sqlalchemy import select

from tests.support.games import group_of, standings
from tests.support.groups import id_in
from tests.support.phone import HTMX
from tests.support.reading import attributes, exported, field_at_fault, form_with, texts
from yams.games.points import titles
from yams.games.points.presets import PRESETS
from yams.models import db
from yams.models.result import Result
from yams.web.rendering import language

NAMES = ["Ann", "Bob"]
OFFERED = ["Uno", "Flip 7", "6 nimmt!", "Hearts", "Belote", "Scrabble", "Mölkky", "Your own"]


@pytest.fixture
def group(keeper):
    return group_of(keeper, keeper.start(*NAMES))


@pytest.fixture
def played(keeper, group):
    def play(scores=(9, 2), **rules):
        game = keeper.start(*NAMES, game="points", group=id_in(group), **rules)
        if not keeper.write(game, score=scores).over:
            keeper.do(game, "end")
        return game

    return play


def form_of(reply):
    """What the form would send, also when the reply is only a part of it."""
    if not reply.soup.form:
        form = reply.soup.new_tag("form", action="/games")
        form.extend(list(reply.soup.children))
        reply.soup.append(form)
    return form_with(reply, "#rules")[1]


def pick(phone, fields, **changes):
    return phone.get(f"/games/rules?{urlencode(fields | changes, doseq=True)}&picked=1", HTMX)


def value_of(page, title):
    [label] = [one for one in page.soup.select("#presets .pick") if one.span.get_text() == title]
    return label.input["value"]


def rules_of(phone, fields, **changes):
    reply = phone.post("/games", **fields | {"game": "points", "name": NAMES} | changes)
    return exported(phone, reply.location)["rules"]


@pytest.mark.parametrize("code", language.LANGUAGES)
def test_a_presets_title_is_one_game_in_every_language(code):
    with language.use(code):
        keys = [titles.key(language.say(preset.title)) for preset in PRESETS.values()]
    assert keys == [titles.key_of(preset.rules) for preset in PRESETS.values()]
    assert len(set(keys)) == len(PRESETS)


def test_the_presets_show_once_other_game_is_picked(keeper):
    home = keeper.get("/")
    assert texts(home, "#presets") == [""]
    picked = pick(keeper, form_of(home), game="points")
    assert texts(picked, "#presets .pick") == OFFERED
    assert texts(picked, "#presets .pick:has([checked])") == ["Your own"]
    assert not keeper.get("/games/rules?game=points&target=5", HTMX).soup.select("#presets")


@pytest.mark.parametrize("answered", [True, False])
def test_a_preset_replaces_what_was_typed_for_another(keeper, answered):
    form = form_of(keeper.get("/?game=points&title=Qwirkle&target=7")) | {"preset": "hearts"}
    rules = rules_of(keeper, form_of(pick(keeper, form)) if answered else form)
    assert (rules["title"], rules["target"], rules["lowest_wins"]) == ("", 100, True)


def test_a_cleared_target_is_none_and_one_never_shown_is_the_presets(keeper):
    assert (
        rules_of(keeper, form_of(keeper.get("/?game=points&preset=uno")), target="")["target"] == 0
    )
    assert rules_of(keeper, {"preset": "uno"}, target="")["target"] == 500


def test_the_sheets_rules_and_the_dices_are_kept_apart(keeper):
    home = form_of(keeper.get("/")) | {"preset": "kniffel"}
    points = form_of(pick(keeper, home, game="points")) | {"title": "Qwirkle", "rounds": 3}
    dice = form_of(pick(keeper, points, game="yams"))
    assert rules_of(keeper, dice, game="yams")["preset"] == "kniffel"
    rules = rules_of(keeper, form_of(pick(keeper, dice, game="points")))
    assert (rules["title"], rules["rounds"]) == ("Qwirkle", 3)


@pytest.mark.parametrize("preset", ["custom", "uno"])
@pytest.mark.parametrize(("name", "typed"), [("title", "x" * 41), ("target", "5OO")])
def test_a_refused_field_keeps_what_was_typed(keeper, preset, name, typed):
    reply = keeper.post("/games", game="points", name=NAMES, preset=preset, **{name: typed})
    assert (field_at_fault(reply)["name"], form_of(reply)[name]) == (name, [typed])


@pytest.mark.parametrize("preset", ["go", ",", "uno,x", "custom,0,0,-1,0,A", "go,0,0,0,0,A"])
def test_a_preset_that_is_none_is_refused(keeper, preset):
    reply = keeper.post("/games", game="points", name=NAMES, preset=preset)
    assert (reply.status, len(texts(reply, "#refusal"))) == (422, 1)


def test_a_groups_games_come_first_by_how_often_with_their_latest_rules(keeper, group, played):
    title = 'Dés, <b>"fous"</b>'
    played(title=title.upper())
    played(title=title, lowest_wins=1, rounds=4)
    played(preset="hearts", target=50)
    played()
    keeper.start(*NAMES, game="points", group=id_in(group), title="Rummy")
    page = keeper.get(f"{group}/new")

    others = [one for one in OFFERED if one != "Hearts"]
    assert texts(page, "#presets .pick") == [title, "Rummy", "Hearts", *others]
    assert texts(page, "#presets .pick:has([checked])") == ["Rummy"]
    assert rules_of(keeper, form_of(page), preset=value_of(page, "Hearts"))["target"] == 50
    picked = pick(keeper, form_of(page), preset=value_of(page, title), regulars=id_in(group))
    rules = rules_of(keeper, form_of(picked), rounds=6)
    assert (rules["title"], rules["lowest_wins"], rules["rounds"]) == (title, True, 6)
    assert texts(keeper.get("/?game=points"), "#presets .pick") == OFFERED


def test_only_the_most_played_titles_are_offered(keeper, group, played):
    for title in "AABCDEFGHI":
        played(title=title)
    assert texts(keeper.get(f"{group}/new"), "#presets .pick") == [*"AIHGFEDC", *OFFERED]


def test_each_title_and_direction_has_its_records_and_all_count_overall(keeper, group, played):
    played((30, 2), preset="uno")
    played((10, 50), title="uno", target=0)  # a game ended short of its target has no record
    played((20, 3), title=" UNO ")
    played((5, 8), preset="hearts")
    played((7, 1), title="dame de pique", lowest_wins=1, target=0)
    played((4, 6), title="Uno", lowest_wins=1)

    assert texts(keeper.get(group), '[aria-label="Game"] a') == ["All games", "Uno", "Hearts"]
    rules = attributes(keeper.get(f"{group}?game=uno"), '[aria-label="Rules"] a', "href")[1:]
    pages = [keeper.get(path.partition("#")[0]) for path in (*rules, f"{group}?game=Hearts")]
    assert [(*texts(page, ".hint"), texts(page, ".records dd")[0]) for page in pages] == [
        ("Uno · Highest wins · 3 games", "50 Bob"),
        ("Uno · Lowest wins · 1 game", "4 Ann"),
        ("Hearts · Lowest wins · 2 games", "1 Bob"),
    ]
    assert standings(keeper, group) == {"Ann": (4, 6), "Bob": (2, 6)}


def test_a_results_key_follows_a_change_of_title(app, keeper, played):
    game = played(title="Uon")
    keeper.do(game, "reopen")
    form = form_with(keeper.get(f"{game}/rules"), "#rules")[1]
    keeper.do(game, "rules", **form | {"title": "Uno "})
    keeper.do(game, "end")
    keeper.write(keeper.start(*NAMES, game="skyjo"), score=[0, 120], finisher=0)
    with app.app_context():
        assert sorted(db.session.scalars(select(Result.game_key))) == ["skyjo", "uno"]
