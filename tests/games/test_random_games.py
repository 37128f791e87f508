import pytest
from hypothesis import given

from tests.games.random_play import (
    chances,
    dice_rules,
    evening,
    seeded,
    some_dice,
    some_entry,
    some_table,
)
from tests.games.table import Dice, Tarot, why
from yams.games.dice import outlook
from yams.games.engine import moves
from yams.games.engine.fields import Fields


@seeded(12)
@given(chance=chances)
def test_a_dice_entry_does_what_its_preview_showed(chance):
    table = some_table(chance, "yams")
    for before, *_ in evening(chance, table, 60):
        if (change := table.log[-1]).action in ("write", "replace"):
            preview = table.scorer.calculation(before, before.entry_from(change))
            mark = preview.cell.mark
            assert preview.before == before.score.totals[mark.seat]
            assert preview.after == table.totals[mark.seat]
            assert preview.cell == table.sheet.score.columns[mark.seat][mark.column].cells[mark.box]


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
        for offer in (*dialog.results.choices.values(), *dialog.five_alike):
            fields = {"column": column, "box": box, "choice": offer.value}
            if offer.waits_for:
                assert "Joker rule" in why(table.write, seat=0, **fields)
            else:
                check(offer, **fields)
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
        deal = some_entry(chance, table.sheet)
        scores = table.write(**deal).sheet.score.rows[-1].outcome.scores
        assert sum(scores.values()) == 0
        assert all(scores[seat] == 0 for seat in table.sheet.entries[-1].value.out)
    assert sum(table.totals) == 0
