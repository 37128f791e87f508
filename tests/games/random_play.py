"""Random rules and random evenings, slips and changes of mind included."""

from hypothesis import settings
from hypothesis import strategies as st

from tests.games.table import Dice, Points, Skyjo, Tarot
from yams.games.engine import moves
from yams.games.tarot import CHELEMS, CONTRACTS, PETITS, POIGNEES
from yams.rules import JOKERS, ORDERS, PRESETS, results

# One seed a game: a long evening is far quicker to draw from a plain generator.
chances = st.randoms(use_true_random=True)


def seeded(examples):
    return settings(max_examples=examples, derandomize=True, database=None, deadline=None)


def dice_rules(chance):
    joker = chance.choice(list(JOKERS))
    orders = ["free", "first"] if joker == "forced" else list(ORDERS)
    optional = {
        "all_dice": chance.randrange(2),
        "fixed_straights": chance.randrange(2),
        "full_house_sum": chance.randrange(2),
        "five_kind": chance.randint(1, 100),
        "bonus": chance.randrange(100),
        "bonus_at": chance.randint(1, 70),
        "extra_five": chance.randrange(101),
        "first_roll": chance.randrange(11),
    }
    return {name: value for name, value in optional.items() if chance.random() < 0.5} | {
        "preset": chance.choice(list(PRESETS)),
        "joker": joker,
        "column_order": chance.choices(orders, k=chance.choice([1, 1, 2, 3])),
        "column_times": chance.choices([1, 2, 3], k=3),
    }


def skyjo_rules(chance):
    return {"limit": chance.choice([50, 100, 300])}


def tarot_rules(chance):
    return {"deals": chance.choice([0, 3, 10]), "misere": chance.randrange(2)}


def points_rules(chance):
    return {
        "preset": chance.choice(["custom", "flip7", "hearts", "scrabble", "molkky", "molkky"]),
        "turns": chance.choice([None, None, 0, 1]),
        "target": chance.choice([None, 0, 20, 40]),
        "rounds": chance.choice([None, None, 5]),
    }


def some_dice(chance):
    if chance.random() < 0.4:
        return chance.choice("123456") * 5
    return "".join(chance.choices("123456", k=5))


def dice_entry(chance, sheet, old):
    if old:
        seat, column, box = old.value.seat, old.value.column, old.value.box
    else:
        seat, column = sheet.turn or 0, chance.randrange(len(sheet.rules.columns))
        boxes = sheet.score.columns[seat][column].next_boxes or ["chance"]
        box = "five_kind" if "five_kind" in boxes else chance.choice(boxes)
    result = chance.choice(
        [
            {"dice": some_dice(chance)},
            {"choice": chance.choice([0, *results(sheet.rules, box)])},
            {"points": chance.choice([0, 7, 50, 999])},
        ]
    )
    place = {"seat": seat, "column": column, "box": box, "replace": bool(old)}
    return place | result | {"first": chance.randrange(2)}


def _round_of(sheet, old):
    return sheet.entries.index(old) + 1 if old else None


def skyjo_entry(chance, sheet, old):
    return {
        "score": [chance.randint(-17, 40) for _ in sheet.players],
        "finisher": chance.choice(sheet.playing).seat,
        "round": _round_of(sheet, old),
    }


def tarot_entry(chance, sheet, old):
    table = [*old.value.seats, *old.value.out] if old else [p.seat for p in sheet.playing]
    seats = chance.sample(table, chance.randint(3, min(5, len(table))))
    return {
        "out": [seat for seat in table if seat not in seats],
        "taker": chance.choice(seats),
        "partner": chance.choice(seats) if len(seats) == 5 else None,
        "contract": chance.choice([*CONTRACTS, "pass"]),
        "oudlers": chance.randrange(4),
        "points": chance.randrange(92) if len(seats) == 4 else chance.randrange(183) / 2,
        "petit": chance.choice([None, *PETITS]),
        "poignee": chance.choices(list(POIGNEES), k=chance.randrange(3)),
        "chelem": chance.choice([None, *CHELEMS]),
        "misere": chance.sample(seats, chance.randrange(3)) if sheet.rules.misere else None,
        "round": _round_of(sheet, old),
    }


def points_entry(chance, sheet, old):
    scores = chance.choices(["", 0, 0, 5, 12, "4+6", "3-5"], k=len(sheet.players))
    if not sheet.rules.turns:
        return {"score": scores, "round": _round_of(sheet, old)}
    if old:
        return {"seat": old.value.seat, "round": old.value.round, "score": scores[0]}
    seat = sheet.turn if chance.random() < 0.8 else chance.choice(sheet.order)
    return {"seat": seat, "score": scores[0], "anyway": 1, "round": chance.choice([1, *[None] * 9])}


RULES = {Dice: dice_rules, Skyjo: skyjo_rules, Tarot: tarot_rules, Points: points_rules}
ENTRIES = {Dice: dice_entry, Skyjo: skyjo_entry, Tarot: tarot_entry, Points: points_entry}
SIZES = {Dice: (1, 3), Skyjo: (2, 8), Tarot: (3, 7), Points: (1, 5)}


def some_table(chance, game):
    return game(chance.randint(*SIZES[game]), **RULES[game](chance))


def some_move(chance, table):
    """A move and its form. The rules may well refuse it."""
    sheet, entry = table.sheet, ENTRIES[type(table)]
    if chance.random() < 0.55:
        return moves.write, entry(chance, sheet, None)
    correction = entry(chance, sheet, chance.choice(sheet.entries or [None]))
    seat = chance.choice(sheet.order)
    return chance.choice(
        [
            *[(moves.write, correction), (moves.undo, {}), (moves.reopen, {})] * 3,
            (moves.erase, correction),
            (moves.end, {}),
            (moves.set_rules, RULES[type(table)](chance)),
            (moves.join, {"name": f"Guest {sheet.length}", "start": chance.randrange(120)}),
            (moves.rename, {"seat": seat, "name": f"Player {sheet.length}"}),
            (moves.leave, {"seat": seat}),
            (moves.remove, {"seat": seat}),
            (moves.come_back, {"seat": seat, "start": chance.choice([None, 0, 120])}),
            (moves.correct_start, {"seat": seat, "start": chance.randrange(120)}),
            (moves.reorder, {"seat": chance.sample(sheet.order, len(sheet.order))}),
        ]
    )
