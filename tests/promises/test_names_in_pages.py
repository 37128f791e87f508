"""Names show as typed, and disturb no page."""

import pytest
from bs4 import BeautifulSoup

from tests.support.reading import attributes
from tests.support.scene import Scene, routes
from yams.games import SCORERS

MARKUP = ("<x-y>&amp;</x-y>", '" x-y="', "' x-y='", "%(name)s {} {{7*7}}")


def shown(phone, game):
    return [name.get_text() for name in phone.get(game).soup.select("#sheet bdi[id]")]


def names_in_form(reply):
    return [name for name in attributes(reply, "[name=name]", "value") if name]


@pytest.mark.parametrize(
    ("kind", "fields"), [*((kind, {}) for kind in SCORERS), ("skyjo", {"everyone": 1})]
)
def test_markup_in_names_stays_text_on_every_page(app, kind, fields):
    scene = Scene(app, kind, MARKUP, **fields)
    scene.founder.post(f"{scene.group}/name", name=MARKUP[0])
    in_teams = [" & ".join(MARKUP[first::2]) for first in (0, 1)]
    seats = in_teams if SCORERS[kind].team_size == 2 else list(MARKUP)
    assert shown(scene.keeper, scene.game) == seats
    pages = [route for route in sorted(routes(app)) if route.startswith("GET")]
    replies = [scene.keeper.get(scene.path(route) + "?seat=0&box=fours") for route in pages]
    replies += [scene.keeper.send(scene.game, "players", name=name) for name in MARKUP]
    replies += [scene.keeper.post("/draw", names="\n".join(MARKUP)), scene.founder.get(scene.group)]
    if not scene.keeper.board(scene.game).over:  # one entry can be the whole game
        scene.keeper.do(scene.game, "end")
    replies += [
        scene.keeper.get(scene.game + part) for part in ("", "/aftermath", "/share", "/log")
    ]
    for reply in replies:
        assert reply.status < 500
        if reply.headers["Content-Type"].startswith("text/html") and "x-y" in reply.text:
            # `reply.soup` leaves out the content of templates, where the kit keeps names.
            with_templates = BeautifulSoup(reply.text, "html.parser")
            assert with_templates("x-y") + with_templates(attrs={"x-y": True}) == []
            assert "&lt;" not in "".join(with_templates(string=True)), "escaped twice"


@pytest.mark.both_databases
def test_names_in_any_script_show_as_typed(keeper):
    names = [
        "O’Brien",
        "d'Arc",
        "李明",
        "Ольга",
        "محمد",
        "שרה",
        "अनन्या",
        "👩‍👩‍👧‍👦",
        "🇫🇷 Zoé",
        "علی‌رضا",
    ]
    assert shown(keeper, keeper.start(*names)) == names


@pytest.mark.both_databases
def test_controls_and_direction_overrides_are_left_out(keeper):
    game = keeper.start("\u202eGrace", "Li\0am\x1b", "\u2067Chloé\u200f")
    keeper.do(game, "players", name="Om\u202dar\x7f")
    assert shown(keeper, game) == ["Grace", "Liam", "Chloé", "Omar"]


def test_a_right_to_left_name_does_not_reorder_its_sentence(keeper):
    heading = keeper.get(keeper.start("שרה")).soup.select_one("#board h1").get_text()
    assert heading == "\u2068שרה\u2069’s turn"


@pytest.mark.parametrize(
    "pasted", ["Grace, Liam,Chloé", "Grace;Liam; Chloé;", "Grace\r\nLiam\nChloé"]
)
def test_a_pasted_list_is_shown_as_players_before_the_game_starts(keeper, pasted):
    reply = keeper.post("/games", name=[pasted, "", ""])
    assert (reply.status, names_in_form(reply)) == (422, ["Grace", "Liam", "Chloé"])
    assert shown(keeper, keeper.start(*names_in_form(reply))) == ["Grace", "Liam", "Chloé"]
