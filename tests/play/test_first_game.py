"""A first game shows little, and what few need is one tap further."""

from tests.support.games import play_reference
from tests.support.reading import links, texts
from yams.web.rendering import templating


def test_how_to_play_leads_to_the_pages_that_few_need(guest):
    assert {"/draw", "/print?game=yams", "/groups/new"} <= set(links(guest.get("/rules/yams")))


def test_a_result_has_three_buttons(keeper):
    page = keeper.get(play_reference(keeper))

    buttons = texts(page, "#result :is(button, .button)")
    assert buttons == ["Play again", "Another game", "Share"]


def test_a_started_server_compiles_no_template_for_a_first_game(app, keeper, monkeypatch):
    templating.warm_up(app)
    monkeypatch.setattr(app.jinja_env, "template_class", None)
    game = keeper.start("Grace")
    assert [keeper.get(path).status for path in ("/", game, f"{game}/dialogs")] == [200] * 3


def test_once_the_next_game_has_started_the_ways_to_start_one_are_disabled(keeper):
    game = play_reference(keeper)
    keeper.post(f"{game}/next")

    assert texts(keeper.get(game), "#result button[disabled]") == ["Play again", "Another game"]
