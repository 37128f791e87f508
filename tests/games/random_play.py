"""Random rules and random evenings, slips and changes of mind included."""

from contextlib import suppress

from hypothesis import settings
from hypothesis import strategies as st

from tests.games import declared_play
from tests.games.table import Table
from yams.games import SCORERS
from yams.games.engine import moves
from yams.games.engine.rounds import RoundGame, parts
from yams.phrases import Refusal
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


def some_rules(chance, scorer):
    """Only these two games declare no fields for their rules."""
    by_hand = {"yams": dice_rules, "points": points_rules}.get(scorer.kind)
    return by_hand(chance) if by_hand else declared_play.some_rules(chance, scorer)


def some_entry(chance, sheet, old=None):
    declares = isinstance(sheet.scorer, RoundGame)
    return (declared_play.some_entry if declares else dice_entry)(chance, sheet, old)


def some_table(chance, kind, size=None):
    """`size` picks one of the game's numbers of players, counting from the fewest and round."""
    scorer = SCORERS[kind]
    sizes = [seats for seats in scorer.seats if seats <= 8]
    seats = chance.choice(sizes) if size is None else sizes[size % len(sizes)]
    for _ in range(declared_play.TRIES):
        with suppress(Refusal):
            return Table.of(kind, seats * (scorer.team_size or 1), **some_rules(chance, scorer))
    raise AssertionError("The game took none of the rules that were drawn.")


def some_move(chance, table):
    """A move and its form. The rules may well refuse it."""
    sheet = table.sheet
    if chance.random() < 0.55 and not sheet.over:
        return moves.write, some_entry(chance, sheet)
    old, seat = chance.choice(sheet.entries or [None]), chance.choice(sheet.order)
    if chance.random() < 0.3:
        return chance.choice([moves.write, moves.write, moves.erase]), some_entry(
            chance, sheet, old
        )
    gone = [player.seat for player in sheet.lineup if player.left]
    if gone and chance.random() < 0.3:
        return moves.come_back, {
            "seat": chance.choice(gone),
            "start": chance.choice([None, 0, 120]),
        }
    if sheet.credits and chance.random() < 0.3:
        seat, _, order = chance.choice(sheet.credits)
        return moves.correct_start, {"seat": seat, "credit": order, "start": chance.randrange(120)}
    size = sheet.scorer.team_size or 1
    names = [f"Guest {sheet.length}-{n}" for n in range(size)]
    return chance.choice(
        [
            *[(moves.undo, {}), (moves.reopen, {})] * (6 if sheet.over else 2),
            (moves.name_winners, {"seat": seat}) if sheet.over else (moves.end, {}),
            (moves.set_rules, some_rules(chance, sheet.scorer)),
            (moves.join, {"name": names, "start": chance.randrange(120)}),
            (moves.rename, {"seat": seat, "name": names}),
            (moves.leave, {"seat": seat}),
            (moves.remove, {"seat": seat}),
            (moves.come_back, {"seat": seat}),
            (moves.correct_start, {"seat": seat, "start": chance.randrange(120)}),
            (moves.reorder, {"seat": chance.sample(sheet.order, len(sheet.order))}),
        ]
    )


def some_moves(chance, table):
    """One move, or the parts of a step: of all its players, or of all but one."""
    if chance.random() < 0.15 and parts.table_of(table.sheet):
        forms = declared_play.some_parts(chance, table.sheet)
        return [(parts.write, form) for form in forms[chance.choice([0, 0, 1]) :]]
    return [some_move(chance, table)]


def evening(chance, table, tries, ends=False):
    """Plays on, and yields each accepted move with the sheet before it and its form.

    With `ends`, it goes on until the game can end with a result, and ends it.
    """

    def attempt(move, fields):
        before = table.sheet
        try:
            table.do(move, **fields)
        except Refusal:
            return []
        return [(before, move, fields)]

    for count in range(10 * tries):
        if count >= tries and (table.sheet.ranked or not ends):
            break
        for move, fields in some_moves(chance, table):
            yield from attempt(move, fields)
    if ends:
        yield from attempt(moves.end, {})
