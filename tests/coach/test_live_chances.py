from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.phone import HTMX
from tests.support.solved import solved
from yams.coach import chances
from yams.coach.jobs import live_chances
from yams.phrases import TooMany, Unavailable
from yams.rules import Rules


@pytest.fixture(autouse=True)
def ready(monkeypatch):
    monkeypatch.setattr(live_chances, "table_for", solved)


def figures(phone, game):
    return phone.get(f"{game}/chances").soup.select_one("[data-chances]")["data-chances"]


def cells(phone, game):
    reply = phone.get(f"{game}/chances?row=1", HTMX)
    return [cell.get_text().strip() for cell in reply.soup.select("td")]


def test_they_need_the_coach_and_one_column(keeper):
    game = keeper.start("Grace", "Liam")
    assert keeper.get(f"{game}/chances").status == 403
    assert "chances" not in keeper.get(game).text
    game = keeper.start("Grace", "Liam", coach=1, preset="triple")
    assert "several columns" in keeper.get(f"{game}/chances").refusal
    assert "chances" not in keeper.get(game).text


def test_they_follow_entries_and_undo_on_every_phone(keeper, guest):
    game = keeper.start("Grace", "Liam", coach=1)
    assert figures(guest, game) == "0.500 0.500"
    assert cells(guest, game) == ["50% ≈ 237"] * 2
    keeper.write(game, seat=0, box="five_kind", choice=1)
    assert figures(guest, game) == figures(keeper, game) > "0.7"
    keeper.do(game, "undo")
    assert figures(guest, game) == "0.500 0.500"
    keeper.do(game, "coach", coach=0)
    assert guest.get(f"{game}/chances").status == 403


def test_the_contract_is_in_seat_order_and_the_line_in_playing_order(keeper):
    game = keeper.start("Grace", "Liam", coach=1)
    keeper.do(game, "players", seat=[1, 0])
    keeper.do(game, "players/0/leave")
    assert figures(keeper, game) == "0.000 1.000"
    assert cells(keeper, game) == ["100% ≈ 237", "0% ≈ 0"]


def test_a_long_shot_is_not_shown_as_certain(keeper):
    game = keeper.start("Grace", "Liam", coach=1)
    for box in Rules().boxes[:10]:
        keeper.write(game, seat=0, box=box, choice=0, anyway=1)
    assert [cell.split()[0] for cell in cells(keeper, game)] == ["<1%", ">99%"]


def test_the_board_comes_first_and_many_phones_share_the_work(keeper, guest, monkeypatch):
    asked, real = [], chances.chances_of
    monkeypatch.setattr(chances, "chances_of", lambda *on: asked.append(on) or real(*on))
    game = keeper.start("Grace", "Liam", coach=1)
    keeper.write(game, seat=0, box="twos", choice=4)
    assert guest.get(f"{game}/table").soup.select_one("tr.chances[hx-get]")
    assert not asked
    with ThreadPoolExecutor(4) as phones:
        assert len(set(phones.map(figures, [guest] * 4, [game] * 4))) == 1
    assert len(asked) == 1


@pytest.mark.parametrize("query", ["", "?row=1"])
def test_while_the_coach_is_thinking_the_page_asks_again(keeper, monkeypatch, query):
    monkeypatch.setattr(live_chances, "table_for", lambda _: None)
    reply = keeper.get(keeper.start("Grace", coach=1) + f"/chances{query}", HTMX)
    assert reply.status == 202
    assert "thinking" in reply.soup.select_one("[hx-trigger*='every 2s']").get_text()


@pytest.mark.parametrize("refusal", [TooMany, Unavailable])
def test_a_line_that_is_refused_its_table_says_so_and_asks_again(keeper, monkeypatch, refusal):
    def refuse(_):
        raise TooMany("Busy.", wait=60) if refusal is TooMany else Unavailable("Busy.")

    monkeypatch.setattr(live_chances, "table_for", refuse)
    game = keeper.start("Grace", "Liam", coach=1)
    assert keeper.get(f"{game}/chances").status == refusal.status
    reply = keeper.get(f"{game}/chances?row=1", HTMX)
    assert reply.status == 202
    assert "busy" in reply.soup.select_one("[hx-trigger^='every 30s']").get_text()


def test_someone_who_plays_alone_is_told_only_their_total(keeper):
    game = keeper.start("Grace", coach=1)
    assert cells(keeper, game) == ["≈ 237"]
    assert "Who will win" not in keeper.get(game).text


@pytest.mark.parametrize("path", ["coach", "chances"])
def test_a_game_of_cards_is_not_sent_to_a_switch_that_it_lacks(keeper, path):
    reply = keeper.get(keeper.start("Grace", "Liam", game="skyjo") + f"/{path}")
    assert (reply.status, reply.refusal) == (403, "The coach only knows Yams.")
