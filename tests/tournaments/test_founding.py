"""Starting a tournament."""

import pytest

from tests.support.games import group_of, play_short
from tests.support.phone import Phone
from tests.support.tournaments import found, send, tables, wins
from yams.games import shelf

FOUR = ["Ann", "Bo", "Cy", "Di"]
PAIRS = ["Ann & Bo", "Cy et Di", "Ed&Flo", "Gus & Hal"]


@pytest.fixture
def group(keeper):
    return keeper.post("/groups").location


def sizes(phone, page):
    return sorted(map(len, tables(phone, page).values()))


def planned(phone, page):
    chosen = phone.get(f"{page}/manage").soup.select_one("[name=tournament_rounds] [selected]")
    return int(chosen["value"])


def test_fixed_teams_are_typed_one_to_a_line_and_get_defaults(keeper, group):
    page = keeper.post(f"{group}/tournaments", game="belote", entrant="\r\n".join(PAIRS)).location
    assert (sizes(keeper, page), planned(keeper, page)) == ([2, 2], 3)
    assert "Cy &amp; Di" in keeper.get(f"{page}/manage").text


def test_sixteen_get_enough_rounds_to_leave_one_unbeaten(keeper):
    assert planned(keeper, found(keeper, [f"P{n}" for n in range(16)], rounds="")) == 4


@pytest.mark.parametrize(
    "game", [{"game": "belote"}, {"game": "points", "title": "Uno", "sides": 1}]
)
def test_people_are_drawn_into_pairs(keeper, game):
    page = found(keeper, [f"P{n}" for n in range(8)], size=4, **game)
    assert sizes(keeper, page) == [4, 4]
    assert all(len(keeper.board(sheet).totals) == 2 for sheet in tables(keeper, page))


def test_every_game_of_the_shelf_starts_with_no_choice_made(make_app):

    keeper = Phone(make_app(rate_limit=False))
    group = keeper.post("/groups").location
    people = [f"P{n}" for n in range(8)]
    for item in shelf.listed().values():
        page = keeper.post(f"{group}/tournaments", game=item.value, entrant=people).location
        assert (item.value, sum(sizes(keeper, page))) == (item.value, 8)


@pytest.mark.parametrize(
    ("entrants", "fields", "said"),
    [
        (["Ann", "Bo", " ANN "], {}, "“ANN” is entered twice"),
        (["Ann & Bo", "Cy & bo"], {"game": "belote"}, "“bo” is entered twice"),
        (["Ann & Ann", "Cy & Bo"], {"game": "belote"}, "“Ann” is entered twice"),
        (["Ann & Bo", "Cy"], {"game": "belote"}, "“Cy” is not a team of 2"),
        (PAIRS, {"game": "tarot"}, "has no teams"),
        (PAIRS, {"game": "belote", "sides": 1}, "partners are drawn"),
        (["A & B & C & D & E", "F"], {"game": "points"}, "at most 4 players"),
        (["Ann &", "Bo"], {}, "Type a name"),
        (FOUR, {"game": "tarot", "sides": 1}, "no partners to draw"),
        (FOUR, {"game": "belote"}, "sizes of table: 4."),
        (FOUR, {"size": "x"}, "sizes of table"),
        (["Ann"], {}, "at least 2 entrants"),
        ([f"P{n}" for n in range(201)], {}, "up to 200 people"),
        ([f"P{n} & Q{n}" for n in range(101)], {"game": "belote"}, "makes 202"),
        (FOUR, {"rounds": 21}, "1 to 20 rounds"),
        (FOUR, {"rounds": 0}, "1 to 20 rounds"),
        (FOUR, {"rounds": 4}, "without a rematch is 3."),
        (FOUR, {"name": "x" * 81}, "at most 80"),
    ],
)
def test_a_fault_is_said_and_what_was_typed_is_kept(keeper, group, entrants, fields, said):
    reply = send(keeper, group, entrants, **fields)
    assert (reply.status, said in reply.refusal) == (422, True), reply.refusal
    assert reply.soup.select_one("textarea").get_text() == "\n".join(entrants)


def test_rematches_can_be_accepted_and_are_not_raised_at_larger_tables(keeper, group):
    button = send(keeper, group, FOUR, rounds=4).soup.select_one(
        "button[name]:not([name=language])"
    )
    assert send(keeper, group, FOUR, rounds=4, **{button["name"]: button["value"]}).status == 303
    assert send(keeper, group, FOUR, rounds=9, size=4).status == 303


def test_merged_members_cannot_both_enter(keeper):
    group = group_of(keeper, play_short(keeper, {"Ann": 1, "Bo": 2}))
    play_short(keeper, {"Annie": 1, "Bo": 2}, group=group.split("/")[-1])
    assert keeper.post(f"{group}/merge", member="Annie", into="Ann").status == 303
    assert "one member" in send(keeper, group, ["Ann", "Bo", "Annie"]).refusal


def test_regulars_are_ticked_beside_those_typed(keeper):
    group = group_of(keeper, play_short(keeper, {"Ann": 1, "Bo": 2}))
    form = keeper.get(f"{group}/tournaments/new?entrant=Cy").soup
    assert form.select_one("[name=game][checked]")["value"] == "skyjo"
    assert form.select_one("textarea").get_text() == "Cy"
    came = [tick["value"] for tick in form.select("[name=came]")]
    assert len(wins(keeper, found(keeper, ["Cy"], group, came=came))) == 3


@pytest.mark.both_databases
def test_a_second_tap_starts_one_tournament(keeper, group):
    page = found(keeper, FOUR, group, key="k")
    assert found(keeper, FOUR, group, key="k") == page
    assert found(keeper, [*FOUR, "Ed"], group, key="k") != page


def test_two_hundred_people_fit_one_request(keeper, group):
    people = "\r\n".join(f"Marie-Hélène Lefèvre {n}" for n in range(200))
    assert len(tables(keeper, found(keeper, [people], group, rounds=20))) == 100


def test_links_lead_a_new_phone_from_the_home_page_to_a_tournament(keeper):
    naming = keeper.get(keeper.get("/").soup.select_one("#club")["href"])
    group = keeper.post(naming.soup.select_one("main form")["action"], name="Club").location
    assert keeper.get(group).soup.select_one("#tournament")["href"] == f"{group}/tournaments/new"
    found(keeper, FOUR, group)
    assert not keeper.get(group).soup.select("#tournament")
