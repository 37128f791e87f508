import re

import pytest

from tests.support.games import group_of, play_reference
from tests.support.phone import Phone

FRENCH = {"Accept-Language": "fr-FR,fr;q=0.9,en;q=0.8"}


def language_of(reply):
    return reply.soup.html["lang"]


@pytest.mark.parametrize(
    ("header", "language"),
    [
        ("fr-CA", "fr"),
        ("de, fr;q=0.8, en;q=0.5", "fr"),
        ("en-GB, fr;q=0.9", "en"),
        ("fr;q=0, en;q=0.1", "en"),
        ("ja", "en"),
    ],
)
def test_each_viewer_gets_their_browsers_language(guest, header, language):
    assert language_of(guest.get("/", {"Accept-Language": header})) == language


def test_a_french_sheet_has_the_words_of_french_players(app, keeper):
    game = keeper.start("Grace")
    text = Phone(app, FRENCH).get(game).soup.get_text()
    for word in ("Brelan", "Carré", "Full", "Petite suite", "Grande suite", "Yams", "Chance"):
        assert word in text
    assert "Three of a kind" in keeper.get(game).text


def test_switching_language_keeps_the_pen_and_the_one_cookie(keeper):
    game = keeper.start("Grace")
    reply = keeper.post("/language", language="fr", back=game)
    assert reply.location == game
    assert len(reply.headers.getlist("Set-Cookie")) == 1
    page = keeper.get(game, {"Accept-Language": "en"})
    assert (language_of(page), page.board.role) == ("fr", "scorekeeper")


@pytest.mark.parametrize("back", ["//elsewhere.example", "https://elsewhere.example", "/\\x", ""])
def test_switching_language_never_leads_off_the_site(guest, back):
    assert guest.post("/language", language="fr", back=back).location == "/"


def test_a_chat_preview_speaks_the_language_of_the_games_creator(app, guest):
    game = Phone(app, FRENCH).start("Grace")
    assert "en direct" in guest.get(game).soup.find(property="og:description")["content"]


def test_refusals_plurals_and_dates_are_french_too(app, clock):
    mamie = Phone(app, FRENCH)
    assert "même nom" in mamie.post("/games", name=["Léa", "léa"]).refusal
    game = play_reference(mamie)
    assert "gagne avec 250 points" in mamie.get(game).text
    history = mamie.get(group_of(mamie, game)).text
    assert "1 partie<" in history
    assert re.search(r"1[456] janvier 2027", history)
