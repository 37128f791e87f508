"""A group's page, as someone sees it on a phone."""

import pytest

from tests.support.groups import evening, id_in

PHONE = {"width": 360, "height": 740}
# The year in review is offered in two months only, so it is not counted.
COUNT_CHOICES = """() => [...document.querySelectorAll(
  ":is(header, main) :is(a[href], button, summary, select, input):not(#year-offered)"
)].filter((choice) => choice.checkVisibility()).length"""
TOTALS = {"Ann": 0, "Bob": 9, "Cy": 12, "Di": 20}


@pytest.mark.parametrize(("last_game", "most"), [("skyjo", 18), ("yams", 17)])
def test_four_games_make_a_page_of_few_choices(person, phone, last_game, most):
    """Seven are the players and the latest games. The last game has other rules, or is another."""
    group, *_ = evening(phone, TOTALS, TOTALS, TOTALS)
    game = phone.start(*TOTALS, game=last_game, group=id_in(group))
    entries = {
        "skyjo": {"score": [1, 2, 3, 4], "finisher": 0},
        "yams": {"seat": 0, "box": "ones", "choice": 2},
    }
    phone.write(game, **entries[last_game])
    phone.do(game, "end")
    phone.post(f"{group}/transfer/seen")
    page = person(viewport=PHONE).become(phone).page

    page.goto(group)

    assert page.evaluate(COUNT_CHOICES) <= most
