"""Importing a file again, and taking an import back."""

import pytest

from tests.imports.test_importing import before_reveal, in_a_thread
from tests.support.games import finish_short
from tests.support.groups import evening, id_in
from tests.support.importing import records, send, store
from tests.support.reading import attributes, form_with, texts
from yams.imports.views import archive_preview, previews
from yams.models import Game, Result, db
from yams.models.result import ORDER, places_in

ONE, TWO, THREE = "14/01/2024;200;180", "21/01/2024;150;210", "28/01/2024;230;190"


@pytest.fixture(autouse=True)
def read_here(monkeypatch):
    for reader in (archive_preview, previews):
        monkeypatch.setattr(reader, "read_apart", lambda read, *given, **_: read(*given))


@pytest.fixture
def imported(keeper, group, clock):
    """Stores these lines, and returns the id of the latest import."""

    def add(*lines, **fields):
        clock.move(seconds=1)
        store(keeper, group, file(*lines), **fields)
        return latest(keeper, group)

    return add


def file(*lines):
    return "\n".join(["Date;Ann;Bob", *lines])


def latest(phone, group):
    return attributes(phone.get(f"{group}/import"), "[name=import]", "value")[0]


def take_back(phone, group, made):
    assert phone.post(f"{group}/import/undo", **{"import": made}).location == group


def history(app):
    """As the lines of a file."""
    with app.app_context():
        return [
            ";".join(
                [f"{result.day:%d/%m/%Y}", *(str(line.total) for line in sorted(result.lines))]
            )
            for result in db.session.query(Result).order_by(*ORDER)
        ]


def result_ids(app):
    with app.app_context():
        return [result.id for result in db.session.query(Result).order_by(*ORDER)]


@pytest.mark.parametrize(
    "lines",
    [
        ["14/01/2024;100;180", TWO, THREE],
        [ONE, "21/01/2024;210;150", THREE],
        [ONE, "22/01/2024;150;210", THREE],
        [ONE, "21/01/2024;250;210", "28/01/2024;230;191"],
        [ONE, TWO, "28/01/2024;130;190", "28/01/2024;230;170"],
    ],
    ids=["a total", "two swapped", "a date", "two lines", "and a new game"],
)
@pytest.mark.parametrize("order", [1, -1], ids=["oldest first", "newest first"])
@pytest.mark.both_databases
def test_a_corrected_line_replaces_its_result_until_it_is_taken_back(
    app, keeper, group, imported, lines, order
):
    imported(*[ONE, TWO, THREE][::order])
    preview = send(keeper, group, file(*lines[::order]))
    assert "corrected line" in texts(preview, "#corrections .warning")[0]

    second = imported(*lines[::order])

    assert sorted(history(app)) == sorted(lines)
    assert records(keeper.get(group)) == records(preview)
    assert imported(*lines[::order]) == second
    take_back(keeper, group, second)
    assert history(app) == [ONE, TWO, THREE]
    assert imported(ONE, TWO, THREE) != second
    assert history(app) == [ONE, TWO, THREE]


@pytest.mark.parametrize(
    "lines",
    [
        [ONE, TWO, THREE, "28/01/2024;230;191"],
        [ONE, TWO, "28/01/2024;230;191", THREE],
        ["30/01/2024;230;191"],
        ["28/01/2024;111;222"],
        [TWO, THREE, "30/01/2024;201;180"],
    ],
    ids=["longer", "inserted", "next week", "same day", "rolling"],
)
def test_a_plainly_new_game_is_added_unasked(app, imported, lines):
    imported(ONE, TWO, THREE)
    imported(*lines)
    assert sorted(history(app)) == sorted({ONE, TWO, THREE, *lines})


def asks(phone, group, text, **fields):
    reply = send(phone, group, text, confirm=1, **fields)
    return reply.status == 422 and attributes(reply, "[data-question]", "data-question") == [
        "similar"
    ]


@pytest.mark.parametrize(
    ("lines", "old"),
    [
        (["28/01/2024;230;191"], THREE),
        (["30/01/2024;230;190"], THREE),
        ([TWO, "28/01/2024;230;191"], THREE),
        ([ONE, TWO, "28/01/2024;111;222"], THREE),
        ([TWO, THREE, "30/01/2024;200;180"], ONE),
        ([ONE, TWO, "28/01/2024;23o;190", "28/01/2024;230;191"], THREE),
    ],
    ids=["alone", "same totals", "overlap", "unlike", "rolling", "after a bad line"],
)
@pytest.mark.parametrize("order", [1, -1], ids=["oldest first", "newest first"])
@pytest.mark.parametrize("answer", ["replace", "add"])
def test_a_line_that_could_be_a_correction_or_a_new_game_is_asked_about(
    app, keeper, group, imported, lines, old, order, answer
):
    imported(*[ONE, TWO, THREE][::order])
    text = file(*lines[::order])
    assert asks(keeper, group, text, skip=1)
    assert not send(keeper, group, text, skip=1).soup.select("[name=confirm]")
    assert history(app) == [ONE, TWO, THREE]
    preview = send(keeper, group, text, skip=1, similar=answer)

    made = imported(*lines[::order], skip=1, similar=answer)

    kept = {ONE, TWO, THREE} - ({old} if answer == "replace" else set())
    assert sorted(history(app)) == sorted({*kept, lines[-1]})
    assert records(keeper.get(group)) == records(preview)
    assert imported(*lines[::order], skip=1) == made
    take_back(keeper, group, made)
    assert history(app) == [ONE, TWO, THREE]


@pytest.mark.parametrize(
    ("text", "first", "then"),
    [
        (file("03/04/2024;200;180", "05/04/2024;1;2"), {"dates": "mdy"}, {"dates": "dmy"}),
        (file("24-03-15;200;180"), {"dates": "dmy"}, {"dates": "ymd"}),
        ("Date;Winner;Loser\n03/04/2024;Ann;Bob", {"dates": "mdy"}, {"dates": "dmy"}),
        ("Date;Ann;Bob;Cy;Di\n14/01/2024;9;8;0;0", {"zero": "score"}, {"zero": "absent"}),
        (file(ONE, TWO), {"game": "yams"}, {"game": "skyjo"}),
        ("Date;Ann;Bob;Cy\n14/01/2024;9;8;7", {}, {"column": "Cy", "role": "ignored"}),
    ],
    ids=["day and month", "year", "no totals", "zero", "game", "a label"],
)
def test_the_same_file_with_another_answer_doubles_nothing(app, keeper, group, text, first, then):
    store(keeper, group, text, **first)
    before = result_ids(app)
    assert asks(keeper, group, text, **then)
    store(keeper, group, text, **then, similar="replace")
    assert sorted(result_ids(app)) == sorted(before)
    assert not send(keeper, group, text, **then).soup.select("[name=confirm], [data-question]")


def test_a_one_game_file_is_asked_about_and_shows_both_sides(keeper, group, imported):
    imported(ONE)
    preview = send(keeper, group, "Date;Ann;Rob\n14/01/2024;200;180")
    old, new = texts(preview, "#about-similar li p")
    assert ("Bob" in old, "Rob" in new) == (True, True)
    assert attributes(preview, "#to-question", "href") == ["#about-similar"]


def test_an_answer_goes_only_for_the_file_that_it_was_given_for(keeper, group, imported):
    imported(ONE)
    assert asks(keeper, group, file("14/01/2024;201;180"), similar="replace", previewed="other")
    assert send(keeper, group, file(TWO), confirm=1, similar="both").status == 422


def test_weekly_files_of_winners_go_in_unasked(keeper, group):
    for day in (14, 21, 28):
        store(keeper, group, f"Date;Winner;Loser\n{day}/01/2024;Ann;Bob")
    assert records(keeper.get(group))["Ann"] == (3, 3)


@pytest.mark.parametrize("order", [1, -1], ids=["oldest first", "newest first"])
def test_a_file_that_grows_is_corrected_but_one_that_rolls_is_asked_about(
    app, keeper, group, imported, order
):
    imported(ONE)
    imported(*[ONE, TWO][::order])
    assert asks(keeper, group, file(*[TWO, "28/01/2024;200;180"][::order]))
    imported(*[ONE, "21/01/2024;151;210"][::order])
    assert history(app) == [ONE, "21/01/2024;151;210"]


def test_the_group_says_what_was_imported_and_what_was_corrected(keeper, group, imported):
    imported(ONE, TWO)
    imported(ONE, "21/01/2024;151;210")
    assert texts(keeper.get(group), "#imported h2") == ["1 game was corrected"]
    imported(ONE, TWO, THREE)
    assert texts(keeper.get(group), "#imported h2") == ["1 game was imported 1 game was corrected"]


def won_by(winner, totals="200;200"):
    return f"Date;Ann;Bob;Winner\n14/01/2024;{totals};{winner}\n21/01/2024;150;210;Bob"


@pytest.mark.both_databases
@pytest.mark.parametrize("totals", ["200;200", "200;180"])
def test_a_winner_is_corrected_beside_the_same_totals(keeper, group, clock, totals):
    store(keeper, group, won_by("Ann", totals))
    clock.move(seconds=1)
    preview = send(keeper, group, won_by("Bob", totals))
    assert texts(preview, "button[name=confirm]") == ["Correct 1 game"]
    old, new = (texts(preview, f"#corrections {tag}")[0] for tag in ("del", "ins"))
    assert old.index("Ann") < old.index("Bob")
    assert new.index("Bob") < new.index("Ann")

    for _ in range(2):
        store(keeper, group, won_by("Bob", totals))
        assert records(keeper.get(group)) == {"Ann": (0, 2), "Bob": (2, 2)}
    take_back(keeper, group, latest(keeper, group))
    assert records(keeper.get(group)) == {"Ann": (1, 2), "Bob": (1, 2)}


def test_a_winner_in_the_file_does_not_overrule_a_result_rewritten_by_hand(app, keeper, group):
    store(keeper, group, won_by("Ann"))
    edit(app, keeper, group, [150, 210])
    store(keeper, group, won_by("Ann").replace("210;Bob", "210;Ann"))
    assert records(keeper.get(group)) == {"Ann": (1, 2), "Bob": (1, 2)}


def test_places_that_agree_with_the_totals_correct_nothing(keeper, group, imported):
    first = imported("14/01/2024;200;180", TWO)
    store(keeper, group, won_by("Ann", "200;180"))
    assert latest(keeper, group) == first


def test_a_line_is_corrected_though_its_players_are_renamed(app, imported):
    renamed = {"name_in_file": "Bob", "name_stored": "Robert"}
    imported(ONE, TWO, **renamed)
    imported(ONE, "21/01/2024;150;110", **renamed)
    assert history(app) == [ONE, "21/01/2024;150;110"]


def edit(app, phone, group, totals):
    fields = {"date": "2024-01-21", "name": ["Ann", "Bob"], "total": totals, "game": "yams"}
    assert phone.post(f"{group}/results/{result_ids(app)[1]}", **fields).status == 303


def test_what_was_typed_by_hand_is_not_taken_back_nor_replaced_unasked(
    app, keeper, group, imported
):
    imported(ONE, TWO)
    second = imported(ONE, "21/01/2024;151;210")
    edit(app, keeper, group, [152, 210])
    take_back(keeper, group, second)
    assert asks(keeper, group, file(ONE, "21/01/2024;153;210"))
    imported(ONE, "21/01/2024;153;210", similar="add")
    assert history(app) == [ONE, "21/01/2024;152;210", "21/01/2024;153;210"]


def test_a_result_that_changes_while_its_correction_is_stored_stays(
    app, keeper, group, imported, monkeypatch
):
    imported(ONE, TWO)
    before_reveal(monkeypatch, lambda: in_a_thread(lambda: edit(app, keeper, group, [152, 210])))
    assert asks(keeper, group, file(ONE, "21/01/2024;151;210"))
    assert history(app) == [ONE, "21/01/2024;152;210"]


def test_a_date_mended_by_hand_is_replaced_if_asked_and_comes_back(app, keeper, group, imported):
    imported(ONE, "20/01/2024;150;210")
    edit(app, keeper, group, [150, 210])
    assert asks(keeper, group, file(ONE, "22/01/2024;150;210"))
    made = imported(ONE, "22/01/2024;150;210", similar="replace")
    assert history(app) == [ONE, "22/01/2024;150;210"]
    take_back(keeper, group, made)
    assert history(app) == [ONE, TWO]


def test_taking_back_a_correction_of_a_result_that_is_gone_says_so(keeper, group, imported):
    first, second = imported(ONE, TWO), imported(ONE, "21/01/2024;151;210")
    take_back(keeper, group, first)
    question = keeper.get(f"{group}/import/undo?import={second}")
    assert "None of its results is left." in texts(question, "#taking-back p")


def test_corrections_are_taken_back_in_any_order(app, keeper, group, imported):
    _, second, third = (imported(ONE, f"21/01/2024;{total};210") for total in (150, 151, 152))
    take_back(keeper, group, second)
    assert history(app) == [ONE, "21/01/2024;152;210"]
    take_back(keeper, group, third)
    assert history(app) == [ONE, TWO]


def test_taking_back_asks_then_says_so_and_a_second_tap_removes_nothing(
    app, keeper, group, imported
):
    imported(ONE, TWO)
    made = imported(ONE, "21/01/2024;151;210", THREE)
    offer = keeper.get(group).soup.select_one("#imported")
    assert offer["method"] == "get"
    question = keeper.get(f"{offer['action']}?import={made}")
    assert texts(question, "#effects p") == [
        "1 result will be removed.",
        "1 correction will be undone.",
    ]
    assert len(history(app)) == 3

    action, fields = form_with(question, "[name=import]")
    for went in (["1 result was removed.", "1 correction was undone."], []):
        done = keeper.get(keeper.post(action, **fields | {"import": made}).location)
        assert texts(done, "h1") == ["This import has been taken back"]
        assert texts(done, "[role=status] p") == [*went, "Nothing else was removed."]
        assert not done.soup.select("[name=import]")
        assert history(app) == [ONE, TWO]


@pytest.mark.both_databases
def test_a_game_played_on_since_its_archive_came_in_stays(app, keeper, group):
    old, _ = evening(keeper, {"Ann": 1, "Bob": 9})
    keeper.start("Cy", "Bob", game="skyjo", limit=1, group=id_in(old))
    archive = keeper.get(f"{old}/archive.json").body
    keeper.post(f"{old}/delete")
    store(keeper, group, archive)
    with app.app_context():
        game = f"/g/{db.session.query(Game).filter_by(over=False).one().id}"
    finish_short(keeper, game, [1, 9])
    made = latest(keeper, group)

    assert texts(keeper.get(f"{group}/import/undo?import={made}"), "#effects p") == [
        "1 result will be removed.",
        "1 sheet will be deleted.",
        "1 game stays, since it was played on.",
    ]
    take_back(keeper, group, made)

    assert records(keeper.get(group)) == {"Cy": (1, 1), "Bob": (0, 1)}
    assert keeper.get(game).status == 200


def test_a_game_with_two_names_of_one_member_must_be_settled(app, keeper):
    group, *_ = evening(keeper, {"Ann": 1, "Bob": 9}, {"Ann": 1, "Bobby": 9})
    keeper.post(f"{group}/merge", member="Bobby", into="Bob")
    both = "Date;Ann;Bob;Bobby\n14/01/2024;200;180;170\n21/01/2024;200;;170\n"

    refused = send(keeper, group, both, confirm=1)

    assert (refused.status, len(history(app))) == (422, 2)
    assert "one member" in refused.refusal
    store(keeper, group, both, skip=1)
    assert records(keeper.get(group))["Bob"] == (0, 3)


def test_a_time_of_day_orders_the_games_of_one_day(app, imported):
    imported("14/01/2024 21:00;3;4", "14/01/2024 09:30;5;6", "13/01/2024 23:00;7;8")
    assert history(app) == ["13/01/2024;7;8", "14/01/2024;5;6", "14/01/2024;3;4"]


@pytest.mark.parametrize("title", ["Tarot", "Belote", "Tichu", "Darts", "Skyjo", "7 Wonders"])
@pytest.mark.parametrize("players", [1, 2, 9])
def test_a_game_of_the_engine_is_stored_with_any_number_of_players(keeper, group, title, players):
    rows = (f"1,2024-01-14,{title},Player {chr(65 + n)},{10 + n}" for n in range(players))
    store(keeper, group, "\n".join(["Match,Date,Game,Player,Total", *rows]))
    assert len(records(keeper.get(group))) == players
    assert keeper.get(f"{group}/results").status == 200


def test_a_history_comes_back_with_its_rules_and_its_unfinished_games(app, keeper, group):
    old, *_ = evening(keeper, {"Ann": 1, "Bob": 9}, {"Ann": 5, "Bob": 2}, {"Cy": 1, "Bob": 9})
    store(keeper, old, file(ONE), game="points", title="Golf", lowest_wins=1)
    with app.app_context():
        _, left, early, uncounted = db.session.query(Result).order_by(*ORDER)
        winner, loser = left.lines
        left.ranking = places_in([winner, loser._replace(left=True)])
        early.cut_short, uncounted.counted = True, False
        db.session.commit()

    store(keeper, group, keeper.get(f"{old}/history.csv").body)

    with app.app_context():
        first, second = (
            [
                (r.day, r.kind, r.variant, r.lowest_wins, r.lines, r.cut_short, r.counted)
                for r in db.session.query(Result).filter_by(group_id=id_in(each)).order_by(*ORDER)
            ]
            for each in (old, group)
        )
    assert first == second
