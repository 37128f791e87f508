"""The ratings under a finished board."""

import pytest
from playwright.sync_api import expect

from tests.support.games import group_of, play_short
from tests.support.groups import id_in


@pytest.mark.parametrize(("width", "height"), [(320, 568), (360, 640), (360, 740)])
def test_the_ratings_of_five_players_clear_the_button_for_a_new_game(person, phone, width, height):
    totals = {"Grace": 12, "Liam": 40, "Chloé": 31, "Maximilien": 58, "Omar": 22}
    group = group_of(phone, play_short(phone, totals))
    page = person().become(phone).page
    page.set_viewport_size({"width": width, "height": height})

    page.goto(play_short(phone, totals, group=id_in(group)))

    expect(page.locator(".ratings-moved li")).to_have_count(5)
    expect(page.locator(".again")).to_be_in_viewport(ratio=1)
    ratings, button = (page.locator(part).bounding_box() for part in (".ratings-moved", ".again"))
    assert button["y"] + button["height"] <= ratings["y"]
