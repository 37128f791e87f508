"""A tournament as its players and the room see it."""

import pytest

from tests.support import club
from tests.support.following import end_table
from tests.support.phone import HTMX, Phone
from tests.support.tournaments import found, play_round, play_table, tables, wins
from yams.models.group import Group

FOUR = ["Ann", "Bo", "Cy", "Di"]


def text(reply, selector):
    return [" ".join(each.get_text(" ").split()) for each in reply.soup.select(selector)]


def poll(phone, reply):
    return phone.get(reply.soup.select_one("#poller")["hx-get"], HTMX)


def parts(reply):
    return [part["id"] for part in reply.soup.select("[hx-swap-oob]")]


def first_table(phone, page):
    """Its pen is taken."""
    game, seated = next(iter(tables(phone, page).items()))
    phone.post(f"{game}/pen/take")
    return game, seated


@pytest.mark.both_databases
def test_a_poll_brings_only_the_parts_that_changed(keeper, guest):
    page = found(keeper, FOUR, game="skyjo")
    shown = guest.get(page)
    assert text(shown, "h1") == ["Skyjo Round 1 of 3"]
    assert text(shown, "[data-table] small") == ["needs a scorekeeper"] * 2
    assert poll(guest, shown).status == 204
    game, _ = first_table(keeper, page)
    keeper.write(game, score=[3, 17], finisher=0)
    shown = poll(guest, shown)
    assert parts(shown) == ["tables"]
    assert text(shown, ".playing .side b") == ["3", "17"]
    assert poll(guest, shown).status == 204
    keeper.do(game, "end")
    shown = poll(guest, shown)
    assert parts(shown) == ["tables", "standings"]
    assert text(shown, ".finished .won b") == ["3"]
    assert guest.cookie is None


def test_only_the_organiser_is_shown_the_panel(keeper, guest):
    page = found(keeper, FOUR)
    assert [bool(text(phone.get(page), "#panel *")) for phone in (keeper, guest)] == [True, False]


@pytest.mark.both_databases
def test_a_player_taps_their_name_once_and_is_shown_each_rounds_table(keeper, guest):
    teams = ["Zoé & Ann", "Bo & Yves", "Émile & Cy", "Di & Fay"]
    page = found(keeper, teams, game="points")
    names = text(guest.get(page), ".name-picker button")
    assert names == ["Ann", "Bo", "Cy", "Di", "Émile", "Fay", "Yves", "Zoé"]
    for entrant in (1, 0, 0):
        assert guest.post(f"{page}/me", entrant=entrant).location == page
    for _ in range(2):
        [(game, seated)] = [each for each in tables(guest, page).items() if 0 in each[1]]
        shown = guest.get(page)
        assert shown.soup.select_one("#mine .button")["href"] == game
        assert text(shown, "#mine dd") == [teams[sum(seated)]]
        for sheet in tables(keeper, page):
            end_table(keeper, sheet, [5, 3])
        assert guest.post(f"{page}/rounds").status == 403
        keeper.post(f"{page}/rounds")
    guest.post(f"{page}/me", nobody=1)
    assert text(guest.get(page), "#mine .name-picker")


@pytest.mark.parametrize("entrant", ["", "-1", "4", "Ann"])
def test_a_name_that_is_not_there_is_refused(keeper, guest, entrant):
    assert guest.post(f"{found(keeper, FOUR)}/me", entrant=entrant).status == 422


def test_a_player_is_shown_their_partner_or_their_bye(keeper, guest):
    page = found(keeper, [*FOUR, "Ed"], game="belote", size=4)
    [seated] = tables(keeper, page).values()
    names = [[*FOUR, "Ed"][entrant] for entrant in seated]
    guest.post(f"{page}/me", entrant=seated[0])
    assert text(guest.get(page), "#mine dd") == [names[1], f"{names[2]} & {names[3]}"]
    guest.post(f"{page}/me", entrant=10 - sum(seated))
    assert "You sit this round out" in guest.get(page).text


def test_the_standings_say_which_tie_break_decided_and_a_podium_shows_ties(keeper):
    page = found(keeper, [*FOUR, "Ed", "Fay"], rounds=1)
    for game, scores in zip(tables(keeper, page), ([1, 9], [1, 9], [1, 3]), strict=True):
        assert not text(keeper.get(page), ".podium")
        play_table(keeper, game, scores)
    shown = keeper.get(page)
    assert text(shown, ".ranks .rank") == ["1", "1", "3", "4", "5", "5"]
    assert text(shown, ".ranks .decided") == ["+8", "−2"]
    assert text(shown, ".ranks small") == ["ahead on difference"] * 2
    for reply in (shown, keeper.get(f"{page}/screen")):
        steps = reply.soup.select(".podium li")
        assert [(step.b.text, len(step("bdi"))) for step in steps] == [("1", 2), ("3", 1)]


def test_a_tie_is_no_win_and_ranks_above_a_loss(keeper):
    page = found(keeper, FOUR, game="points")
    (tied, level), (other, (winner, loser)) = tables(keeper, page).items()
    end_table(keeper, tied, [4, 4])
    end_table(keeper, other, [2, 1])
    assert text(keeper.get(page), ".side:has(.crown) bdi") == [FOUR[winner]]
    expected = [(winner, 1), *((entrant, 0) for entrant in sorted(level)), (loser, 0)]
    assert list(wins(keeper, page).items()) == expected
    assert "Tied" in text(keeper.get(page), ".ranks thead th")


def test_totals_that_do_not_decide_a_game_break_no_tie(keeper):
    page = found(keeper, FOUR, game="darts")
    assert text(keeper.get(page), ".ranks thead th")[1:] == ["Wins", "Opponents’ wins"]


def test_hidden_totals_are_shown_only_at_the_end(keeper):
    rules = {"game": "points", "category": ["Birds", "Eggs", "Food"], "hide_totals": 1}
    page = found(keeper, ["Ann", "Bo"], rounds=1, **rules)
    game, _ = first_table(keeper, page)
    for points in (70000, 7777):
        keeper.write(game, score=[points, 1])
    for path in ("", "/screen", "/draw", "/standings"):
        assert "77777" not in keeper.get(page + path).text
    keeper.do(game, "end")
    assert text(keeper.get(page), ".won b") == ["77777"]


def test_leaving_with_a_low_total_counts_as_the_worst_one(keeper):
    page = found(keeper, ["Ann", "Bo", "Cy"], rounds=1, size=3, game="skyjo")
    game, seated = first_table(keeper, page)
    keeper.write(game, score=[1, 20, 30], finisher=0)
    keeper.do(game, "players/0/leave")
    keeper.do(game, "end")
    assert next(iter(wins(keeper, page))) == seated[1]
    assert text(keeper.get(page), ".ranks td:last-child") == ["+10", "−5", "−5"]


def test_a_stand_in_is_no_entrant_and_a_bye_who_plays_gets_that_result_only(keeper):
    names = ["Ann", "Bo", "Cy"]
    page = found(keeper, names, rounds=1, game="skyjo", limit=1)
    game, seated = first_table(keeper, page)
    for name in ("Zed", names[3 - sum(seated)]):
        keeper.do(game, "players", name=name, start=0)
    play_table(keeper, game, [5, 6, 1, 7])
    assert wins(keeper, page) == {0: 0, 1: 0, 2: 0}
    assert "Zed" not in text(keeper.get(page), "#standings")[0]


def test_tarot_counts_the_games_in_progress(keeper):
    page = found(keeper, FOUR, rounds=1, size=4, game="tarot")
    game, seated = first_table(keeper, page)
    keeper.write(game, **club.DEAL)
    for _ in range(2):
        assert text(keeper.get(page), ".ranks th + td") == ["150", "−50", "−50", "−50"]
        assert next(iter(wins(keeper, page))) == seated[0]
        keeper.send(game, "end")


def test_an_evening_counts_a_guest_and_unfinished_earlier_tables(keeper):
    group = club.found(keeper)
    [first] = club.start(keeper, club.draw(keeper, group, FOUR, game="tarot"))
    page = keeper.get(f"{first}/tournament").location
    keeper.post(f"{first}/pen/take")
    keeper.write(first, **club.DEAL)
    club.start(keeper, club.draw(keeper, group, FOUR, game="tarot"))
    shown = keeper.get(page)
    assert text(shown, "h1") == ["Tarot Round 2 of the evening"]
    keeper.write(first, **club.DEAL)
    assert text(poll(keeper, shown), ".ranks th + td") == ["300", "−100", "−100", "−100"]
    keeper.do(first, "players", name="Zed")
    keeper.write(first, **club.DEAL, partner=1)
    keeper.do(first, "end")
    assert "Zed" in text(keeper.get(page), ".ranks bdi")


def test_sitting_out_an_evening_is_no_win(keeper):
    [game] = club.start(keeper, club.draw(keeper, club.found(keeper), [*FOUR, "Ed"], game="belote"))
    page = keeper.get(f"{game}/tournament").location
    assert text(keeper.get(page), "#byes .place") == ["Sitting out"]
    assert set(wins(keeper, page).values()) == {0}


def test_the_big_screen_shows_the_draw_and_then_the_tables_still_playing(keeper, guest):
    page = found(keeper, [*FOUR, "Ed"])
    shown = guest.get(f"{page}/screen")
    assert text(shown, ".place b") == ["Table 1", "Table 2", "Sitting out"]
    play_table(keeper, next(iter(tables(keeper, page))), [1, 2])
    shown = poll(guest, shown)
    assert text(shown, ".place b") == ["Table 2"]
    assert text(shown, ".leaders .score") == ["1 win"] * 2 + ["0 wins"] * 3
    assert text(shown, ".leaders .rank:has(.crown)") == ["1"]


def colours(reply, selector):
    return {each["class"][-1] for each in reply.soup.select(selector)}


def test_twelve_entrants_differ_in_colour_whatever_their_group_gave_them(keeper, monkeypatch):
    monkeypatch.setattr(Group, "colour_of", lambda _group, _name: 0)
    page = found(keeper, [f"Player {n}" for n in range(12)])
    play_round(keeper, page)
    assert len(colours(keeper.get(page), ".ranks .rank")) == 12


def test_the_steps_of_a_podium_differ_even_among_entrants_of_one_colour(keeper, monkeypatch):
    page = found(keeper, [f"Player {n}" for n in range(14)], rounds=1)
    for margin, game in enumerate(tables(keeper, page), 1):
        play_table(keeper, game, [1, 1 + margin])
    monkeypatch.setattr(Group, "colour_of", lambda _group, _name: 0)
    assert len(colours(keeper.get(page), ".podium li")) == 3


def test_an_earlier_round_is_shown_by_table_or_by_name(keeper):
    page = found(keeper, ["Di", "Cy", "Bo", "Ann"])
    first = list(tables(keeper, page).values())
    play_round(keeper, page)
    keeper.post(f"{page}/rounds")
    earlier = keeper.get(page).soup.select_one(".earlier a")["href"]
    assert text(keeper.get(earlier), ".place small") == ["finished"] * 2
    places = [f"{name} Table {1 + (3 - n in first[1])}" for n, name in enumerate(FOUR)]
    assert text(keeper.get(f"{earlier}&by_name=1"), ".places-by-name li") == places
    assert keeper.get(f"{page}/draw?round=3").status == 404


def test_a_sheet_leads_back_and_after_the_evening_only_for_members(keeper, guest, clock):
    page = found(keeper, FOUR)
    game, _ = first_table(keeper, page)
    assert text(guest.get(game), "#to-tournament") == ["‹ Table 1 in round 1"]
    play_table(keeper, game, [1, 2])
    assert text(guest.get(game), ".again") == ["Back to the tournament"]
    assert guest.get(f"{game}/tournament").location == page
    shown = guest.get(page)
    clock.move(days=2)
    assert page not in guest.get(game).text
    assert guest.get(f"{game}/tournament").status == 403
    assert keeper.get(f"{game}/tournament").location == page
    assert "tables" in parts(poll(guest, shown))
    guest.post(f"{page}/me", entrant=0)
    for path in ("", "/draw", "/screen", "/live"):
        assert "/g/" not in guest.get(page + path).text
    assert game in tables(keeper, page)


def test_its_link_can_be_pasted_and_has_a_preview(app, keeper):
    page, robot = found(keeper, FOUR), Phone(app)
    assert robot.post("/open", link=f"Come: https://example.org{page}.").location == page
    reply = robot.get(page)
    assert reply.soup.select_one("[property='og:title']")["content"] == "Skyjo"
    assert "noindex" in reply.headers["X-Robots-Tag"]
