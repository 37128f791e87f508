"""A first game of Yams shows no more than it did in release 1.0."""

import re

import pytest

from tests.support.games import play_reference
from tests.support.reading import links, texts

pytestmark = pytest.mark.sqlite_only

HOME_IN_1_0 = {"words": 39, "choices": 14}
UNSEEN = "head, template, [hidden], .unseen, .with-rules, details:not([open]) > :not(summary)"


def test_the_home_page_has_no_more_words_or_choices(guest):
    page = guest.get("/").soup
    for unseen in page.select(UNSEEN):
        unseen.extract()

    words = [word for word in page.get_text(" ").split() if re.search("[A-Za-z]", word)]
    choices = page.select("a, button, summary, select, input:not([type=hidden])")
    assert len(words) <= HOME_IN_1_0["words"]
    assert len(choices) <= HOME_IN_1_0["choices"]


def test_how_to_play_leads_to_the_pages_that_few_need(guest):
    assert {"/draw", "/print?game=yams", "/groups/new"} <= set(links(guest.get("/rules/yams")))


def test_a_result_has_two_buttons(keeper):
    page = keeper.get(play_reference(keeper))

    buttons = texts(page, "#result :is(button, .button)")
    assert buttons == ["New game, same group", "Share the result"]
