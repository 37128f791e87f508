import pytest

from tests.support.phone import HTMX, Phone


@pytest.fixture
def table(app):
    keeper, liam = Phone(app), Phone(app)
    game = keeper.start("Liam", "Chloé", "<b>Tom", everyone=1)
    liam.post(f"{game}/players/0/claim")
    return game, keeper, liam


def paths(reply, within):
    return [form["action"].split("/", 3)[3] for form in reply.soup.select(f"{within} form")]


def test_the_switch_is_folded_and_off_in_a_first_game(app):
    keeper = Phone(app)
    fold = keeper.get("/").soup.select_one("#options")
    assert not fold.has_attr("open")
    assert not fold.select("[checked]")
    page = keeper.get(keeper.start("Grace", everyone=0))
    assert not page.soup.select("#who, [data-seats]")


def test_the_next_form_keeps_the_switch_until_it_is_unticked(table):
    game, keeper, _ = table
    keeper.do(game, "end")
    fields = keeper.get(f"{game}/next").soup.select("#options[open] [name=everyone]")
    assert [(f["value"], f.has_attr("checked")) for f in fields] == [("1", True), ("0", False)]
    following = keeper.post(f"{game}/next", name=["Liam", "Chloé"], everyone=0).location
    assert not keeper.get(following).soup.select("[data-seats]")


def test_a_newcomer_is_offered_the_free_seats_and_a_holder_learns_their_own(app, table):
    game, _, liam = table
    page = Phone(app).get(game)
    assert paths(page, "#who") == ["players/1/claim", "players/2/claim"]
    assert "<b>Tom" in page.soup.select_one("#who").get_text()
    assert not page.soup.select("#kit")
    own = liam.get(f"{game}/seats/mine", HTMX).soup
    assert own.select_one("#seats")["data-mine"] == "0"
    assert not own.select("#who")


def test_only_the_scorekeeper_is_offered_to_free_the_seats_of_others(app, table):
    game, keeper, liam = table
    free = ["players/1/claim", "players/2/claim"]
    offered = [paths(who.get(f"{game}/seats"), "#seat-list") for who in (keeper, liam, Phone(app))]
    assert offered == [
        ["pen/link", "players/0/release", *free, "writers"],
        ["pen/ask", "players/0/release", *free],
        free,
    ]


def test_the_board_tells_when_a_seat_has_changed_hands_and_not_of_entries(app, table):
    game, keeper, liam = table

    def seating():
        return keeper.get(f"{game}/board").soup.select_one("#board")["data-seats"]

    before = seating()
    liam.write(game, seat=0, box="ones", choice=1)
    assert seating() == before
    keeper.post(f"{game}/players/0/release")
    Phone(app).post(f"{game}/players/0/claim")
    assert seating() != before


def test_the_shared_board_opens_nothing_until_a_phone_knows_its_seats(table):
    game, keeper, liam = table
    liam.write(game, seat=0, box="ones", choice=1)
    board = liam.get(f"{game}/board").soup
    assert {box["data-seat"] for box in board.select("#sheet button")} == {"1"}
    assert not board.select("#sheet button:not([disabled]), #roll:not([hidden])")
    assert board.select_one("#undo[hidden]")["data-own"] == "0"
    keeper.write(game, seat=1, box="ones", choice=1)
    assert not liam.get(f"{game}/board").soup.select("#undo")
