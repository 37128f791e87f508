"""A player's colour follows them through their group, however they came into it."""

import json

import pytest

from tests.support import archives, importing, notebook, tournaments
from tests.support.games import group_of, play_short
from tests.support.groups import evening, id_in
from tests.support.reading import attributes, texts


def colour_in(element):
    (colour,) = (int(name[1:]) for name in element["class"] if name[1:].isdigit())
    return colour


def in_standings(phone, group):
    rows = phone.get(f"{group}?all=1").soup.select("tr[data-name]")
    return {row["data-name"]: colour_in(row.i) for row in rows}


def in_chart(phone, game):
    lines = phone.get(f"{game}/aftermath").soup.select("svg g")
    return {line.find("text").get_text().strip("\u2068\u2069"): colour_in(line) for line in lines}


def by_seat(phone, game):
    return list(in_chart(phone, game).values())


def finish(phone, game, players):
    phone.write(game, score=list(range(players)))
    phone.do(game, "end")


@pytest.fixture
def empty(keeper):
    return keeper.post("/groups").location


@pytest.mark.parametrize("shuffle", [{}, {"shuffle": 1}])
def test_a_first_game_has_the_colours_that_its_group_then_shows(keeper, shuffle):
    game = keeper.start("Ann", "Bob", "Cy", game="points", **shuffle)
    finish(keeper, game, 3)

    assert in_chart(keeper, game) == in_standings(keeper, group_of(keeper, game))
    assert sorted(in_chart(keeper, game).values()) == [0, 1, 2]


def test_a_colour_stays_with_its_player_in_another_seat(keeper):
    _, _, second = evening(keeper, {"Ann": 1, "Bob": 2}, {"Cy": 1, "Bob": 2, "Ann": 3})

    assert in_chart(keeper, second) == {"Ann": 0, "Bob": 1, "Cy": 2}


def test_a_latecomer_brings_their_colour_or_gets_the_next(keeper):
    group, _ = evening(keeper, {"Ann": 1, "Bob": 2, "Cy": 3})
    game = keeper.start("Cy", "Bob", game="points", group=id_in(group))
    keeper.do(game, "players", name="Di")
    keeper.do(game, "players", name="Ann")
    finish(keeper, game, 4)

    colours = {"Ann": 0, "Bob": 1, "Cy": 2, "Di": 3}
    assert in_chart(keeper, game) == in_standings(keeper, group) == colours


def test_a_name_corrected_twice_keeps_its_colour(keeper):
    game = keeper.start("Anx", "Bob", game="points")
    keeper.do(game, "players/0", name="Anz")
    finish(keeper, game, 2)
    keeper.do(game, "players/0", name="Ann")

    group = group_of(keeper, game)
    assert in_chart(keeper, game) == in_standings(keeper, group) == {"Ann": 0, "Bob": 1}


def test_someone_who_replaces_a_regular_does_not_take_their_colour(keeper):
    group, _, second = evening(keeper, {"Ann": 1, "Bob": 2}, {"Ann": 1, "Bob": 2})

    keeper.do(second, "players/0", name="Cy")

    assert in_standings(keeper, group) == {"Ann": 0, "Bob": 1, "Cy": 2}
    assert in_chart(keeper, second) == {"Cy": 2, "Bob": 1}


def test_a_logged_result_gives_colours(keeper, empty):
    notebook.add(keeper, empty, name=["Ann", "Bob"], total=[240, 180])

    assert in_standings(keeper, empty) == {"Ann": 0, "Bob": 1}


def test_an_import_gives_colours_to_its_new_people(keeper):
    group, _ = evening(keeper, {"Ann": 1, "Bob": 2})

    importing.store(keeper, group, "Date,Cy,Bob,Di\n2024-01-31,230,200,180\n")

    assert in_standings(keeper, group) == {"Ann": 0, "Bob": 1, "Cy": 2, "Di": 3}


def test_an_import_that_is_taken_back_frees_its_colours(keeper):
    group, _ = evening(keeper, {"Ann": 1, "Bob": 2})
    importing.store(keeper, group, "Date,Cy,Bob,Di\n2024-01-31,230,200,180\n")
    [made] = attributes(keeper.get(f"{group}/import"), "[name=import]", "value")

    keeper.post(f"{group}/import/undo", **{"import": made})
    notebook.add(keeper, group, name=["Eve", "Bob"])

    assert in_standings(keeper, group) == {"Ann": 0, "Bob": 1, "Eve": 2}


def test_an_archive_carries_the_colours(keeper):
    group, _ = evening(keeper, {"Ann": 9, "Bob": 5, "Cy": 1})

    copy = archives.moved(keeper, keeper.get(f"{group}/archive.json").body)

    assert in_standings(keeper, copy) == {"Ann": 0, "Bob": 1, "Cy": 2}


def test_an_archive_with_no_colours_gives_them_in_the_order_of_its_members(keeper):
    group, _ = evening(keeper, {"Ann": 9, "Bob": 5, "Cy": 1})
    archive = archives.archive_of(keeper, group)
    del archive["colours"]

    copy = archives.moved(keeper, json.dumps(archive).encode())

    assert in_standings(keeper, copy) == {name: n for n, name in enumerate(archive["members"])}


def test_a_merge_keeps_the_main_names_colour_and_separating_gives_the_other_back(keeper):
    group, *_ = evening(keeper, {"Bobby": 1, "Ann": 2}, {"Robert": 1, "Ann": 2})

    keeper.post(f"{group}/merge", member="Bobby", into="Robert")
    assert in_standings(keeper, group) == {"Robert": 2, "Ann": 1}
    later = play_short(keeper, {"Bobby": 1, "Ann": 2}, group=id_in(group))
    assert in_chart(keeper, later) == {"Bobby": 2, "Ann": 1}

    keeper.post(f"{group}/separate", member="Bobby")
    assert in_standings(keeper, group) == {"Bobby": 0, "Ann": 1, "Robert": 2}


def test_a_joined_group_brings_its_people_after_the_others(keeper):
    target, _ = evening(keeper, {"Ann": 1, "Bob": 2})
    source, _ = evening(keeper, {"Cy": 1, "Ann": 2})

    keeper.post(f"{source}/join", into=id_in(target))

    assert in_standings(keeper, target) == {"Ann": 0, "Bob": 1, "Cy": 2}


def test_the_leader_has_their_colour_on_each_page_of_the_group(keeper):
    group, *_, last = evening(keeper, *[{"Ann": 9, "Bob": 1}] * 3)
    for day in ("2021-03-07", "2021-03-08", "2021-03-09"):
        notebook.add(keeper, group, date=day, name=["Ann", "Bob"], total=[180, 240])
    year = keeper.get(f"{group}/year/2021")
    page = keeper.get(f"{group}?all=1")
    own = keeper.get(attributes(page, '[data-name="Bob"] a', "href")[0])

    assert texts(page, ".leaders.c1:has(.crown) b") == ["Bob"]
    assert texts(own, "main.c1 h1") == ["Bob"]
    assert texts(year, "#streak.c1 b") == texts(year, "#players .c1") == ["Bob"]
    assert texts(keeper.get(f"{last}/aftermath"), ".ratings-moved .c1") == ["Bob"]
    assert texts(keeper.get(f"{group}/results/new"), "#who-won .c1 bdi") == ["Bob"]


# The regulars take all the colours of their group.
REGULARS = [f"Regular {n}" for n in range(12)]
GUESTS = [f"Guest {n}" for n in range(12)]


@pytest.fixture
def large(keeper, empty):
    for people in (REGULARS, GUESTS):
        notebook.add(keeper, empty, game="points", name=people, total=list(range(12)))
    return empty


def test_a_regular_keeps_their_colour_beside_a_later_player_who_shares_it(keeper, large):
    usual = in_standings(keeper, large)
    guest = GUESTS[0]
    [regular] = (name for name in REGULARS if usual[name] == usual[guest])
    game = keeper.start(guest, regular, game="points", group=id_in(large))
    finish(keeper, game, 2)

    first, second = by_seat(keeper, game)
    assert first != second == usual[regular]


@pytest.mark.parametrize("entrants", [GUESTS, GUESTS + REGULARS], ids=["twelve", "more"])
def test_an_entrant_has_the_colour_of_their_sheet_unless_a_rival_there_has_it(
    keeper, large, entrants
):
    page = tournaments.found(keeper, entrants, large, rounds=2)
    tables = tournaments.tables(keeper, page)
    tournaments.play_round(keeper, page)

    rows = keeper.get(page).soup.select("[data-entrant]")
    shown = {int(row["data-entrant"]): colour_in(row.select_one(".rank")) for row in rows}
    for game, seated in tables.items():
        on_sheet = by_seat(keeper, game)
        if len({shown[entrant] for entrant in seated}) == 2:
            assert on_sheet == [shown[entrant] for entrant in seated]
        else:
            assert on_sheet[0] != on_sheet[1]
