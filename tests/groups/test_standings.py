from tests.support.games import REFERENCE, finish_short, group_of, play_reference, standings
from tests.support.groups import evening, id_in
from tests.support.reading import links, texts, words


def figures(page):
    """Each row: name, wins, games, rate; within one game, rating, points, best and average too."""
    rows = page.soup.select("tbody tr")
    return [[words(cell) for cell in row.select("bdi, td")] for row in rows]


def choices(phone, page, label):
    """The page behind each choice of one row."""
    found = page.soup.select(f'.choices[aria-label="{label}"] a')
    return {words(link): phone.get(link["href"].partition("#")[0]) for link in found}


def test_three_games_with_a_tie_add_up(keeper, guest):
    group, *games = evening(
        keeper,
        {"Ann": 2, "Bob": 10, "Cy": 30},
        {"Ann": -1, "Bob": -1, "Cy": 5},
        {"Ann": 40, "Cy": 4},
    )

    page = guest.join(keeper, group).get(group)

    assert figures(page) == [
        ["Ann", "2", "3", "about 52", "41", "67%", "−1", "13.7"],
        ["Bob", "1", "2", "about 53", "9", "50%", "−1", "4.5"],
        ["Cy", "1", "3", "about 50", "39", "33%", "4", "13"],
    ]
    assert texts(page, ".leaders") == ["Ann leads with 2 wins"]
    assert texts(page, ".records dd") == ["−1 Ann and Bob", "36 Cy", "2 Ann"]
    assert [link for link in links(page) if link in games] == games[::-1]
    assert "1. Ann −1 · 1. Bob −1 · 3. Cy 5" in words(page.soup)
    [line] = texts(guest.get(f"{games[2]}/aftermath"), ".standings")
    assert "Ann 2 wins · Bob 1 · Cy 1" in line


def test_those_who_win_as_often_stand_in_the_order_they_finished(keeper):
    group, _ = evening(keeper, {"Ann": 30, "Bob": 2, "Cy": 10})

    assert [row[0] for row in figures(keeper.get(group))] == ["Bob", "Cy", "Ann"]


def test_a_tie_names_both_winners_on_the_board(keeper):
    _, game = evening(keeper, {"Ann": 0, "Bob": 7, "Cy": 0})

    page = keeper.get(game)

    assert page.board.ranks == [1, 3, 1]
    assert "Ann and Cy" in texts(page, "#board h1")[0]


def test_scores_are_only_compared_within_one_kind_of_game(keeper):
    group, _ = evening(keeper, {"Ann": 2, "Bob": 10, "Cy": 30})
    tarot = keeper.start("Ann", "Bob", "Cy", game="tarot", group=id_in(group))
    keeper.write(tarot, taker=1, contract="prise", oudlers=3, points=36)
    keeper.do(tarot, "end")

    page = keeper.get(group)

    assert standings(keeper, group) == {"Ann": (1, 2), "Bob": (1, 2), "Cy": (0, 2)}
    assert [figures(each)[0] for each in choices(keeper, page, "Game").values()] == [
        ["Ann", "1", "2", "50%"],
        ["Bob", "+50", "1", "about 53", "1", "100%", "50", "50"],
        ["Ann", "1", "1", "about 53", "2", "100%", "2", "2"],
    ]


def test_scores_under_different_rules_are_kept_apart_and_named(keeper):
    group = group_of(keeper, play_reference(keeper))
    assert texts(keeper.get(group), ".hint") == ["Yams · Standard scoring · 1 game"]
    triple = keeper.start("Grace", preset="triple", group=id_in(group))
    for column in range(3):
        for box in REFERENCE:
            keeper.write(triple, seat=0, box=box, column=column, points=1)
    for limit, scores in ((50, [3, 60]), (100, [20, 110]), (100, [30, 120])):
        game = keeper.start("Grace", "Liam", game="skyjo", limit=limit, group=id_in(group))
        finish_short(keeper, game, scores)

    page = keeper.get(group)

    assert figures(page)[0] == ["Grace", "4", "4", "100%"]
    games = choices(keeper, page, "Game")
    assert {
        f"{game} · {rules}": figures(shown)[0][-2:]
        for game in ("Yams", "Skyjo")
        for rules, shown in list(choices(keeper, games[game], "Rules").items())[1:]
    } == {
        "Yams · Standard scoring": ["250", "250"],
        "Yams · Triple": ["78", "78"],
        "Skyjo · Played to 100": ["20", "25"],
        "Skyjo · Played to 50": ["3", "3"],
    }


def test_a_game_cut_short_sets_no_record_and_no_average(keeper):
    whole = keeper.start("Ann", "Bob", game="skyjo", limit=30)
    finish_short(keeper, whole, [20, 30])
    group = group_of(keeper, whole)
    short = keeper.start("Ann", "Bob", game="skyjo", limit=30, group=id_in(group))
    keeper.write(short, score=[29, 1], finisher=1)
    keeper.do(short, "end")

    page = keeper.get(group)

    assert [row[-2:] for row in figures(page)] == [["20", "20"], ["30", "30"]]
    assert texts(page, ".records dd") == ["20 Ann", "10 Ann"]


def test_a_game_played_alone_gives_no_win(keeper):
    game = keeper.start("Ann")
    keeper.write(game, seat=0, box="ones", choice=2)
    keeper.do(game, "end")

    assert standings(keeper, group_of(keeper, game)) == {"Ann": (0, 0)}


def test_a_game_in_progress_is_listed_and_a_blank_one_never_counts(keeper):
    game = keeper.start("Ann", "Bob")
    group = group_of(keeper, game)
    assert game in links(keeper.get(group))

    keeper.do(game, "end")

    assert standings(keeper, group) == {}


def test_spellings_of_one_name_are_one_member(keeper):
    group, *_ = evening(
        keeper, *({name: 0, "Bob": 9} for name in ("Chloé", "chloé ", "CHLOE\u0301"))
    )

    assert standings(keeper, group) == {"Chloé": (3, 3), "Bob": (0, 3)}


def test_fixing_a_name_moves_the_result_to_the_right_member(keeper):
    group, _, second = evening(keeper, {"Chloé": 0, "Bob": 9}, {"Cloé": 0, "Bob": 9})

    keeper.do(second, "players/0", name="Chloé")

    assert standings(keeper, group) == {"Chloé": (2, 2), "Bob": (0, 2)}


def test_a_game_ended_before_its_first_entry_has_no_winner(keeper):
    game = keeper.start("Ann", "Bob")
    keeper.do(game, "end")

    assert texts(keeper.get(game), "h1") == ["The game ended before anything was written."]
    assert standings(keeper, group_of(keeper, game)) == {}


def test_the_total_of_someone_who_left_is_no_best_score(keeper):
    game = keeper.start("Ann", "Bob", "Cy", game="skyjo")
    keeper.write(game, score=[5, 20, 1], finisher=2)
    keeper.do(game, "players/2/leave")
    keeper.write(game, score=[5, 90], finisher=0)

    page = keeper.get(group_of(keeper, game))

    assert figures(page)[2] == ["Cy", "0", "1", "about 47", "1", "0%", "–", "–"]
    assert texts(page, ".records dd")[0] == "10 Ann"
