"""Taking a seat, and what its holder may do."""

import json

import pytest

from tests.support.games import REFERENCE_ENTRIES
from tests.support.phone import HTMX, Phone
from tests.support.seats import claim, seated
from yams.models import tokens
from yams.web.incoming import rates

ONES = {"box": "ones", "choice": 3}
TURNS = [({}, ONES), ({"game": "points", "turns": 1}, {"score": "1+2"})]


def release(phone, game, seat):
    return phone.post(f"{game}/players/{seat}/release", HTMX)


def test_seats_are_closed_until_the_scorekeeper_opens_them(keeper, guest):
    game = keeper.start("Grace", "Liam")
    assert [claim(guest, game, seat).status for seat in (0, 9)] == [403, 403]
    keeper.do(game, "writers", everyone=1)
    assert guest.post(f"{game}/players/0/claim").location == game
    assert guest.board(game).role == "player"
    assert guest.get(f"{game}/table").board.role == "spectator"


def test_switching_off_frees_every_seat_and_a_late_retry_does_not_switch_on(keeper, guest):
    game = keeper.start("Grace", "Liam")
    keeper.do(game, "writers", everyone=1, key="on")
    claim(guest, game, 0)
    keeper.do(game, "writers", everyone=0)
    keeper.do(game, "writers", everyone=1, key="on", version=0)
    assert guest.send(game, "entries", seat=0, **ONES).status == 403
    assert claim(guest, game, 0).status == 403
    keeper.do(game, "writers", everyone=1)
    assert guest.board(game).role == "spectator"
    assert keeper.send(game, "undo").refusal == "There is nothing to undo."


def test_a_seat_has_one_phone_and_a_phone_may_have_several(keeper, guest, app):
    game = keeper.start("Grace", "Liam", everyone=1)
    versions = [claim(guest, game, seat).board.version for seat in (0, 0, 1)]
    assert versions == [1, 1, 2]
    refused = claim(Phone(app), game, 0)
    assert (refused.status, refused.board.role) == (409, "spectator")
    assert "Grace" in refused.refusal
    guest.write(game, seat=0, **ONES)
    assert guest.write(game, seat=1, **ONES).totals == [3, 3]
    assert release(guest, game, 0).board.role == "player"
    assert release(guest, game, 1).board.role == "spectator"


def test_only_a_seat_in_play_can_be_taken(keeper, guest):
    game, _, _, chloe = seated(keeper, "Grace", "Liam", "Chloé")
    keeper.do(game, "players/2/remove")
    assert chloe.board(game).role == "spectator"
    release(keeper, game, 1)
    keeper.do(game, "players/1/leave")
    assert {claim(guest, game, seat).status for seat in (1, 2, 3, -1, "x")} == {422}


def test_the_scorekeeper_frees_any_seat_and_a_player_only_their_own(keeper, guest):
    game, grace, liam = seated(keeper, "Grace", "Liam")
    assert [release(phone, game, 0).status for phone in (guest, liam, keeper)] == [403, 403, 200]
    version = keeper.board(game).version
    assert {release(keeper, game, seat).board.version for seat in (0, "x")} == {version}
    assert grace.send(game, "entries", seat=0, **ONES).status == 403
    assert claim(guest, game, 0).status == 200


def test_taking_and_freeing_seats_makes_no_entry_stale(keeper):
    game, _, liam = seated(keeper, "Grace", "Liam")
    release(liam, game, 1)
    assert keeper.write(game, version=0, seat=0, **ONES).version == 4


def test_a_scorekeeper_who_holds_a_seat_keeps_it_when_the_pen_moves(keeper, guest):
    game = keeper.start("Grace", "Liam", everyone=1)
    assert claim(keeper, game, 0).board.role == "scorekeeper"
    guest.take_pen_from(keeper, game)
    assert keeper.write(game, seat=0, **ONES).role == "player"


@pytest.mark.parametrize(("rules", "entry"), TURNS)
def test_a_player_writes_their_own_turn_and_nothing_else(keeper, rules, entry):
    game, grace, liam = seated(keeper, "Grace", "Liam", **rules)
    for more in ({}, {"seat": 1}, {"seat": "x"}, {"seat": [1, 0]}):
        assert grace.send(game, "entries", **entry, **more).status == 403
    for field in ("replace", "anyway", "round"):
        assert grace.send(game, "entries", seat=0, **entry, **{field: 1}).status == 403
    early = liam.send(game, "entries", seat=1, **entry)
    assert early.status == 422
    assert "Wait for yours" in early.refusal
    assert "anyway" not in early.text
    assert grace.write(game, seat=0, **entry).totals == [3, 0]
    assert liam.send(game, "entries", seat=1, version=2, **entry).status == 409
    assert keeper.write(game, seat=1, **entry).totals == [3, 3]


@pytest.mark.parametrize(("rules", "entry"), TURNS)
def test_a_player_undoes_their_own_entry_while_it_is_the_latest(keeper, rules, entry):
    game, grace, liam = seated(keeper, "Grace", "Liam", **rules)
    assert grace.send(game, "undo").status == 403
    grace.write(game, seat=0, **entry)
    liam.write(game, seat=1, **entry)
    assert grace.send(game, "undo").status == 403
    assert liam.do(game, "undo").totals == [3, 0]
    assert liam.send(game, "undo").status == 403
    keeper.write(game, seat=0, replace=1, round=1, **entry)
    assert grace.send(game, "undo").status == 403
    keeper.do(game, "undo")
    keeper.do(game, "end")
    assert grace.send(game, "undo").status == 403
    assert liam.send(game, "entries", seat=1, **entry).status == 422
    keeper.do(game, "undo")
    assert grace.do(game, "undo").totals == [0, 0]
    keeper.write(game, seat=0, **entry)
    assert grace.send(game, "undo").status == 403


def test_the_last_entry_of_a_game_can_be_undone_until_the_next_one_starts(keeper):
    game, *phones = seated(keeper, "Grace", "Liam")
    for version, entry in enumerate(REFERENCE_ENTRIES, 2):
        board = phones[entry["seat"]].write(game, version=version, **entry)
    assert (board.over, board.totals) == (True, [250, 218])
    assert not phones[1].do(game, "undo").over
    phones[1].write(game, **REFERENCE_ENTRIES[-1])
    keeper.post(f"{game}/next")
    assert phones[1].send(game, "undo").status == 403


def test_a_saved_entry_is_not_refused_once_the_seat_is_lost(keeper):
    game, grace, _ = seated(keeper, "Grace", "Liam")
    grace.write(game, seat=0, key="k", **ONES)
    release(keeper, game, 0)
    assert grace.write(game, seat=0, key="k", version=2, **ONES).totals == [3, 0]


def test_tarot_stays_with_the_pen(keeper):
    game, grace, *_ = seated(keeper, "Grace", "Liam", "Chloé", game="tarot")
    assert grace.send(game, "entries", seat=0, contract="pass").status == 403
    assert grace.get(f"{game}/entries/new").status == 403
    keeper.write(game, contract="pass")
    assert grace.send(game, "undo").status == 403


def test_a_player_gets_no_dialog_for_what_they_cannot_write(keeper):
    game, grace, liam = seated(keeper, "Grace", "Liam")
    grace.write(game, seat=0, **ONES)
    liam.write(game, seat=1, **ONES)

    def opened(phone, query):
        return phone.get(f"{game}/entries/new?{query}", HTMX).status

    assert [opened(grace, q) for q in ("", "box=twos", "seat=0&box=twos")] == [200] * 3
    assert [opened(grace, q) for q in ("box=ones", "seat=1&box=twos")] == [403] * 2
    assert [opened(liam, q) for q in ("", "seat=1&box=twos")] == [422] * 2
    previews = (grace.send(game, "entries/preview", seat=n, box="twos", choice=2) for n in (0, 1))
    assert [reply.status for reply in previews] == [200, 403]
    mistyped = grace.send(game, "entries", seat=0, box="twos", points="12x")
    assert (mistyped.status, mistyped.soup.select_one("[name=points]")["value"]) == (422, "12x")


def test_all_players_share_one_board_which_names_no_device(keeper):
    game, grace, liam = seated(keeper, "Grace", "Liam")
    grace.write(game, seat=0, **ONES)
    assert grace.get(f"{game}/board").text == liam.get(f"{game}/board").text
    digest = tokens.digest(grace.cookie.partition("=")[2])
    for phone in (keeper, grace):
        for path in ("", "/log", "/game.json", "/more", "/dialogs"):
            assert digest[:12] not in phone.get(game + path).text


def test_the_log_says_who_wrote_each_line(keeper, guest):
    game, grace, _ = seated(keeper, "Grace", "Liam")
    grace.write(game, seat=0, **ONES)
    grace.do(game, "undo")
    keeper.write(game, seat=0, by=0, **ONES)
    keeper.do(game, "writers", everyone=0)
    log = json.loads(guest.get(f"{game}/game.json").text)["log"]
    assert [line["by"] for line in log] == [0, 0, None, None]
    authors = [found.get_text() for found in guest.get(f"{game}/log").soup.select(".log small")]
    assert authors[:2] == ["by the scorekeeper"] * 2
    assert ["Grace" in author for author in authors] == [False, False, True, True]


def test_the_log_of_one_scorekeeper_names_no_author(keeper):
    game = keeper.start("Grace")
    keeper.write(game, seat=0, **ONES)
    assert not keeper.get(f"{game}/log").soup.select(".log small")


def test_one_address_cannot_take_seats_without_end(make_app, monkeypatch):
    monkeypatch.setattr(rates, "CLAIMS_A_MINUTE", 2)
    game, grace, _ = seated(Phone(make_app(rate_limit=True)), "Grace", "Liam")
    assert release(grace, game, 0).status == 200
    assert claim(grace, game, 0).status == 429
