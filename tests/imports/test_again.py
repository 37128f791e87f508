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
def group(keeper):
    return keeper.post("/groups").location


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
        ["28/01/2024;230;191"],
        [TWO, "28/01/2024;230;191"],
        [ONE, TWO, "28/01/2024;111;222"],
        [TWO, THREE, "30/01/2024;200;180"],
        [ONE, TWO, "28/01/2024;23o;190", "28/01/2024;230;191"],
    ],
    ids=["longer", "inserted", "alone", "overlap", "unlike", "later games", "after a bad line"],
)
def test_another_game_of_the_same_players_replaces_nothing(app, imported, lines):
    imported(ONE, TWO, THREE)
    imported(*lines, skip=1)
    assert sorted(history(app)) == sorted({ONE, TWO, THREE, *lines} - {"28/01/2024;23o;190"})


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


def test_what_was_typed_by_hand_is_neither_replaced_nor_taken_back(app, keeper, group, imported):
    imported(ONE, TWO)
    second = imported(ONE, "21/01/2024;151;210")
    edit(app, keeper, group, [152, 210])
    take_back(keeper, group, second)
    imported(ONE, "21/01/2024;153;210")
    assert history(app) == [ONE, "21/01/2024;152;210", "21/01/2024;153;210"]


def test_a_result_that_changes_while_its_correction_is_stored_stays(
    app, keeper, group, imported, monkeypatch
):
    imported(ONE, TWO)
    before_reveal(monkeypatch, lambda: in_a_thread(lambda: edit(app, keeper, group, [152, 210])))
    imported(ONE, "21/01/2024;151;210")
    assert history(app) == [ONE, "21/01/2024;152;210", "21/01/2024;151;210"]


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
    assert texts(question, "#taking-back dl div") == [
        "Results to remove 1",
        "Corrections to undo 1",
    ]
    assert len(history(app)) == 3

    action, fields = form_with(question, "[name=import]")
    for _ in range(2):
        done = keeper.get(keeper.post(action, **fields | {"import": made}).location)
        assert texts(done, "h1") == ["This import has been taken back"]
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

    assert texts(keeper.get(f"{group}/import/undo?import={made}"), "#taking-back dl div") == [
        "Results to remove 1",
        "Sheets to delete 1",
        "Games that stay, since they were played on 1",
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
