"""A sheet by categories, over HTTP."""

import pytest

from tests.support.archives import moved, only_sheet
from tests.support.games import group_of
from tests.support.phone import HTMX, Phone
from tests.support.reading import attributes, exported, form_with, texts
from yams.games.points.presets import PRESETS

ROWS = ["Birds", "Eggs"]
FRENCH = {"Accept-Language": "fr"}


def start(phone, **fields):
    return phone.start("Grace", "Liam", game="points", **{"category": ROWS} | fields)


def dialog(phone, game, query):
    return form_with(phone.get(f"{game}/entries/new?{query}", HTMX), "[name=score]")[1]


def form_of(reply):
    """With its textarea, whose lines a browser ends with CR LF."""
    fields = form_with(reply, "[name=category]")[1]
    return fields | {"category": reply.soup.select_one("textarea").text.replace("\n", "\r\n")}


@pytest.fixture
def seated(app, keeper, guest):
    game = start(keeper, everyone=1)
    assert guest.post(f"{game}/players/1/claim", HTMX).status == 200
    return game


def test_round_picks_the_row_and_the_last_row_ends_the_game(keeper):
    game = start(keeper, title="Nests")
    assert keeper.write(game, round=2, score=[1, 2]).totals == [1, 2]
    assert keeper.write(game, score=["10+5", 3]).over
    assert keeper.write(game, round=2, score=[1, 20]).ranks == [2, 1]
    rows = keeper.get(f"{game}/sheet.csv").text.lstrip("\ufeff").replace('"', "").splitlines()
    assert rows == ["Nests,Grace,Liam", "Birds,15,3", "Eggs,1,20", "Total,16,23", "Rank,2,1"]
    assert "10 + 5 = 15" in keeper.get(f"{game}/entries/2").text


@pytest.mark.parametrize("preset", [key for key, one in PRESETS.items() if one.categories])
def test_every_preset_is_played_to_its_end(keeper, preset):
    game, rows = start(keeper, preset=preset, category=[]), PRESETS[preset].rules.categories
    assert [keeper.write(game, score=[1, 2]).over for _ in rows].index(True) == len(rows) - 1
    assert texts(keeper.get(game), "tbody th[scope]") == list(rows)


def test_two_people_write_at_once(seated, keeper, guest):
    own, row = dialog(guest, seated, "seat=1"), dialog(keeper, seated, "round=1")
    other = dialog(keeper, seated, "round=2")
    keeper.write(seated, **row | {"score": [5, ""]})
    guest.write(seated, **own | {"score": [7, 8]})
    board = keeper.write(seated, **other | {"score": [1, ""]})
    assert (board.totals, board.over) == ([6, 15], True)


def test_a_player_may_type_a_row_at_a_time(seated, keeper, guest):
    keeper.write(seated, seat=0, score=[1, 2])
    assert not guest.write(seated, **dialog(guest, seated, "seat=1") | {"score": [7, ""]}).over
    assert guest.write(seated, **dialog(guest, seated, "seat=1") | {"score": [7, 0]}).over


def test_a_clash_keeps_what_was_typed_and_can_be_confirmed(seated, keeper, guest):
    row = dialog(keeper, seated, "round=1")
    guest.write(seated, seat=1, score=7)
    reply = keeper.send(seated, "entries", **row | {"score": [5, 9]})
    assert (reply.status, reply.refusal.partition(":")[0]) == (409, "Birds for Liam")
    assert keeper.write(seated, **form_with(reply, "[name=score]")[1]).totals == [5, 9]


def test_a_player_writes_and_undoes_only_their_own_column(seated, keeper, guest):
    for path, fields in [
        ("entries", {"score": [1, 2]}),
        ("entries", {"seat": 0, "score": [1, 2]}),
        ("entries/erase", {"seat": 1}),
    ]:
        assert guest.send(seated, path, **fields).status == 403
    guest.write(seated, seat=1, score=[3, 4])
    assert guest.do(seated, "undo").totals == [0, 0]
    guest.write(seated, seat=1, score=[3, 4])
    assert keeper.write(seated, seat=0, score=[1, 2]).over
    assert guest.send(seated, "undo").status == 403
    assert guest.send(seated, "entries", seat=1, round=1, score=99).status == 403


def test_a_player_who_has_left_writes_no_more_in_their_column(seated, keeper, guest):
    guest.write(seated, seat=1, score=3)
    keeper.do(seated, "players/1/leave")
    assert guest.send(seated, "entries", seat=1, round=1, score=99).status == 403
    assert keeper.board(seated).totals == [0, 3]


def test_hidden_totals_are_on_no_page_until_the_end(keeper, guest):
    game = start(keeper, category=[*ROWS, "Food"], hide_totals=1)
    keeper.write(game, score=[70000, 1])
    board = keeper.write(game, score=[7777, 2])
    assert (board.totals, board.ranks) == ([], [])
    pages = ["", "/board", "/table", "/plain", "/printout", "/players", "/players/0", "/log"]
    pages += ["/entries/2", "/entries/new?seat=0", "/dialogs", "/sheet.csv", "/game.json"]
    for path in [*(game + page for page in pages), f"{group_of(keeper, game)}/tonight", "/"]:
        reply = keeper.get(path)
        assert (reply.status, "77777" in reply.text) == (200, False), path
    assert not keeper.get(f"{game}/aftermath").soup.select("svg")
    assert not keeper.get(game).soup.select("[data-place]")
    assert "77777" not in keeper.post(f"{game}/entries/preview", HTMX, score=[0, 0]).text
    assert keeper.write(game, score=[0, 0]).totals == [77777, 3]


def test_a_group_remembers_the_rows_of_a_title(keeper):
    first = start(keeper, title="Nests", hide_totals=1)
    group = group_of(keeper, first).split("/")[-1]
    keeper.start("Grace", "Liam", game="points", title="Other", group=group)
    again = keeper.start("Grace", "Liam", game="points", title="nests", group=group)
    rules = exported(keeper, again)["rules"]
    assert (rules["categories"], rules["hide_totals"]) == (ROWS, True)
    offered = attributes(keeper.get(f"/group/{group}/new"), "[name=game]", "value")
    [value] = [one for one in offered if "Birds" in one]
    picked = keeper.start("Grace", "Liam", game=value, group=group)
    assert exported(keeper, picked)["rules"] == rules


def test_a_refused_form_keeps_its_categories(keeper):
    reply = keeper.post("/games", name="Grace", game="points", category=["A", "B", "a"])
    assert (reply.status, "twice" in reply.refusal) == (422, True)
    assert reply.soup.select_one("details[open] textarea[aria-invalid]").text == "A\nB\na"


def test_a_presets_rows_stay_translated_when_one_is_added_in_french(app, keeper):
    french = Phone(app, FRENCH)
    game = french.start("Grace", "Liam", game="points", preset="wingspan")
    form = form_of(french.get(f"{game}/rules", HTMX))
    assert form["category"].startswith("Oiseaux\r\n")
    french.do(game, "rules", **form | {"category": form["category"] + "\r\nNectar"})
    assert texts(keeper.get(game, {"Accept-Language": "en"}), "tbody th[scope]")[::3] == [
        "Birds",
        "Eggs",
        "Nectar",
    ]
    assert texts(french.get(game), "tbody th[scope]")[::3] == ["Oiseaux", "Œufs", "Nectar"]


def test_typed_names_stay_text_everywhere(app, keeper):
    names = ["<i>%(n)s {n}</i>", "Birds", "=1+1"]
    game = start(keeper, category=names)
    for _ in names:
        keeper.write(game, score=["1+1", 2])
    french = Phone(app, FRENCH)
    assert texts(french.get(game), "tbody th[scope]") == names
    assert texts(french.get(f"{game}/print"), "tbody th") == [*names, "Total"]
    for page in ("/rules", "/log", "/entries/1", "/entries/new?seat=0", "/entries/new?round=1"):
        reply = keeper.get(game + page)
        assert (names[0] in reply.soup.text, "<i>%" in reply.text) == (True, False), page
    assert "\n=1+1" not in keeper.get(f"{game}/sheet.csv").text


def test_averages_are_on_a_players_page_and_survive_the_archive(app, keeper):
    game = start(keeper, title="Nests", category=["Birds (½)", "Eggs"])
    keeper.write(game, seat=0, score=[10, 1])
    keeper.do(game, "entries/erase", round=1)
    keeper.write(game, round=1, score=[12, "2+2"])
    keeper.write(game, seat=1, score=3)
    other = Phone(app)
    group = moved(other, keeper.get(f"{group_of(keeper, game)}/archive.json").body)
    assert exported(other, only_sheet(other, group))["log"] == exported(keeper, game)["log"]
    [page] = {link for link in attributes(other.get(group), "a", "href") if "Grace" in link}
    reply = other.get(page)
    assert texts(reply, ".by-category dt") == ["Birds (½)", "Eggs"]
    assert texts(reply, ".by-category b") == ["12", "1"]
