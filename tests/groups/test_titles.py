"""Picking a game by its title, and how a group keeps its titles."""

from urllib.parse import urlencode

import pytest
from sqlalchemy import select

from tests.support.archives import moved
from tests.support.games import group_of, standings
from tests.support.groups import id_in
from tests.support.importing import store
from tests.support.phone import HTMX
from tests.support.reading import attributes, exported, field_at_fault, form_with, texts
from yams.games import SCORERS, game_key_of, shelf
from yams.games.points.presets import PRESETS
from yams.models import db
from yams.models.result import Result
from yams.web.rendering import language

NAMES = ["Ann", "Bob"]
FRONT_ROW = ["Yams", "Skyjo", "Tarot", "Belote"]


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


def pick(phone, fields, game):
    """The form once this game's rules have taken the place of the others."""
    asked = fields | {"game": game}
    rules = phone.get(f"/games/rules?{urlencode(asked, doseq=True)}", HTMX)
    return form_of(rules) | {"game": game, "own_title": fields["own_title"]}


def on_shelf(page, which=""):
    return texts(page, f"#games .pick{which} b:not([hidden])")


def value_of(page, title):
    [label] = [one for one in page.soup.select("#games .pick") if one.b.get_text() == title]
    return label.input["value"]


def rules_of(phone, fields, **changes):
    reply = phone.post("/games", **{"game": "points"} | fields | {"name": NAMES} | changes)
    return exported(phone, reply.location)["rules"]


@pytest.mark.parametrize("code", language.LANGUAGES)
def test_a_title_is_one_game_in_every_language(code):
    items = [*shelf.listed().values(), shelf.other_game()]
    with language.use(code):
        assert [game_key_of(language.say(item.title)) for item in items] == [i.key for i in items]


def test_every_game_is_on_the_shelf_once_with_its_own_icon(keeper):
    home = keeper.get("/")
    titles = {game.title.text for game in (*SCORERS.values(), *PRESETS.values())}

    assert sorted(on_shelf(home)) == sorted(titles)
    assert (on_shelf(home)[:4], on_shelf(home)[-1]) == (FRONT_ROW, "Other game")
    icons = dict(zip(on_shelf(home), map(str, home.soup.select("#games svg")), strict=True))
    assert len({icons[title] for title in ("Yams", "Uno", "Other game")}) == 3


def test_this_phones_games_follow_yams(keeper, guest, clock):
    for fields in (
        {"game": "points", "preset": "hearts"},
        {"game": "darts"},
        {"game": "points", "title": "Rami", "target": 300},
    ):
        keeper.start(*NAMES, **fields)
        clock.move(seconds=1)
    home = keeper.get("/")

    assert on_shelf(home)[:4] == ["Yams", "Rami", "Darts", "Hearts"]
    assert (value_of(home, "Hearts"), on_shelf(home, ":has([checked])")) == ("hearts", ["Yams"])
    rules = rules_of(keeper, form_of(home), game=value_of(home, "Rami"))
    assert (rules["title"], rules["target"]) == ("Rami", 300)
    assert on_shelf(guest.get("/"))[:4] == FRONT_ROW


@pytest.mark.parametrize("answered", [True, False])
def test_a_preset_replaces_what_was_typed_for_another(keeper, answered):
    form, game = form_of(keeper.get("/?game=points&title=Qwirkle&target=7")), "points:six_takes"
    rules = rules_of(keeper, pick(keeper, form, game) if answered else form, game=game)
    assert (rules["title"], rules["target"], rules["lowest_wins"]) == ("", 66, True)


@pytest.mark.parametrize("page", ["/", "/?game=points&preset=uno", "{group}/new"])
def test_another_game_is_titled_with_no_request(keeper, group, played, page):
    played(title="Rami", target=300)
    form = form_of(keeper.get(page.format(group=group)))
    rules = rules_of(keeper, form, game=shelf.OTHER, own_title="Qwirkle")
    assert (rules["preset"], rules["title"], rules["target"]) == ("custom", "Qwirkle", 0)


def test_a_cleared_target_is_none_and_one_never_shown_is_the_presets(keeper):
    assert (
        rules_of(keeper, form_of(keeper.get("/?game=points&preset=uno")), target="")["target"] == 0
    )
    assert rules_of(keeper, {"preset": "uno"}, target="")["target"] == 500


def test_the_sheets_rules_and_the_dices_are_kept_apart(keeper):
    home = form_of(keeper.get("/")) | {"preset": "kniffel"}
    points = pick(keeper, home, shelf.OTHER) | {"own_title": "Qwirkle", "rounds": 3}
    dice = pick(keeper, points, "yams")
    assert rules_of(keeper, dice)["preset"] == "kniffel"
    assert rules_of(keeper, pick(keeper, dice, "points:uno"))["rounds"] == 0
    rules = rules_of(keeper, pick(keeper, dice, shelf.OTHER))
    assert (rules["title"], rules["rounds"]) == ("Qwirkle", 3)


@pytest.mark.parametrize("preset", ["custom", "uno"])
@pytest.mark.parametrize(("name", "typed"), [("title", "x" * 81), ("target", "5OO")])
def test_a_refused_field_keeps_what_was_typed(keeper, preset, name, typed):
    reply = keeper.post("/games", game="points", name=NAMES, preset=preset, **{name: typed})
    name = "own_title" if (preset, name) == ("custom", "title") else name
    assert (field_at_fault(reply)["name"], form_of(reply)[name]) == (name, [typed])


@pytest.mark.parametrize("preset", ["go", ",", "uno,x", "custom,0,0,-1,0,A", "go,0,0,0,0,A"])
def test_a_preset_that_is_none_is_refused(keeper, preset):
    reply = keeper.post("/games", game="points", name=NAMES, preset=preset)
    assert (reply.status, len(texts(reply, "#refusal"))) == (422, 1)


def test_a_groups_games_come_first_by_how_often_with_their_latest_rules(keeper, group, played):
    title = 'Dés, <b>"fous"</b>'
    played(title=title.upper())
    played(title=title, lowest_wins=1, rounds=4)
    played(preset="uno", target=50)
    played()
    keeper.start(*NAMES, game="points", group=id_in(group), title="Rummy")
    page = keeper.get(f"{group}/new")

    assert on_shelf(page)[:4] == ["Yams", title, "Rummy", "Uno"]
    assert on_shelf(page, ":has([checked])") == ["Rummy"]
    assert rules_of(keeper, form_of(page), game=value_of(page, "Uno"))["target"] == 50
    rules = rules_of(keeper, pick(keeper, form_of(page), value_of(page, title)), rounds=6)
    assert (rules["title"], rules["lowest_wins"], rules["rounds"]) == (title, True, 6)


def test_only_the_most_played_titles_are_offered(keeper, group, played):
    for title in "AABCDEFGHI":
        played(title=title)
    assert on_shelf(keeper.get(f"{group}/new"))[:10] == ["Yams", *"AIHGFEDC", "6 nimmt!"]


@pytest.mark.parametrize(
    ("sheet", "kind", "title"),
    [
        ({"preset": "belote"}, "belote", "Belote"),
        ({"preset": "hearts"}, "hearts", "Hearts"),
        ({"title": "skull  KING"}, "skull_king", "Skull King"),
        ({"title": "Phase 10"}, "phase10", "Phase 10"),
        ({"title": "Fléchettes"}, "darts", "Darts"),
    ],
)
def test_a_points_sheet_counts_as_the_game_that_it_is_named_after(
    keeper, group, played, sheet, kind, title
):
    """Typed and imported results may have any number of players, whatever the game's rules say."""
    result = {"name": NAMES, "winner": 0, "date": "2021-03-07"}
    keeper.post(f"{group}/results", game=kind, key="a", **result)
    played(**sheet)
    keeper.post(f"{group}/results", game="points", title=title, key="b", **result)
    keeper.post(f"{group}/results", game="Uno", key="c", **result)
    store(keeper, group, "Date,Ann,Bob\n2021-03-08,3,4\n", game=title)

    assert texts(keeper.get(group), '[aria-label="Game"] a') == ["All games", title, "Uno"]
    for name in (kind, title):
        assert standings(keeper, f"{group}?{urlencode({'game': name})}")["Ann"][1] == 4
    for page in ("/new", "/history", "/tonight", "/seasons", "/results/new"):
        assert keeper.get(group + page).status == 200
    copy = moved(keeper, keeper.get(f"{group}/archive.json").body)
    assert standings(keeper, f"{copy}?game={kind}")["Ann"][1] == 4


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
