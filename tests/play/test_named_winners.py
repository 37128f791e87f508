"""The table has the last word on who won, and every page agrees."""

import json

import pytest

from tests.support.archives import archive_of, moved, only_sheet
from tests.support.games import REFERENCE_ENTRIES, group_of, play, standings
from tests.support.groups import id_in, purge, result_of
from tests.support.phone import HTMX, Phone
from tests.support.reading import attributes, exported, form_with, meta, texts
from tests.support.reviews import story_of
from yams.groups.standings import standings_of
from yams.groups.statistics.tally import _lead
from yams.models import Group
from yams.models import game as game_model
from yams.models.result import Line
from yams.web import pictures

NAMES = ("Ana", "Ben", "Cy")


def finished(phone, *scores, **fields):
    game = phone.start(*NAMES[: len(scores)], game="points", rounds=1, **fields)
    assert phone.write(game, score=scores).over
    return game


def headline(phone, path):
    [text] = texts(phone.get(path), ".hero h1")
    return text.translate(dict.fromkeys(map(ord, "\u2068\u2069")))


def ranking(phone, path):
    return texts(phone.get(path), ".ranking li")


def winners(phone, game):
    """As the history has them."""
    return {name for name, (wins, _) in standings(phone, group_of(phone, game)).items() if wins}


def edit_page(phone, game):
    return f"{group_of(phone, game)}/results/{id_in(result_of(phone, game))}"


def ticked(reply):
    return attributes(reply, "[type=checkbox][name][checked]:not([name=undated])", "value")


def actions_in(phone, game):
    return [line["action"] for line in exported(phone, game)["log"]]


@pytest.mark.parametrize(
    ("scores", "seats", "ranks", "title", "lines"),
    [
        (
            (9, 9, 1),
            [1],
            [2, 1, 3],
            "Ben wins the tie-break",
            ["1 Ben 9", "2 Ana lost the tie-break 9", "3 Cy 1"],
        ),
        (
            (9, 9, 9),
            [2, 1],
            [3, 1, 1],
            "Ben and Cy share the win after a tie-break",
            ["1 Ben 9", "1 Cy 9", "3 Ana lost the tie-break 9"],
        ),
        (
            (9, 9, 1),
            [2],
            [2, 2, 1],
            "Cy wins, as the players agreed",
            ["1 Cy chosen by the players 1", "2 Ana 9", "2 Ben 9"],
        ),
        (
            (9, 5, 1),
            [0, 2],
            [1, 3, 1],
            "Ana and Cy share the win, as the players agreed",
            ["1 Ana chosen by the players 9", "1 Cy chosen by the players 1", "3 Ben 5"],
        ),
        ((9, 5, 1), [0], [1, 2, 3], "Ana wins with 9 points", ["1 Ana 9", "2 Ben 5", "3 Cy 1"]),
    ],
)
def test_every_view_has_the_same_winners(keeper, guest, scores, seats, ranks, title, lines):
    game = finished(keeper, *scores)

    board = keeper.do(game, "winner", seat=seats)

    assert (board.totals, board.ranks) == (list(scores), ranks)
    copy = only_sheet(
        guest, moved(guest, keeper.get(f"{group_of(keeper, game)}/archive.json").body)
    )
    views = [game, f"{game}/table", f"{game}/plain", result_of(guest, game)]
    for path in (*views, copy, result_of(guest, copy)):
        assert (headline(guest, path), ranking(guest, path)) == (title, lines)
    assert winners(guest, game) == winners(guest, copy) == {NAMES[seat] for seat in seats}
    assert [player["rank"] for player in exported(guest, game)["players"]] == ranks
    assert guest.get(f"{game}/sheet.csv").text.split()[-1] == '"Rank",{},{},{}'.format(*ranks)


def test_what_is_said_shared_and_listed_tells_that_the_table_decided(keeper, monkeypatch):
    game, drawn = finished(keeper, 9, 5), []
    group = group_of(keeper, game)
    keeper.do(game, "winner", seat=1)
    monkeypatch.setattr(pictures, "draw_text", lambda _image, _at, text, *_: drawn.append(text))

    keeper.get(f"{result_of(keeper, game)}/picture.png")

    assert "chosen by the players" in drawn
    assert drawn[0] == pictures.drawable("Ben")
    [news] = attributes(keeper.get(game), "#board", "data-news")
    assert "The players gave the win to Ben" in news
    told = "1. Ben 5 (chosen by the players)"
    assert texts(keeper.get(f"{game}/share"), ".message")[0].endswith(f"{told} 2. Ana 9")
    assert meta(keeper.get(result_of(keeper, game)), "og:description").startswith(told)
    assert texts(keeper.get(group), ".results .member")[0].startswith(told)
    assert '"Ben",5,1,1,' in keeper.get(f"{group}/history.csv").text


@pytest.mark.parametrize(("seat", "widest"), [(0, 5), (1, None), (2, None)])
def test_a_win_that_the_table_gave_has_no_margin(app, keeper, seat, widest):
    game = keeper.start(*NAMES, game="skyjo", limit=10)
    keeper.write(game, score=[1, 5, 0], finisher=2)
    keeper.do(game, "players/2/leave")
    keeper.write(game, score=[5, 6], finisher=0)

    keeper.do(game, "winner", seat=seat)

    with app.app_context():
        [league] = standings_of(Group.find(id_in(group_of(keeper, game)))).by_variant
    assert (league.widest_win and league.widest_win[0]) == widest


def test_a_winner_by_the_rules_who_has_a_worse_total_has_no_margin():
    """In Phase 10, the phases come before the points."""
    lines = [Line(("Ana",), 90, 1), Line(("Ben",), 40, 2)]
    assert _lead(lines, typed=False, lowest_wins=True) is None


def test_the_story_credits_no_turn_with_a_win_that_the_table_gave(keeper, solved_table, story_jobs):
    game = keeper.start("Grace", "Liam")
    play(keeper, game, REFERENCE_ENTRIES)
    keeper.do(game, "winner", seat=1)

    page, _ = story_of(keeper, game)

    assert not texts(page, ".deciding")
    assert "The players decided who won." in page.text


@pytest.mark.both_databases
def test_undo_takes_each_choice_back_in_the_history_too(keeper):
    game = finished(keeper, 9, 9, 1)
    keeper.do(game, "winner", seat=1)
    keeper.do(game, "winner", seat=2)
    assert winners(keeper, game) == {"Cy"}

    assert keeper.do(game, "undo").ranks == [2, 1, 3]
    assert winners(keeper, game) == {"Ben"}
    board = keeper.do(game, "undo")
    assert (board.totals, board.ranks, board.over) == ([9, 9, 1], [1, 1, 3], True)
    assert winners(keeper, game) == {"Ana", "Ben"}
    assert headline(keeper, result_of(keeper, game)) == "Ana and Ben share the win with 9 points"


def test_a_team_wins_together(keeper):
    game = keeper.start(*NAMES, "Di", team=[1, 2, 1, 2], game="points", rounds=1)
    keeper.write(game, score=[9, 5])

    keeper.do(game, "winner", seat=1)

    assert headline(keeper, result_of(keeper, game)).endswith("Di win, as the players agreed")
    assert winners(keeper, game) == {"Ben", "Di"}
    keeper.do(game, "undo")
    keeper.write(game, round=1, score=[5, 5])
    assert keeper.post(edit_page(keeper, game), tie="Cy").status == 303
    assert headline(keeper, game).endswith("Cy win the tie-break")


def test_one_who_left_can_win_and_one_who_never_played_cannot(keeper):
    game = keeper.start(*NAMES, game="skyjo")
    keeper.write(game, score=[5, 9, 0], finisher=2)
    keeper.do(game, "players/2/leave")
    keeper.do(game, "players", name="Di")
    keeper.do(game, "end")
    assert attributes(keeper.get(f"{game}/winner"), "[name=seat]", "value") == ["0", "1", "2"]
    assert keeper.send(game, "winner", seat=3).status == 422

    keeper.do(game, "winner", seat=1)
    assert ranking(keeper, game)[1:] == ["2 Ana 5", "3 Cy left, so ranked last 0"]
    keeper.do(game, "winner", seat=2)
    assert ranking(keeper, game) == ["1 Cy chosen by the players 0", "2 Ana 5", "3 Ben 9"]


def test_a_tie_break_holds_while_the_tie_does(keeper):
    game = finished(keeper, 9, 9, 1)
    keeper.do(game, "winner", seat=1)

    assert keeper.write(game, round=1, score=[8, 8, 2]).ranks == [2, 1, 3]
    assert keeper.write(game, round=1, score=[8, 8, 8]).ranks == [1, 1, 1]
    assert keeper.write(game, round=1, score=[8, 7, 2]).ranks == [1, 2, 3]
    assert (headline(keeper, game), winners(keeper, game)) == ("Ana wins with 8 points", {"Ana"})


def test_a_win_that_was_not_on_points_outlasts_corrections_and_new_names(keeper):
    game = finished(keeper, 9, 5)
    keeper.do(game, "winner", seat=1)

    keeper.write(game, round=1, score=[20, 5])
    keeper.do(game, "players/1", name="Bo")
    assert (headline(keeper, game), winners(keeper, game)) == (
        "Bo wins, as the players agreed",
        {"Bo"},
    )
    keeper.write(game, round=1, score=[2, 5])
    assert headline(keeper, game) == "Bo wins with 5 points"


def test_playing_on_drops_the_choice_and_undoing_that_brings_it_back(keeper):
    game = finished(keeper, 9, 5)
    keeper.do(game, "winner", seat=1)

    assert keeper.do(game, "reopen").ranks == [1, 2]
    assert keeper.send(game, "winner", seat=1).status == 422
    assert keeper.do(game, "undo").ranks == [2, 1]
    assert winners(keeper, game) == {"Ben"}
    keeper.do(game, "reopen")
    assert keeper.do(game, "end").ranks == [1, 2]
    assert winners(keeper, game) == {"Ana"}


def test_undo_goes_back_through_play_on_the_choice_and_the_end_in_that_order(keeper):
    game = keeper.start("Ana", "Ben", game="points")
    keeper.write(game, score=[9, 5])
    for path, fields in (("end", {}), ("winner", {"seat": 1}), ("reopen", {})):
        keeper.do(game, path, **fields)

    boards = [keeper.do(game, "undo") for _ in range(3)]

    assert [(board.over, board.ranks) for board in boards] == [
        (True, [2, 1]),
        (True, [1, 2]),
        (False, [1, 2]),
    ]


def test_a_choice_that_is_sent_twice_is_written_once(keeper):
    game = finished(keeper, 9, 9)
    sent = {"seat": [1, 1], "version": keeper.board(game).version, "key": "once"}

    assert keeper.do(game, "winner", **sent) == keeper.do(game, "winner", **sent)

    assert keeper.send(game, "winner", **sent | {"key": "other"}).status == 409
    assert keeper.do(game, "undo").ranks == [1, 1]


def test_only_the_scorekeeper_names_the_winner_or_takes_that_back(app, keeper, guest):
    game, player = keeper.start("Ana", "Ben", game="points", rounds=1, everyone=1), Phone(app)
    player.post(f"{game}/players/1/claim")
    keeper.write(game, seat=0, score=9)
    assert player.write(game, seat=1, score=9).over

    for phone in (player, guest):
        assert f"{game}/winner" not in phone.get(game).text
        assert phone.send(game, "winner", seat=1).status == 403
    keeper.do(game, "winner", seat=0)
    assert player.send(game, "undo").status == 403


def test_the_offer_speaks_of_a_tie_only_while_it_stands(keeper):
    def offer(game):
        found = keeper.get(game).soup.select(f'a[href="{game}/winner"]')
        return [link.text for link in found]

    tie = finished(keeper, 9, 9)
    assert offer(tie) == ["Break the tie"]
    keeper.do(tie, "winner", seat=0)
    assert offer(tie) == offer(finished(keeper, 9, 5)) == ["Change the winner"]
    assert offer(finished(keeper, 9)) == offer(keeper.start(*NAMES)) == []


def test_the_dialog_keeps_what_was_picked(keeper):
    game = finished(keeper, 9, 9, 1)
    action, fields = form_with(keeper.get(f"{game}/winner"), "[name=seat]")
    assert "Pick who won" in keeper.post(action, HTMX, **fields).refusal
    assert ticked(keeper.send(game, "winner", seat=[1, "x"])) == ["1"]
    keeper.do(game, "players/0", name="Anna")

    stale = keeper.post(action, HTMX, seat=[1, 2], **fields)

    assert (stale.status, ticked(stale)) == (409, ["1", "2"])
    keeper.do(game, "winner", seat=[1, 2])
    assert ticked(keeper.get(f"{game}/winner")) == ["1", "2"]


@pytest.mark.both_databases
def test_a_tie_broken_in_the_history_is_a_line_of_the_sheet(app, keeper, guest):
    game, creator, scorekeeper = finished(keeper, 9, 9, 1), keeper, Phone(app)
    scorekeeper.take_pen_from(creator, game)
    page, version = edit_page(creator, game), guest.board(game).version
    assert guest.join(creator, group_of(creator, game)).post(page, tie="Ben").status == 403

    assert creator.post(page, tie="Ben", note="Rain").status == 303

    assert (guest.board(game).version, guest.board(game).ranks) == (version + 1, [2, 1, 3])
    assert (headline(guest, game), winners(guest, game)) == ("Ben wins the tie-break", {"Ben"})
    scorekeeper.do(game, "undo")
    assert winners(guest, game) == {"Ana", "Ben"}
    assert "Rain" in creator.get(page).text


@pytest.mark.parametrize("seats", [[], [1], [0, 2]])
def test_saving_the_history_page_as_it_is_changes_no_winner(keeper, seats):
    game = finished(keeper, 9, 9, 9)
    if seats:
        keeper.do(game, "winner", seat=seats)
    before = keeper.board(game)
    action, fields = form_with(keeper.get(edit_page(keeper, game)), "[name=tie]")

    assert keeper.post(action, **fields).status == 303

    assert keeper.board(game) == before


def test_a_full_sheet_takes_no_tie_break_from_the_history(keeper, monkeypatch):
    game = finished(keeper, 9, 9)
    monkeypatch.setattr(game_model, "MAX_CHANGES", 1)

    assert "holds 1 changes" in keeper.post(edit_page(keeper, game), tie="Ben").refusal
    assert winners(keeper, game) == {"Ana", "Ben"}


def test_a_result_keeps_the_tables_word_and_its_own_tie_break_after_its_sheet(app, keeper, clock):
    tie = finished(keeper, 9, 9)
    named = finished(keeper, 9, 5, group=id_in(group_of(keeper, tie)))
    keeper.do(named, "winner", seat=1)
    page, results = edit_page(keeper, tie), [result_of(keeper, game) for game in (tie, named)]
    clock.move(days=31)
    purge(app)
    assert keeper.get(tie).status == 404

    assert keeper.post(page, tie="Ben").status == 303

    assert [headline(keeper, result) for result in results] == [
        "Ben wins the tie-break",
        "Ben wins, as the players agreed",
    ]
    keeper.post(page, tie="")
    assert headline(keeper, results[0]) == "Ben and Ana share the win with 9 points"


def test_a_tie_broken_in_an_archive_of_version_1_is_broken_on_its_sheet(keeper, guest):
    archive = archive_of(keeper, group_of(keeper, finished(keeper, 9, 9, 1))) | {"version": 1}
    lost = ["Ana", 9, 2, False, False, None, False, True]
    archive["games"][0]["results"][0]["places"] = [["Ben", 9, 1], lost, ["Cy", 1, 3]]

    group = moved(guest, json.dumps(archive).encode())

    game = only_sheet(guest, group)
    assert (guest.board(game).ranks, actions_in(guest, game)) == ([2, 1, 3], ["write", "winner"])
    guest.write(game, round=1, score=[8, 8, 1])
    assert winners(guest, game) == {"Ben"}
