"""Twenty requests at the same moment. With PostgreSQL they reach two processes."""

import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import create_engine, select, update

from tests.support import club, postgres
from tests.support.games import group_of, on_screen
from tests.support.groups import id_in
from tests.support.phone import Phone
from tests.support.reading import attributes, banner
from tests.support.server import Server
from yams.access.pen_requests import SILENCE
from yams.config import Settings
from yams.models import Game
from yams.models.database import url_of

WRITERS = 20


@pytest.fixture(scope="module", params=["sqlite", "postgresql"])
def site(request, tmp_path_factory):
    if request.param == "sqlite":
        yield request.getfixturevalue("server")
        return
    with (
        postgres.scratch_database() as database,
        Server(tmp_path_factory.mktemp("two"), "--workers", "2", YAMS_DATABASE_URL=database) as two,
    ):
        yield two


@pytest.fixture
def url(site):
    return site.url


@pytest.fixture
def ask_a_minute_ago(site):
    """A real server's clock cannot be moved, so the stored request is dated earlier."""
    database = site.settings.get("YAMS_DATABASE_URL")
    engine = create_engine(url_of(Settings(site.data, database_url=database)))

    def ask(phone, game):
        assert phone.post(f"{game}/pen/ask", name="Zoé").location == game
        this = Game.id == id_in(game)
        with engine.begin() as connection:
            [asked] = connection.scalar(select(Game.pen_requests).where(this))
            asked["until"] -= SILENCE
            connection.execute(update(Game).where(this).values(pen_requests=[asked]))
        return asked["number"]

    yield ask
    engine.dispose()


def at_once(action):
    start = threading.Barrier(WRITERS)

    def run(number):
        start.wait()
        return action(number)

    with ThreadPoolExecutor(WRITERS) as pool:
        return list(pool.map(run, range(WRITERS)))


def test_one_of_twenty_writers_wins_a_version(url):
    keeper = Phone(url)
    game = keeper.start("Grace")
    replies = at_once(
        lambda n: keeper.send(game, "entries", version=0, seat=0, box="ones", points=n)
    )
    statuses = [reply.status for reply in replies]
    assert Counter(statuses) == {200: 1, 409: WRITERS - 1}
    board = keeper.board(game)
    assert (board.version, board.totals) == (1, [statuses.index(200)])
    assert all(reply.board == board for reply in replies)


def test_twenty_copies_of_one_write_all_succeed_and_write_once(url):
    keeper = Phone(url)
    game = keeper.start("Grace", "Liam", "Chloé", game="tarot")
    replies = at_once(lambda _: keeper.send(game, "entries", version=0, key="k", contract="pass"))
    assert {(reply.status, reply.board.version) for reply in replies} == {(200, 1)}


def test_twenty_rolls_at_once_are_one_roll(url):
    keeper = Phone(url)
    game = keeper.start("Grace")
    tabs = at_once(lambda _: keeper.send(game, "roll", version=0, seat=0))
    assert Counter(reply.status for reply in tabs) == {200: 1, 409: WRITERS - 1}
    retries = at_once(lambda _: keeper.send(game, "roll", version=1, key="k", seat=0))
    assert {reply.status for reply in retries} == {200}
    for replies in (tabs, retries):
        assert len({reply.soup.select_one("#board")["data-dice"] for reply in replies}) == 1
    assert on_screen(keeper, game)[1] == 1


def test_a_roll_and_a_typed_entry_do_not_both_take_a_turn(url):
    keeper = Phone(url)
    game = keeper.start("Grace")
    entry = {"version": 0, "seat": 0, "box": "ones", "choice": 5}
    statuses = at_once(lambda n: keeper.send(game, ("roll", "entries")[n % 2], **entry).status)
    assert Counter(statuses) == {200: 1, 409: WRITERS - 1}
    assert keeper.board(game).totals == [0 if on_screen(keeper, game) else 5]


def test_twenty_takers_leave_one_pen(url):
    keeper = Phone(url)
    game = keeper.start("Grace")
    link = keeper.post(f"{game}/pen/link").link("pen")
    takers = [Phone(url) for _ in range(WRITERS)]
    assert set(at_once(lambda n: takers[n].post(link).location)) == {game}
    roles = Counter(phone.board(game).role for phone in [keeper, *takers])
    assert roles == {"scorekeeper": 1, "spectator": WRITERS}


def test_of_twenty_who_ask_for_the_pen_one_is_heard(url):
    game = Phone(url).start("Grace")
    statuses = at_once(lambda n: Phone(url).post(f"{game}/pen/ask", name=f"P{n}").status)
    assert Counter(statuses) == {303: 1, 409: WRITERS - 1}


def test_twenty_takeovers_give_the_pen_once_to_the_one_who_asked(url, ask_a_minute_ago):
    keeper, asker, rival = Phone(url), Phone(url), Phone(url)
    game = keeper.start("Grace")
    rival.start("Liam")
    version = ask_a_minute_ago(asker, game)
    statuses = at_once(lambda n: (asker, rival)[n % 2].post(f"{game}/pen/take").status)
    assert statuses == [303, 403] * (WRITERS // 2)
    roles = [phone.board(game).role for phone in (keeper, asker, rival)]
    assert roles == ["spectator", "scorekeeper", "spectator"]
    assert asker.board(game).version == version + 1


@pytest.mark.parametrize("keeper_first", [0, 1])
@pytest.mark.parametrize(("path", "done", "points"), [("entries", 200, 3), ("pen/seen", 204, 0)])
def test_a_takeover_and_a_sign_of_life_do_not_both_succeed(
    url, ask_a_minute_ago, path, done, points, keeper_first
):
    keeper, asker = Phone(url), Phone(url)
    game = keeper.start("Grace")
    number = ask_a_minute_ago(asker, game)
    fields = {"version": 0, "key": "k", "seat": 0, "box": "ones", "choice": 3, "request": number}

    def take_or_answer(n):
        if n % 2 == keeper_first:
            return "asker", asker.post(f"{game}/pen/take").status
        return "keeper", keeper.send(game, path, **fields).status

    answers, board = set(at_once(take_or_answer)), asker.board(game)
    assert (answers, board.role, board.totals) in [
        ({("asker", 303), ("keeper", 403)}, "scorekeeper", [0]),
        ({("asker", 403), ("keeper", done)}, "spectator", [points]),
    ]


def test_twenty_taps_put_the_sheet_back_once(url, ask_a_minute_ago):
    keeper, asker = Phone(url), Phone(url)
    game = keeper.start("Grace")
    ask_a_minute_ago(asker, game)
    asker.post(f"{game}/pen/take")
    asker.write(game, seat=0, box="ones", choice=3)
    keeper.post(f"{game}/pen/back")
    seen = keeper.board(game).version
    statuses = at_once(lambda _: keeper.send(game, "restore", version=seen).status)
    assert Counter(statuses) == {200: 1, 409: WRITERS - 1}
    assert keeper.board(game).totals == [0]


def test_twenty_claims_leave_each_seat_with_one_phone(url):
    game = Phone(url).start("Grace", "Liam", "Chloé", "Omar", everyone=1)
    phones = [Phone(url) for _ in range(WRITERS)]
    statuses = at_once(lambda n: phones[n].post(f"{game}/players/{n % 4}/claim").status)
    assert Counter(statuses) == {303: 4, 409: WRITERS - 4}
    seated = [n for n, phone in enumerate(phones) if phone.board(game).role == "player"]
    assert seated == [n for n, status in enumerate(statuses) if status == 303]
    assert sorted(n % 4 for n in seated) == [0, 1, 2, 3]


def test_a_player_and_the_scorekeeper_write_one_turn_once_while_others_sit_down(url):
    keeper, grace = Phone(url), Phone(url)
    game = keeper.start("Grace", *"ABCDEFGHIJ", everyone=1)
    grace.post(f"{game}/players/0/claim")

    def write_or_claim(n):
        if n >= 10:
            return Phone(url).post(f"{game}/players/{n - 9}/claim").status
        writer = (keeper, grace)[n % 2]
        return writer.send(game, "entries", version=1, seat=0, box="ones", points=n).status

    statuses = at_once(write_or_claim)
    assert Counter(statuses) == {200: 1, 409: 9, 303: 10}
    board = keeper.board(game)
    assert (board.version, board.totals[0]) == (12, statuses.index(200))


def test_claims_that_race_the_switch_leave_nobody_seated(url):
    keeper = Phone(url)
    game = keeper.start(*"ABCDEFGHIJKLMNOPQRST", game="points", everyone=1)
    phones = [Phone(url) for _ in range(WRITERS)]

    def claim_or_switch(n):
        if n == WRITERS // 2:
            return keeper.send(game, "writers", version=0, everyone=0).status
        return phones[n].post(f"{game}/players/{n}/claim").status

    assert at_once(claim_or_switch).count(200) == 1
    assert {phone.board(game).role for phone in phones} == {"spectator"}


def test_an_open_socket_gets_the_board_of_a_player_and_loses_it(url):
    keeper, liam = Phone(url), Phone(url)
    game = keeper.start("Grace", "Liam", everyone=1)
    liam.start("Liam")
    with liam.watch(game) as socket:
        assert socket.next_board().role == "spectator"
        liam.post(f"{game}/players/1/claim")
        assert socket.board_at(1).role == "player"
        keeper.post(f"{game}/players/1/release")
        assert socket.board_at(2).role == "spectator"


def test_twenty_taps_on_the_next_game_start_one(url):
    keeper = Phone(url)
    game = keeper.start("Grace")
    keeper.do(game, "end")
    assert len(set(at_once(lambda _: Phone(url).post(f"{game}/next").location))) == 1


def test_starts_that_race_bringing_the_table_back_leave_it_on_one_game(url):
    keeper = Phone(url)
    first = keeper.start("Grace", "Liam")
    group = group_of(keeper, first)
    second = keeper.start("Grace", "Liam", group=id_in(group))

    def start_or_bring_back(n):
        if n % 2:
            return keeper.start("Grace", "Liam", group=id_in(group))
        return keeper.post(f"{(first, second)[n // 2 % 2]}/current").location

    banners = {game: banner(keeper, game) for game in set(at_once(start_or_bring_back))}
    assert len(banners) == 2 + WRITERS // 2
    [current] = [game for game, leads_to in banners.items() if not leads_to]
    assert set(banners.values()) == {None, (current, True)}


def test_joins_in_both_directions_leave_one_group_and_refuse_no_entry(url):
    keeper = Phone(url)
    games = [keeper.start("Grace") for _ in range(WRITERS // 2)]
    groups = [group_of(keeper, game) for game in games]

    def join_or_write(number):
        index, joins = divmod(number, 2)
        if joins:
            return keeper.post(f"{groups[index]}/join", into=id_in(groups[index ^ 1])).status
        return keeper.send(games[index], "entries", version=0, seat=0, box="ones", choice=2).status

    statuses = at_once(join_or_write)
    assert statuses[::2] == [200] * len(games)
    # The second join is refused while the first is under way, and finds nothing to do after it.
    pairs = {tuple(sorted(pair)) for pair in zip(statuses[1::4], statuses[3::4], strict=True)}
    assert pairs <= {(303, 303), (303, 409)}
    after = [group_of(keeper, game) for game in games]
    assert after[::2] == after[1::2]
    assert [keeper.board(game).totals for game in games] == [[2]] * len(games)


@pytest.mark.parametrize("moved", [1, 2], ids=["for one group", "for all"])
def test_a_private_link_works_for_one_of_twenty_takers(url, moved):
    keeper = Phone(url)
    games = [keeper.start("Grace") for _ in range(2)]
    if moved == 1:
        link = keeper.post(f"{group_of(keeper, games[0])}/recovery").link("recover")
    else:
        link = keeper.post("/transfer").link("transfer")
    takers = [Phone(url) for _ in range(WRITERS)]
    statuses = at_once(lambda n: takers[n].post(link).status)
    assert Counter(statuses) == {303: 1, 404: WRITERS - 1}
    pens = [sum(phone.board(game).role == "scorekeeper" for game in games) for phone in takers]
    assert pens == [moved * (status == 303) for status in statuses]


def test_a_private_link_that_moves_only_lists_also_works_once(url):
    watcher, game = Phone(url), Phone(url).start("Grace")
    assert watcher.post("/recent", g=id_in(game)).status == 204
    link = watcher.post("/transfer").link("transfer")
    assert Counter(at_once(lambda _: Phone(url).post(link).status)) == {303: 1, 404: WRITERS - 1}


@pytest.mark.parametrize("path", ["invite", "phones/remove"])
def test_an_invitation_that_is_replaced_admits_only_those_who_came_before(url, path):
    creator, phones = Phone(url), [Phone(url) for _ in range(WRITERS)]
    group = club.found(creator)
    page = creator.get(f"{group}/invite")
    link, salt = page.link("join"), attributes(page, "[name=replace]", "value")[0]

    def accept_or_replace(n):
        if n % 5 == 4:
            assert creator.post(f"{group}/{path}", replace=salt).status == 303
            return None
        return phones[n].post(link).status

    statuses = at_once(accept_or_replace)
    assert set(statuses) <= {None, 303, 404}
    members = [phone.get(f"{group}/invite").status == 200 for phone in phones]
    assert members == [status == 303 and path == "invite" for status in statuses]
    assert Phone(url).post(link).status == 404
    Phone(url).join(creator, group)


def test_twenty_starts_of_a_draw_and_twenty_takers_leave_one_table_with_one_pen(url):
    organiser = Phone(url)
    drawn = club.draw(organiser, club.found(organiser), ["Grace", "Liam"])
    [[game]] = {tuple(games) for games in at_once(lambda _: club.start(organiser, drawn))}
    takers = [Phone(url) for _ in range(WRITERS)]
    statuses = at_once(lambda n: takers[n].post(f"{game}/pen/take").status)
    assert Counter(statuses) == {303: 1, 403: WRITERS - 1}
    holders = [phone.board(game).role == "scorekeeper" for phone in takers]
    assert holders == [status == 303 for status in statuses]


def test_twenty_parts_sent_together_write_one_round(url):
    keeper, phones = Phone(url), [Phone(url) for _ in range(WRITERS)]
    game = keeper.start(*(f"P{n}" for n in range(WRITERS)), game="points", everyone=1)
    for seat, phone in enumerate(phones):
        phone.post(f"{game}/players/{seat}/claim")
    seen = keeper.board(game).version

    def send(seat, key):
        fields = {"version": seen, "key": key, "seat": seat, "score": seat + 1}
        return phones[seat].send(game, "entries", **fields).status

    for _ in range(2):
        assert at_once(lambda n: send(n, f"k{n}")) == [200] * WRITERS
    assert at_once(lambda n: send(n, f"late{n}")) == [409] * WRITERS
    board = keeper.board(game)
    assert (board.version, board.totals) == (seen + WRITERS, list(range(1, WRITERS + 1)))
    assert keeper.do(game, "undo").totals == [0] * WRITERS
