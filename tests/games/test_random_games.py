import pytest
from hypothesis import given

from tests.games.random_play import (
    chances,
    dice_rules,
    seeded,
    some_dice,
    some_move,
    some_table,
    tarot_entry,
)
from tests.games.table import Dice, Points, Skyjo, Tarot, in_english
from yams.games.dice import outlook
from yams.games.engine import moves
from yams.games.engine.fields import Fields
from yams.phrases import Refusal

every_game = pytest.mark.parametrize("game", [Dice, Skyjo, Tarot, Points])


def accepted_moves(chance, table, tries=60):
    """Plays on, and yields the sheet as it was before each move that was accepted."""
    for _ in range(tries):
        before, (move, fields) = table.sheet, some_move(chance, table)
        try:
            table.do(move, **fields)
        except Refusal:
            continue
        yield before


@every_game
@seeded(12)
@given(chance=chances)
def test_any_log_can_be_replayed_told_and_charted(game, chance):
    table = some_table(chance, game)
    for _ in accepted_moves(chance, table):
        sheet = table.sheet
        assert table.told
        assert [series[-1] for series in table.progress] == table.totals
        assert all(len(row) == 1 + len(sheet.players) for row in table.rows)
        assert min(sheet.ranks) == 1
        # A points sheet has no turn when it is filled by round, or once everyone has finished.
        if not (game is Points and sheet.turn is None):
            assert sheet.over or sheet.players[sheet.turn] in sheet.playing
    replayed = table.blank.replay(table.log)
    assert (replayed, replayed.score) == (table.sheet, table.sheet.score)
    for entry in replayed.entries:
        assert in_english(table.scorer.describe(replayed, entry))
    drawn_for, queries = table.scorer.kit(replayed)
    for fields in queries:
        assert table.scorer.dialog(drawn_for, fields)


@every_game
@seeded(12)
@given(chance=chances)
def test_an_entry_does_what_its_preview_showed_and_undo_takes_it_back(game, chance):
    table = some_table(chance, game)
    for before in accepted_moves(chance, table):
        change = table.log[-1]
        if change.action in ("write", "replace"):
            preview = table.scorer.calculation(before, before.entry_from(change))
            if game is Dice:
                mark = preview.cell.mark
                assert preview.before == before.score.totals[mark.seat]
                assert preview.after == table.totals[mark.seat]
                assert preview.cell == table.column(mark.seat, mark.column).cells[mark.box]
            elif change.action == "write":
                assert list(preview.totals) == table.totals
            else:  # an old round shows the totals as they then stood
                number = table.sheet.entries.index(table.sheet.entry_in(change.slot)) + 1
                assert list(preview.totals) == [series[number] for series in table.progress]
            if game in (Skyjo, Points):
                assert preview.ends == (table.sheet.over and not before.over)
        if change.action in ("write", "replace", "erase", "end"):
            undone = table.sheet.after(moves.undo(table.sheet, Fields.of()))
            assert (undone.entries, undone.score) == (before.entries, before.score)
    while table.sheet.steps:
        assert table.undo().told.startswith("Undone: ")
    assert table.totals == [
        player.start + sum(c.points for c in table.sheet.credits if c.seat == player.seat)
        for player in table.sheet.players
    ]


@seeded(4)
@given(chance=chances)
def test_whatever_a_dice_dialog_offers_can_be_written_for_the_total_it_shows(chance):
    table = Dice(**dice_rules(chance) | {"column_times": 2})

    def check(offer, **fields):
        for first, shown in (0, offer.plain), (1, offer.on_first_roll or offer.plain):
            change = moves.write(table.sheet, Fields.of(seat=0, first=first, **fields))
            assert table.sheet.after(change).score.totals == (shown.after,)

    for _ in range(13):
        dice = some_dice(chance)
        offers = table.dialog(seat=0, dice=dice).offers
        totals = [offer.plain.after for offer in offers]
        assert totals == sorted(totals, reverse=True)
        for offer in offers:
            check(offer, place=offer.value, dice=dice)
        column, box = chance.choice(offers).value.split(".")
        dialog = table.dialog(seat=0, column=column, box=box)
        for offer in (*dialog.offers, dialog.cross_out, *dialog.five_alike):
            check(offer, column=column, box=box, choice=offer.value)
        if table.write(seat=0, place=offers[0].value, dice=dice).sheet.over:
            break


@seeded(4)
@given(chance=chances)
def test_no_roll_raises_the_highest_total_within_reach(chance):
    table = Dice(**dice_rules(chance))
    reach = []
    while not table.sheet.over:
        reach.append(sum(map(outlook.highest_total, table.sheet.score.columns[0])))
        dice = some_dice(chance)
        place = chance.choice(table.dialog(seat=0, dice=dice).offers).value
        table.write(seat=0, place=place, dice=dice, first=1)
    reach.append(table.total)
    assert reach == sorted(reach, reverse=True)


@seeded(30)
@given(chance=chances)
def test_any_house_rules_come_back_from_their_own_form(chance):
    table = Dice(**dice_rules(chance))
    assert (
        Dice(**table.scorer.rule_fields(table.sheet.rules).values).sheet.rules == table.sheet.rules
    )


@pytest.mark.parametrize("players", range(3, 8))
@seeded(10)
@given(chance=chances)
def test_every_tarot_deal_sums_to_zero(players, chance):
    table = Tarot(players, misere=1)
    for _ in range(20):
        deal = tarot_entry(chance, table.sheet, None)
        scores = table.write(**deal).sheet.entries[-1].value.scores
        assert sum(scores) == 0
        assert all(scores[seat] == 0 for seat in deal["out"])
    assert sum(table.totals) == 0
