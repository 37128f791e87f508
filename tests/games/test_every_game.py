"""Every listed game, played at random. A new game is tested here just by being listed."""

import random
from collections import Counter
from dataclasses import replace
from urllib.parse import urlencode

import pytest

from tests.games.random_play import evening, some_table
from tests.games.table import in_english, undoable
from tests.support.archives import moved, only_sheet
from tests.support.games import group_of
from tests.support.phone import HTMX, Phone
from tests.support.reading import exported
from yams.games import SCORERS
from yams.games.engine import moves
from yams.games.engine.fields import Fields
from yams.games.engine.ranking import facts_of
from yams.games.engine.rounds import RoundGame, parts
from yams.imports.archive import logs

SEEDS, MOVES = 10, 40
PATHS = {
    moves.write: "entries",
    moves.erase: "entries/erase",
    parts.write: "parts",
    moves.undo: "undo",
    moves.end: "end",
    moves.reopen: "reopen",
    moves.name_winners: "winner",
    moves.set_rules: "rules",
    moves.join: "players",
    moves.reorder: "order",
    moves.rename: "players/{seat}",
    moves.leave: "players/{seat}/leave",
    moves.remove: "players/{seat}/remove",
    moves.come_back: "players/{seat}/return",
    moves.correct_start: "players/{seat}/start",
}


@pytest.fixture(params=SCORERS)
def kind(request):
    return request.param


def check_sheet(table):
    sheet = table.sheet
    assert sheet.score == replace(sheet, earlier_score=None).score
    assert table.told
    assert [series[-1] for series in table.progress] == table.totals
    assert all(len(row) == 1 + len(sheet.players) for row in table.rows)
    assert min(sheet.ranks) == 1
    assert sheet.turn is None or sheet.players[sheet.turn] in sheet.playing
    assert all(type(n) is int for facts in facts_of(sheet).values() for n in facts.values())


def check_move(table, before):
    sheet, change = table.sheet, table.log[-1]
    if change.action in ("write", "replace") and isinstance(table.scorer, RoundGame):
        preview = table.scorer.calculation(before, before.entry_from(change))
        assert preview.played == sheet.score.by_slot[change.slot]
        assert preview.ends == (sheet.over and not before.over)
    if change.action not in ("undo", "part"):
        assert undoable(sheet.after(moves.undo(sheet, Fields.of()))) == undoable(before)


def check_log(table):
    """An archive's checks take the whole log, and undoing everything leaves the blank sheet."""
    sheet, scorer = table.sheet, table.scorer
    logs.check_rules(scorer, table.blank.stored_rules)
    replayed = logs.replayed(table.blank, table.log)
    assert (replayed, replayed.score) == (sheet, sheet.score)
    assert all(in_english(scorer.describe_in_full(sheet, entry)) for entry in sheet.entries)
    while table.sheet.steps:
        assert table.undo().told.startswith("Undone: ")
    assert undoable(table.sheet) == undoable(table.blank)


def fields_said(sheet):
    entries = (entry.value for entry in sheet.entries if not entry.value.passed)
    declared = sheet.scorer.fields(sheet.rules)
    return {f.name for e in entries for f in declared if not f.is_blank(getattr(e, f.attribute))}


def test_random_play_keeps_the_sheet_sound(kind):
    scorer, done, said = SCORERS[kind], Counter(), set()
    for seed in range(SEEDS):
        chance = random.Random(seed)
        table = some_table(chance, kind, size=seed)
        for before, *_ in evening(chance, table, MOVES):
            check_sheet(table)
            check_move(table, before)
            said |= fields_said(table.sheet) if isinstance(scorer, RoundGame) else set()
        done.update(change.action for change in table.log)
        check_log(table)

    assert done["write"] >= 2 * SEEDS
    assert all(done[action] for action in ("replace", "erase", "undo", "rename")), done
    if isinstance(scorer, RoundGame):
        assert said == {field.name for field in scorer.fields(table.blank.rules)}
        assert done["part"] or not parts.next_form(table.blank)


def shown(phone, *paths):
    for path in paths:
        reply = phone.get(path, HTMX)
        assert reply.status == 200, f"{path}: {reply.refusal}"


def check_pages(keeper, guest, game, sheet):
    """The pages that depend on the entries."""
    shown(guest, f"{game}/board")
    if sheet.entries:
        shown(guest, f"{game}/entries/{len(sheet.entries)}")
    if not sheet.over:
        shown(keeper, f"{game}/entries/new")
    if table := parts.table_of(sheet):
        shown(keeper, f"{game}/entries/new?part=1&seat={table.players[0].seat}")


def test_a_random_game_is_shown_exported_and_moved(kind, app, keeper, guest):
    chance = random.Random(1)
    table = some_table(chance, kind, size=1)
    game = keeper.post("/games", game=kind, everyone=1, **table.start_form.values).location

    def send(move, fields):
        form = Fields.of(**fields)
        if move is moves.write:
            place = {name: form.all(name) for name in ("round", "seat", "box", "column")}
            assert keeper.post(f"{game}/entries/preview", HTMX, **form.values).status == 200
            if form.text("round"):
                shown(keeper, f"{game}/entries/new?{urlencode(place, doseq=True)}")
        path, version = PATHS[move].format(seat=form.text("seat")), len(table.log) - 1
        board = keeper.do(game, path, version=version, **form.values)
        assert (board.totals, board.over) == (table.totals, table.sheet.over)

    for _, move, fields in evening(chance, table, 20, ends=True):
        send(move, fields)
        if len(table.log) % 3 == 1:
            check_pages(keeper, guest, game, table.sheet)

    assert table.sheet.ranked
    pages = ("", "/dialogs", "/log", "/rules", "/print", "/printout", "/aftermath")
    shown(keeper, *(game + page for page in pages))
    shown(keeper, f"{game}/players/{table.sheet.lineup_seats[0]}", f"/print?game={kind}")

    assert guest.get(f"/rules/{kind}").status == 200
    other, group = Phone(app), group_of(keeper, game)
    archive = keeper.get(f"{group}/archive.json").body
    copy = only_sheet(other, moved(other, archive))
    assert other.get(f"{copy}/sheet.csv").body == keeper.get(f"{game}/sheet.csv").body
    for key in ("players", "rules", "log"):
        assert exported(other, copy)[key] == exported(keeper, game)[key]
