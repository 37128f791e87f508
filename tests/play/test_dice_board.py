"""The rows of the dice board."""

from tests.support.phone import Phone
from tests.support.reading import texts
from yams.web.rendering import language


def on_board(phone, game, selector):
    return texts(phone.get(f"{game}/board"), selector)


def test_each_language_has_its_own_headings(app, keeper):
    game = keeper.start("Grace")
    french = Phone(app, {"Accept-Language": "fr"})
    assert on_board(keeper, game, "#r1") == ["Ones"]
    assert on_board(french, game, "#r1") == ["As"]
    assert on_board(french, game, ".upper td") != on_board(keeper, game, ".upper td")


def test_each_game_has_the_headings_of_its_own_rules(keeper):
    french, american = keeper.start("Grace"), keeper.start("Grace", preset="american")
    assert on_board(keeper, french, "#r7 small") == ["add those 3 dice"]
    assert on_board(keeper, american, "#r7 small") == ["add all 5 dice"]


def test_the_bonus_follows_each_column(keeper):
    game = keeper.start("Grace", "Liam")
    assert on_board(keeper, game, ".upper td") == ["0 63 to go", "0 63 to go"]
    keeper.write(game, seat=0, box="sixes", choice=4)
    assert on_board(keeper, game, ".upper td") == ["24 39 to go", "0 63 to go"]


def test_only_the_latest_entry_is_marked_new(keeper):
    game = keeper.start("Grace", "Liam")
    keeper.write(game, seat=0, box="sixes", choice=4)
    keeper.write(game, seat=1, box="sixes", choice=0)
    assert on_board(keeper, game, "td.new") == on_board(keeper, game, "td.zero") == ["0"]
    keeper.do(game, "undo")
    assert on_board(keeper, game, "td.new") == ["24"]


def test_names_and_translations_are_escaped(monkeypatch, keeper):
    catalog = language._catalog("en")
    monkeypatch.setattr(catalog, "gettext", lambda text: text.replace("Ones", "<u>Ones"))
    game = keeper.start("<u>Grace", preset="triple")
    keeper.write(game, seat=0, box="ones", choice=4)
    assert on_board(keeper, game, "u") == []
    assert on_board(keeper, game, "#r1-0") == ["<u>Ones"]


def test_the_board_gives_the_pencil_its_turns_and_orders(app):
    keeper = Phone(app)
    game = keeper.start("Ann", "Bob", "Cy", column_order=["free", "up"], column_times=[1, 1])
    keeper.do(game, "order", seat=[2, 0, 1])
    keeper.do(game, "players/0/leave")
    sheet = Phone(app).get(f"{game}/board").soup.select_one("#sheet")
    assert (sheet["data-turns"], sheet["data-rounds"]) == ("2 1", "26")
    assert sheet["data-orders"] == ",12 11 10 9 8 7 6 5 4 3 2 1 0"
    assert sheet["data-boxes"].split()[12] == "chance"


def test_undo_says_what_it_puts_back(app):
    keeper = Phone(app)
    game = keeper.start("Ann", "Bob")

    def restores():
        return keeper.get(f"{game}/board").soup.select_one("#undo").get("data-restores")

    keeper.write(game, seat=0, box="fours", choice=3)
    assert restores() == "0 0 fours"
    keeper.write(game, seat=0, box="fours", choice=0, replace=1)
    assert restores() == "0 0 fours 12"
    keeper.do(game, "entries/erase", seat=0, box="fours")
    assert restores() == "0 0 fours 0"
    keeper.do(game, "end")
    assert restores() is None


def test_a_box_is_named_by_its_player_its_line_its_column_and_its_points(keeper):
    game = keeper.start("Grace", "Liam", preset="triple")
    keeper.write(game, seat=0, box="fives", column=1, choice=2)
    board = keeper.get(f"{game}/board").soup
    box = board.select_one("[data-seat='0'][data-box=fives][data-column='1']")
    names = [board.find(id=each).get_text() for each in box["aria-labelledby"].split()]
    assert names == ["Grace", "Fives", board.find(id="c0-1").get_text(), "10"]
