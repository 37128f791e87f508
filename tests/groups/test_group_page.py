"""A group's page: its choices, its order and its history."""

import pytest

from tests.support.games import group_of, play_short, standings
from tests.support.groups import evening, id_in, result_of
from tests.support.pages import link
from tests.support.reading import attributes, field_at_fault, form_with, texts
from yams.models import Game, Group, history

pytestmark = pytest.mark.usefixtures("clock")
ANN, BOB = {"Ann": 0, "Bob": 9}, {"Ann": 9, "Bob": 0}


def order(page):
    return texts(page, "tbody th")


def test_a_group_can_start_with_no_game(keeper, guest):
    group = keeper.post("/groups", name=" Les <Zèbres> ").location

    assert texts(guest.get(group), "h1") == ["Les <Zèbres>"]
    for page in ("results", "seasons", "manage", "new"):
        assert keeper.get(f"{group}/{page}").status == 200
    play_short(guest.join(keeper, group), ANN, group=id_in(group))
    assert standings(keeper, group) == {"Ann": (1, 1), "Bob": (0, 1)}
    assert guest.get(f"{group}/manage").status == 403
    assert field_at_fault(keeper.post("/groups", name="x" * 25))["value"] == "x" * 25


def test_a_four_way_tie_names_all_four(keeper):
    group, game = evening(keeper, {"Ann": 0, "Bob": 0, "Cy": 0, "Di": 0, "Ed": 9})
    page = keeper.get(group)

    assert texts(page, ".leaders") == ["Ann, Bob, Cy, and Di share the lead with 1 win each"]
    assert order(page) == ["1 Ann", "1 Bob", "1 Cy", "1 Di", "5 Ed"]
    assert texts(keeper.get(f"{game}/aftermath"), ".standings b") == [
        "Ann, Bob, Cy, and Di 1 win each"
    ]


def test_any_column_sorts_both_ways_and_ranks_stay(keeper):
    group, *_ = evening(
        keeper, {"Zoé": 5, "Élise": 9}, {"Zoé": 7, "Fred": 8}, {"Fred": 1, "Al": 30}
    )
    page = keeper.get(group)

    def tap(page, label):
        return keeper.get(link(page, label))

    by_name = keeper.get(f"{group}?sort=name")
    assert order(by_name) == ["3 Al", "3 Élise", "2 Fred", "1 Zoé"]
    assert order(tap(by_name, "Name")) == ["1 Zoé", "2 Fred", "3 Élise", "3 Al"]
    assert order(tap(page, "Best")) == ["2 Fred", "1 Zoé", "3 Élise", "3 Al"]
    assert order(tap(page, "Wins"))[-1] == "1 Zoé"
    for label in texts(page, "thead th + th"):
        assert texts(tap(page, label), "[aria-sort]") == [label]
    assert order(keeper.get(f"{group}?sort=nonsense&rules=none")) == order(page)


def test_tarot_is_led_by_points(keeper):
    group = keeper.post("/groups").location
    for taker, contract in ((0, "prise"), (0, "prise"), (1, "garde_contre")):
        game = keeper.start("Ann", "Bob", "Cy", game="tarot", group=id_in(group))
        keeper.write(game, taker=taker, contract=contract, oudlers=3, points=36)
        keeper.do(game, "end")
    page = keeper.get(f"{group}?game=tarot")

    assert texts(page, ".leaders") == ["Bob leads with +250 points Tarot"]
    assert attributes(page, "tr[data-name]", "data-points") == ["250", "-50", "-200"]
    assert "Bob +250 points · Ann −50" in texts(keeper.get(f"{game}/aftermath"), ".standings")[0]


def test_a_merged_member_has_one_spelling(keeper):
    group, first, _ = evening(keeper, {"Bobby": 0, "Ann": 9}, {"Robert": 0, "Ann": 9})
    keeper.start("Bobby", "Ann", group=id_in(group))
    keeper.post(f"{group}/merge", member="Bobby", into="Robert")

    for path in (group, f"{group}/results", f"{group}?to=2100-01-01", result_of(keeper, first)):
        text = keeper.get(path).text
        assert "Robert" in text
        assert "Bobby" not in text


@pytest.mark.both_databases
def test_the_history_is_paged_and_a_removal_stays_on_its_page(keeper, guest, clock):
    group, oldest = evening(keeper, BOB)
    clock.move(days=1)
    for _ in range(history.PAGE + 1):
        play_short(keeper, ANN, group=id_in(group))
    path = link(keeper.get(f"{group}/results?game=skyjo"), "Earlier games")
    page = keeper.get(path)
    assert texts(page, ".results b") == ["Ann", "Bob"]
    assert not guest.get(path).soup.select(".results form")

    action, fields = form_with(page, '[name="result"]')
    back = keeper.post(action, **fields, result=id_in(result_of(keeper, oldest))).location

    assert texts(keeper.get(back), ".results b") == ["Ann"]
    assert "game=skyjo" in back


@pytest.mark.both_databases
def test_a_busy_group_reads_only_its_latest_games_and_those_in_play(
    app, keeper, clock, monkeypatch
):
    monkeypatch.setattr("yams.models.game.MAX_RECENT", 2)
    unfinished = keeper.start("Ada", "Bo")
    group = id_in(group_of(keeper, unfinished))
    finished = []
    for _ in range(3):
        clock.move(seconds=1)
        finished.append(play_short(keeper, {"Cy": 1, "Di": 2}, group=group))
    with app.app_context():
        read = [game.id for game in Game.recent_of(Group.find(group))]
    assert read == [id_in(path) for path in (finished[2], finished[1], unfinished)]
