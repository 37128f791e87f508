"""A game is named and ranked by its rules, wherever it shows."""

import csv
import io
from urllib.parse import parse_qs, urlsplit

import pytest

from tests.support.games import group_of
from tests.support.groups import result_of
from tests.support.reading import links, meta, texts
from yams import names
from yams.games import SCORERS
from yams.games.skyjo import Skyjo
from yams.web import pictures

TYPED = '=<i>100%s</i> & "%(n)s"'
TITLES = {1: TYPED, 2: "Start", 3: "李小龙", 4: "شدة", 5: "Skyjo"}


class Titled(Skyjo):
    """Its limit picks a typed title, and the highest wins under each of those."""

    def title_of(self, rules):
        return names.verbatim(TITLES[rules.limit]) if rules.limit in TITLES else self.title

    def lowest_wins(self, rules):
        return rules.limit not in TITLES


@pytest.fixture(autouse=True)
def titled(monkeypatch):
    monkeypatch.setitem(SCORERS, "skyjo", Titled())


def finished(phone, limit):
    game = phone.start("Ann", "Bob", game="skyjo", limit=limit)
    phone.write(game, score=[0, 120], finisher=0)
    return game


def cells(reply):
    return list(csv.reader(io.StringIO(reply.body.decode("utf-8-sig"))))


def test_every_page_shows_a_typed_title_as_text(keeper):
    game = finished(keeper, 1)
    result = result_of(keeper, game)
    dialogs = (f"{game}/{page}" for page in ("table", "share", "print"))

    for path in (game, result, group_of(keeper, game), "/", *dialogs):
        page = keeper.get(path)
        assert TYPED in page.soup.get_text(), path
        assert "<i>100" not in page.text, path
    assert TYPED in meta(keeper.get(result), "og:title")


@pytest.mark.parametrize("page", ["share", "invite"])
def test_a_message_has_the_title_as_typed(keeper, page):
    dialog = keeper.get(f"{finished(keeper, 1)}/{page}")

    [link] = [link for link in links(dialog) if "wa.me" in link]

    assert TYPED in parse_qs(urlsplit(link).query)["text"][0]


@pytest.mark.parametrize(("limit", "cell"), [(1, f"'{TYPED}"), (4, TITLES[4])])
def test_a_spreadsheet_has_the_title_with_no_formula_and_no_direction_mark(keeper, limit, cell):
    game = finished(keeper, limit)

    assert cells(keeper.get(f"{game}/sheet.csv"))[0][0] == cell
    assert cells(keeper.get(f"{group_of(keeper, game)}/history.csv"))[1][2] == cell


def test_a_typed_title_is_not_translated(keeper):
    [title] = texts(keeper.get(f"{finished(keeper, 2)}?lang=fr"), "head title")

    assert title.startswith("Start · Ann et Bob")


def test_the_picture_has_the_title_or_else_the_kind(keeper, monkeypatch):
    drawable = pictures.drawable
    monkeypatch.setattr(pictures, "drawable", lambda text: drawable(text) if text.isascii() else ())

    typed, without_font, kind = (
        keeper.get(f"{result_of(keeper, finished(keeper, limit))}/picture.png").body
        for limit in (2, 3, 5)
    )

    assert typed != kind
    assert without_font == kind


@pytest.mark.parametrize(
    ("limit", "first", "best"), [(100, "Ann 0", "0 Ann"), (1, "Bob 120", "120 Bob")]
)
def test_the_rules_say_who_wins_and_which_score_is_best(keeper, limit, first, best):
    game = finished(keeper, limit)

    assert texts(keeper.get(result_of(keeper, game)), ".ranking li")[0] == f"1 {first}"
    assert texts(keeper.get(group_of(keeper, game)), ".records dd")[0] == best


@pytest.mark.parametrize(("limit", "worst"), [(100, "-1"), (1, "-9")])
def test_a_latecomer_is_offered_the_worst_total_by_the_rules(keeper, limit, worst):
    game = keeper.start("Ann", "Bob", game="skyjo", limit=limit)
    keeper.write(game, score=[-9, -1], finisher=0)

    start = keeper.get(f"{game}/players").soup.select_one('[name="start"]')

    assert start["value"].replace("−", "-") == worst
