"""A club's evening: who came, the draw, each table's pen, and the standings across tables."""

import pytest

from tests.support.club import DEAL, draw, found, start, tables
from tests.support.games import finish_short, play_short
from tests.support.groups import id_in
from tests.support.phone import HTMX, Phone
from tests.support.reading import attributes, banner, exported, form_with, names_in, texts, words
from yams.tournaments import seating


def people(count):
    return [f"Player {n}" for n in range(count)]


def seats_in(drawn):
    return [list(map(words, table.select("li"))) for table in drawn.soup.select(".drawn > li")]


def companies(drawn):
    return set(map(frozenset, seats_in(drawn)))


def leaderboard(phone, group):
    return texts(phone.get(f"{group}/tonight"), ".leaderboard li")


def test_tables_are_even_and_playable_for_any_crowd():
    for most in range(3, 8):
        for count in range(3, 201):
            sizes = seating.sizes(count, most, 3)
            assert sum(sizes) == count
            assert 3 <= min(sizes) <= max(sizes) <= min(min(sizes) + 1, max(most, 5))


@pytest.mark.parametrize(
    ("count", "fields", "seats"),
    [
        (14, {"game": "tarot"}, [5, 5, 4]),
        (16, {"game": "tarot", "size": 4}, [4, 4, 4, 4]),
        (5, {"game": "tarot", "size": 4}, [5]),
        (7, {"game": "yams"}, [4, 3]),
        (3, {"game": "yams", "size": 2}, [3]),
        (12, {"game": "skyjo"}, [6, 6]),
        (11, {"game": "points", "preset": "belote"}, [2, 2, 3]),
    ],
)
def test_a_draw_suits_the_game_and_starts_as_shown(keeper, count, fields, seats):
    group = found(keeper)
    drawn = draw(keeper, group, people(count), **fields)
    assert tables(keeper, group) == []
    assert list(map(len, seats_in(drawn))) == seats
    assert [names_in(keeper, game) for game in start(keeper, drawn)] == seats_in(drawn)


def test_the_invitation_has_a_link_into_the_group_and_its_code(keeper, guest):
    group = found(keeper)
    page = keeper.get(f"{group}/invite")
    [link] = attributes(page, "input[readonly]", "value")
    assert guest.post(link.removeprefix("http://localhost")).location == group
    assert page.soup.select(".qr svg")


def test_members_are_listed_alphabetically_even_from_an_unfinished_game(keeper):
    group = found(keeper)
    play_short(keeper, {"zoé": 1, "Émile": 2, "<b>": 3}, group=id_in(group))
    keeper.start("Fanny", "ZOÉ", "Adam", "Eva", game="tarot", group=id_in(group))
    listed = texts(keeper.get(f"{group}/tables/new"), ".roll-call li")
    assert listed == ["<b>", "Adam", "Émile", "Eva", "Fanny", "zoé"]


def test_two_hundred_long_names_fit_in_one_request(keeper):
    group = found(keeper)
    crowd = [f"{'é' * 20}{n}" for n in range(200)]
    for first in range(0, 200, 20):
        keeper.start(*crowd[first : first + 20], game="points", group=id_in(group))
    came = attributes(keeper.get(f"{group}/tables/new"), "[name=came]", "value")
    assert "up to 200" in draw(keeper, group, ["One more"], came=came).refusal
    assert len(start(keeper, draw(keeper, group, [], came=came, game="tarot"))) == 40
    assert len(texts(keeper.get(f"{group}/tonight"), ".by-name li")) == 200


def test_a_member_who_is_ticked_and_typed_comes_once(keeper):
    group = found(keeper)
    play_short(keeper, {"Grace": 1, "Liam": 2}, group=id_in(group))
    came = attributes(keeper.get(f"{group}/tables/new"), "[name=came]", "value")
    drawn = draw(keeper, group, ["GRACE, Omar"], came=came)
    assert companies(drawn) == {frozenset({"Grace", "Liam", "Omar"})}


@pytest.mark.parametrize(
    ("typed", "fields", "said"),
    [
        (["Ann", "Bob"], {"game": "tarot"}, "at least 3"),
        (["Ann", "ann", "Bob"], {}, "same name"),
        (["Ann", "B" * 30], {}, "at most 24"),
        (people(9), {"game": "tarot", "size": 8}, "3 to 7"),
        (people(9), {"size": "many"}, "2 to 12"),
        (people(9), {"game": "tarot", "deals": 500}, "0 to 99"),
        (people(9), {"game": "chess"}, "Pick one of the games"),
        (people(9), {"came": "nobody"}, "has changed"),
    ],
)
def test_a_refused_draw_says_why_and_keeps_the_names(keeper, typed, fields, said):
    reply = draw(keeper, found(keeper), typed, **fields)
    assert (reply.status, len(reply.soup.select("#refusal"))) == (422, 1)
    assert said in reply.refusal
    assert reply.soup.textarea.get_text().split("\n") == typed


def test_drawing_again_gives_other_tables_and_the_list_can_be_changed(keeper):
    group = found(keeper)
    drawn = draw(keeper, group, people(4), size=2)
    for _ in range(5):
        _, fields = form_with(drawn, "[data-start]")
        before, drawn = drawn, keeper.post(f"{group}/tables/draw", **fields)
        assert companies(drawn) != companies(before)
    listed = keeper.post(f"{group}/tables/draw", edit=1, **fields)
    assert listed.soup.textarea.get_text().split("\n") == people(4)


def test_starting_twice_starts_once(keeper):
    drawn = draw(keeper, found(keeper), people(8))
    assert start(keeper, drawn) == start(keeper, drawn)


def test_a_second_organiser_is_warned_before_seating_the_room_again(keeper, guest):
    group = found(keeper)
    late = draw(guest.join(keeper, group), group, people(8))
    first = start(keeper, draw(keeper, group, people(8)))
    action, fields = form_with(late, "[data-start]")
    warned = guest.post(action, **fields)
    assert (warned.status, tables(guest, group)) == (409, first)
    assert set(start(guest, warned)).isdisjoint(first)


@pytest.mark.both_databases
def test_a_new_draw_withdraws_only_the_sheets_that_nobody_took(keeper, guest):
    group = found(keeper)
    taken, untouched = start(keeper, draw(keeper, group, people(8)))
    guest.post(f"{taken}/pen/take")
    assert len(start(keeper, draw(keeper, group, people(11)))) == 3
    assert (keeper.get(taken).status, keeper.get(untouched).status) == (200, 404)
    assert banner(guest, taken) is None


def test_a_club_of_sixty_draws_ten_times_within_the_hourly_limit(make_app):
    organiser = Phone(make_app(rate_limit=True))
    group = found(organiser)
    for _ in range(9):
        assert len(start(organiser, draw(organiser, group, people(60), game="tarot"))) == 12


def test_latecomers_get_the_next_table(keeper):
    group = found(keeper)
    start(keeper, draw(keeper, group, people(8)))
    start(keeper, draw(keeper, group, ["Ann", "Bob"]))
    assert texts(keeper.get(f"{group}/tonight"), ".tables b") == ["Table 1", "Table 2", "Table 3"]


def test_the_first_phone_takes_the_pen_and_the_organiser_can_take_it_back(app, keeper, guest):
    [game] = start(keeper, draw(keeper, found(keeper), people(4), game="tarot"))
    late = Phone(app)
    assert {phone.board(game).role for phone in (keeper, guest)} == {"spectator"}
    assert late.send(game, "entries", **DEAL).status == 403
    [action] = attributes(guest.get(game), "#pen-back form", "action")
    assert guest.post(action).location == guest.post(action).location == game
    guest.write(game, **DEAL)
    assert "Another phone" in late.post(action).refusal
    assert Phone(app).post(f"{game}/pen/back").status == 403
    assert not late.get(game).soup.select("#pen-back form")
    assert keeper.post(f"{game}/pen/back", HTMX).board.role == "scorekeeper"


def test_tables_lead_nobody_away_from_one_another(keeper):
    group = found(keeper)
    one, two = start(keeper, draw(keeper, group, people(4), game="skyjo", limit=1, size=2))
    for game in (one, two):
        keeper.post(f"{game}/pen/take")
        finish_short(keeper, game, [0, 5])
    following = keeper.post(f"{one}/next").location
    assert (banner(keeper, one), banner(keeper, two)) == ((following, True), None)
    assert tables(keeper, group) == [following, two]
    assert texts(keeper.get(f"{group}/tonight"), ".tables b") == ["Table 1", "Table 2"]
    assert len(keeper.get(f"{group}/tables/new").soup.select("[name=came][checked]")) == 4


@pytest.mark.both_databases
def test_standings_add_finished_games_to_those_in_progress(keeper, guest):
    group = found(keeper)
    first, second, third = (
        keeper.start(*names, game="tarot", group=id_in(group)) for names in ("ABCD", "EFGH", "aIJK")
    )
    keeper.write(first, **DEAL)
    keeper.do(first, "end")
    keeper.write(second, **DEAL | {"points": 51})
    keeper.write(third, **DEAL)
    guest.join(keeper, group)
    assert leaderboard(guest, group)[:3] == ["1 A 1 win 300", "2 E 210", "3 B −50"]
    keeper.do(third, "end")
    assert leaderboard(guest, group)[0] == "1 A 2 wins 300"


def test_each_game_has_its_own_standings_in_its_own_direction(keeper):
    group = found(keeper)
    skyjo = keeper.start("Ann", "Bob", "Cy", game="skyjo", group=id_in(group))
    keeper.write(skyjo, score=[9, 2, 9], finisher=1)
    keeper.write(keeper.start("Di", "Ed", game="points", group=id_in(group)), score=[3, 40])
    assert leaderboard(keeper, group) == ["1 Bob 2", "2 Ann 9", "2 Cy 9", "1 Ed 40", "2 Di 3"]


@pytest.mark.both_databases
def test_a_poll_is_empty_until_something_changes(clock, keeper, guest):
    group = found(keeper)
    guest.join(keeper, group)
    [game] = start(keeper, draw(keeper, group, people(4), game="tarot"))
    for change in (
        lambda: keeper.post(f"{game}/pen/take"),
        lambda: keeper.write(game, **DEAL),
        lambda: keeper.do(game, "end"),
        lambda: clock.move(days=1),
    ):
        [poll] = attributes(guest.get(f"{group}/tonight"), "#tonight", "hx-get")
        assert guest.get(poll, HTMX).status == 204
        change()
        assert guest.get(poll, HTMX).status == 200
    assert (tables(guest, group), leaderboard(guest, group)) == ([], [])


@pytest.mark.parametrize("in_group", [False, True])
def test_too_many_names_for_one_game_lead_to_a_draw(keeper, in_group):
    group = found(keeper) if in_group else ""
    fields = {"game": "tarot", "deals": 12, "group": id_in(group) if group else ""}
    assert not keeper.post("/games", name=people(2), **fields).soup.select("#several-tables")
    refused = keeper.post("/games", name=people(14), **fields)
    [path] = attributes(refused, "#several-tables", "formaction")

    asked = keeper.post(path, **form_with(refused, "[data-start]")[1]).location
    assert asked.startswith(group or "/group/")
    roll_call = keeper.get(asked)
    action, fields = form_with(roll_call, "[data-start]")
    games = start(keeper, keeper.post(action, **fields, newcomers=roll_call.soup.textarea.string))
    assert [len(names_in(keeper, game)) for game in games] == [5, 5, 4]
    assert exported(keeper, games[0])["rules"]["deals"] == 12


def test_the_groups_page_lists_the_tables_in_order_and_recalls_one_left_open(clock, keeper):
    group = found(keeper)
    games = start(keeper, draw(keeper, group, people(14), game="tarot"))
    keeper.post(f"{games[2]}/pen/take")
    keeper.write(games[2], **DEAL)
    page = keeper.get(group)
    assert attributes(page, ".now > .list a", "href") == games
    assert texts(page, ".now small")[2].startswith("Table 3 · Tarot")
    assert words(page.soup.select_one(".now")).count("Player") == 14
    assert not page.soup.select("#forgotten")

    clock.move(days=7)
    assert keeper.get(group).soup.select("#forgotten")


def test_a_draw_refuses_rules_that_its_tables_cannot_play_by(keeper):
    group, rules = found(keeper), {"game": "oh_hell", "cards": 10}

    refused = draw(keeper, group, people(12), size=6, **rules)

    assert refused.status == 422
    assert texts(refused, "#rules[open] #refusal") == [
        "With 6 players, a hand has at most 8 cards."
    ]
    assert draw(keeper, group, people(12), size=4, **rules).status == 200
