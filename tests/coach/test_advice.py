import pytest

from tests.support.reading import attributes, links, texts
from tests.support.solved import stock
from yams.coach.views import advice
from yams.games.dice import house_rules, rolls
from yams.games.engine.fields import Fields


@pytest.fixture
def start(keeper, tmp_path):
    def started(**rules):
        stock(tmp_path, house_rules.read_rules(Fields.of(**rules)))
        return keeper.start("Grace", "Liam", coach=1, **rules)

    return started


@pytest.fixture
def game(start):
    return start()


def ask(phone, game, dice, rolls_left, seat=0):
    return phone.get(f"{game}/coach?seat={seat}&dice={dice}&rolls_left={rolls_left}")


def options(reply):
    rows = reply.soup.select("[data-expected]")
    return [(row["data-option"], row["data-expected"]) for row in rows]


def test_anyone_learns_what_each_player_can_expect(keeper, guest, game):
    keeper.write(game, seat=0, box="fives", choice=3)
    for seat, total in ((0, "233.96"), (1, "237.03"), ("", "237.03")):
        reply = guest.get(f"{game}/coach?seat={seat}")
        assert attributes(reply, "[data-expected]", "data-expected") == [total]
    assert "It ignores the other players." in reply.text
    assert "ask-coach" in guest.get(f"{game}/board").text


def test_keeps_are_listed_best_first_and_all_five_is_a_box(guest, game):
    reply = ask(guest, game, "55521", 2)
    listed = options(reply)
    assert listed[0] == ("keep:555", "243.65")
    totals = [float(total) for _, total in listed]
    assert totals == sorted(totals, reverse=True)
    assert {"keep:", "keep:1255", "box:fives"} <= dict(listed).keys()
    assert len(listed) == len(dict(listed)) == 15 + 13
    assert attributes(reply, ".best [role=img]", "aria-label") == ["5, 5, 5"]
    assert len(reply.soup.select(".best .die.d5")) == 3
    assert options(ask(guest, game, "22666", 2))[0] == ("keep:666", "245.71")


def test_with_no_roll_left_each_box_says_what_it_costs(guest, game):
    reply = ask(guest, game, "55521", 0)
    assert options(reply)[:2] == [("box:fives", "233.96"), ("box:three_kind", "232.11")]
    assert len(options(reply)) == 13
    assert texts(reply, ".best .move") == ["Fill Fives for 15 points"]
    assert texts(reply, "[data-option='box:chance']") == [
        "Fill Chance for 18 points 12 points fewer"
    ]
    assert texts(reply, "[data-option='box:five_kind'] .move") == ["Cross out Yacht"]


def test_only_a_writer_on_turn_is_led_to_the_box(keeper, guest, game):
    [link] = attributes(ask(keeper, game, "55521", 0), "#take-advice", "href")
    assert attributes(keeper.get(link), "[name=place][checked]", "value") == ["0.fives"]
    for reply in (ask(guest, game, "55521", 0), ask(keeper, game, "55521", 0, seat=1)):
        assert not reply.soup.select("#take-advice")


def test_a_box_counts_its_first_roll_bonus_with_two_rolls_left(keeper, start):
    game = start(first_roll=5)
    first, later = (ask(keeper, game, "23456", left) for left in (2, 1))
    assert float(options(first)[0][1]) - float(options(later)[0][1]) == pytest.approx(5)
    assert texts(first, ".best small") == ["for 45 points, with the bonus"]
    assert texts(later, ".best small") == ["for 40 points"]
    assert "first=1" in first.soup.select_one("#take-advice")["href"]


def test_dice_on_the_screen_need_no_tapping(keeper, guest, game, monkeypatch):
    monkeypatch.setattr(rolls, "draw", lambda: "55521")
    [link] = attributes(guest.get(f"{game}/board"), "#ask-coach", "href")
    assert guest.get(link).soup.select("#asked")
    for left in (2, 1):
        keeper.do(game, "roll", seat=0)
        assert options(guest.get(link)) == options(ask(guest, game, "55521", left))
    assert not guest.get(link).soup.select("#asked")
    assert len(guest.get(f"{game}/coach?seat=0").soup.select("[data-expected]")) == 1
    [link] = attributes(keeper.get(f"{game}/entries/new"), "#ask-about", "href")
    assert options(keeper.get(link)) == options(ask(guest, game, "55521", 1))


def test_tapped_dice_are_asked_their_rolls_left(keeper, game):
    [link] = attributes(keeper.get(f"{game}/entries/new?dice=55521"), "#ask-about", "href")
    reply = keeper.get(link)
    assert (reply.status, options(reply)) == (200, [])
    assert attributes(reply, "#asked", "value") == ["55521"]
    assert attributes(reply, "[name=rolls_left]:not([checked])", "value") == ["2", "1", "0"]


def test_the_way_back_to_the_boxes_has_the_dice_and_only_an_earned_bonus(keeper, guest, start):
    game = start(first_roll=10)
    for left, ticks in ((2, 1), (1, 0), (0, 0), ("&draft=1", 0)):
        [link] = attributes(ask(keeper, game, "23456", left), "#see-boxes", "href")
        boxes = keeper.get(link)
        assert attributes(boxes, "#dice", "value") == ["23456"]
        assert len(boxes.soup.select("[name=first][checked]")) == ticks
    assert not ask(guest, game, "23456", 2).soup.select("#see-boxes")


def test_the_next_roll_is_offered_with_the_best_keep_while_one_is_left(guest, game):
    for dice, left, kept in (("52551", 2, ["555"]), ("66666", 1, ["6666"]), ("55521", 0, [])):
        assert attributes(ask(guest, game, dice, left), "#next-roll", "value") == kept


def test_a_roll_that_is_half_tapped_gets_no_figures(guest, game):
    for dice in ("50551", "555", ""):
        reply = ask(guest, game, dice, "1&draft=1")
        assert (reply.status, options(reply)) == (200, [])
        assert "Tap the dice that are missing" in reply.text


def test_bad_questions_are_refused_and_keep_their_dice(guest, game):
    for dice, left in (("555", 2), ("55571", 2), ("", 2), ("<b>", 0)):
        reply = ask(guest, game, dice, left)
        assert (reply.status, attributes(reply, "#asked", "value")) == (422, [dice])
        assert "five dice" in reply.refusal
    for left in (3, -1, "", "x"):
        reply = ask(guest, game, "55521", left)
        assert (reply.status, reply.refusal) == (422, "Say how many rolls are left: 2, 1 or 0.")
    assert {ask(guest, game, "55521", 2, seat).status for seat in (2, -1, "x")} == {422}


@pytest.mark.parametrize("stop", ["end", "players/0/leave"])
def test_whoever_has_stopped_keeps_their_total(keeper, game, stop):
    keeper.write(game, seat=0, box="fives", choice=3)
    keeper.do(game, stop)
    reply = keeper.get(f"{game}/coach?seat=0")
    assert attributes(reply, "[data-expected]", "data-expected") == ["15.00"]
    assert ask(keeper, game, "55521", 2).refusal == "Grace has no turn left to play."


def test_the_coach_says_that_it_is_thinking(keeper, monkeypatch):
    monkeypatch.setattr(advice, "table_for", lambda rules: None)
    game = keeper.start("Grace", coach=1)
    for reply in (keeper.get(f"{game}/coach?seat=0"), ask(keeper, game, "55521", 2)):
        assert (reply.status, options(reply)) == (202, [])
        assert "thinking" in texts(reply, "#thinking")[0]


def test_with_the_coach_off_boxes_come_most_points_first(keeper):
    game = keeper.start("Grace")
    assert ask(keeper, game, "55521", 2).status == 403
    dialog = keeper.get(f"{game}/entries/new?dice=55521")
    assert texts(dialog, "legend") == ["Pick a box, most points first"]
    assert not [link for link in links(dialog) + links(keeper.get(game)) if "/coach" in link]


def test_several_columns_are_not_covered(keeper):
    game = keeper.start("Grace", preset="triple", coach=1)
    reply = keeper.get(f"{game}/coach?seat=0")
    assert reply.status == 422
    assert reply.refusal == "The coach does not cover sheets of several columns."
    assert "ask-coach" not in keeper.get(game).text
