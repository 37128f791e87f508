"""Random forms for any game of the engine, drawn from the fields that it declares."""

from contextlib import suppress

from yams.games.engine import moves
from yams.games.engine.fields import Fields
from yams.games.engine.rounds import Choices, Flag, Number, Seats, SittingOut, Sum, Terms
from yams.games.engine.rounds.declared import Scope
from yams.games.engine.rounds.forms import Form
from yams.games.engine.rounds.so_far import SoFar
from yams.games.engine.rounds.typed import Share
from yams.phrases import Refusal

TRIES = 200


def some_number(chance, allowed):
    """Rules turn on the ends of a range and on 0, and small numbers keep a game going."""
    zero = allowed.index(0) if 0 in allowed else 0
    small = chance.choice(allowed[zero : zero + 12])
    return chance.choice(
        [allowed[0], allowed[-1], allowed[zero], chance.choice(allowed), *[small] * 4]
    )


def shared_out(chance, total, count, allowed):
    """Numbers that add up to the total. One of them often takes it all."""
    shares, left = [], total
    for _ in range(count - 1):
        possible = range(0, max(0, min(left, allowed[-1])) + 1, allowed.step)
        shares.append(chance.choice([0, possible[-1], *chance.choices(possible, k=3)]))
        left -= shares[-1]
    return chance.sample([*shares, left], count)


def some_value(chance, field, scope):
    if isinstance(field, Number):
        return some_number(chance, field.allowed(scope))
    if isinstance(field, Flag):
        return chance.randrange(2)
    if isinstance(field, Terms):
        return " ".join(chance.choices(field.terms, k=chance.randint(1, field.most)))
    options = list(field.options(scope))
    if isinstance(field, SittingOut):
        playing = chance.choice([n for n in field.leaves if n <= len(options)] or [len(options)])
        return chance.sample(options, len(options) - playing)
    if isinstance(field, Seats | Choices):
        return chance.sample(options, chance.randint(0, min(2, len(options))))
    return chance.choice(options)


def some_values(chance, field, scope, count):
    """One for each box. A game's `check` may want a total that its field does not declare."""
    if field.each and isinstance(field, Number):
        allowed, total = field.allowed(scope), scope.figure(field.total)
        if total is not None or chance.random() < 0.2:
            return shared_out(chance, allowed[-1] if total is None else total, count, allowed)
    return [some_value(chance, field, scope) for _ in range(count)]


def as_typed(chance, field, value):
    if isinstance(field, Sum) and chance.random() < 0.3:
        return chance.choice([f"{value - 6}+2×3", f"{value - 4}+(3−1)×2", f"{value} + 0"])
    if isinstance(field, Share) and field.halves and chance.random() < 0.3:
        return value + 0.5
    return value


def some_rules(chance, scorer):
    """Each rule is the usual one half of the time."""
    scope = Scope(SoFar(None, (), ()))
    declared = (field for field in scorer.rules_type.declared if chance.random() < 0.5)
    return {field.name: some_value(chance, field, scope) for field in declared}


def some_fields(chance, form, declared, seats):
    """Values for these fields, in the ranges that they declare."""
    drawn, values, blanks = {}, {}, chance.choice([0.1, 0.5, 0.9])
    pairs = [(field, field.instead) for field in declared if field.instead]
    unsaid = [chance.choice(pair) for pair in pairs]
    said = [field for pair in pairs for field in pair if field not in unsaid]
    for field in declared:
        if field in (*form.absent, *unsaid) or field.players not in (None, len(seats)):
            continue
        scope = form.scope_of(seats)._replace(values=values)
        found = some_values(chance, field, scope, len(field.boxes(scope.so_far)))
        needed = field.required or field in said or isinstance(field, SittingOut)
        found = [value if needed or chance.random() > blanks else "" for value in found]
        typed = [value if value == "" else as_typed(chance, field, value) for value in found]
        drawn[field.name] = typed if field.each else typed[0]
        if not field.each and found != [""]:
            values[field.attribute] = found[0]
        if isinstance(field, SittingOut):
            seats = [seat for seat in seats if seat not in found[0]]
        if isinstance(field, Share) and chance.random() < 0.3:
            drawn["side"] = chance.choice(list(field.sides(scope.so_far)))
    return drawn | ({"for": list(seats)} if any(field.each for field in declared) else {})


def some_place(chance, sheet, old):
    """The fields that say where an entry goes: in place of `old`, or else next."""
    if not sheet.scorer.takes_turns(sheet.rules):
        return {"round": sheet.entries.index(old) + 1} if old else {}
    if old:
        return {"seat": old.value.seat, "round": old.value.round}
    if sheet.turn is not None and chance.random() < 0.8:
        return {"seat": sheet.turn}
    seat = chance.choice(sheet.lineup_seats)
    return {"seat": seat, "anyway": 1, "round": chance.choice([1, None, None])}


def some_entry(chance, sheet, old):
    """A form that the game accepts, unless it takes no entry there."""
    place = some_place(chance, sheet, old)
    form = Form(sheet, Fields.of(**place))
    if sheet.scorer.may_pass and chance.random() < 0.15:
        return place | {"contract": "pass"}
    if form.latecomers and chance.random() < 0.3:
        place |= {"joins": chance.choice(form.latecomers).seat}
        form = Form(sheet, Fields.of(**place))
    declared = chance.choice([form.step, form.step, form.declared])
    for _ in range(1 if sheet.over and not old else TRIES):
        fields = place | some_fields(chance, form, declared, form.so_far.seats)
        with suppress(Refusal):
            moves.write(sheet, Fields.of(**fields))
            break
    return fields


def some_parts(chance, sheet):
    """A step that the game accepts, cut into the form of each player's part."""
    form = Form(sheet, Fields({}))
    for _ in range(TRIES):
        whole = some_fields(chance, form, form.own_fields, form.so_far.seats)
        with suppress(Refusal):
            moves.write(sheet, Fields.of(**whole))
            break
    seats, found = whole["for"], []
    for place, seat in enumerate(seats):
        part = {"seat": seat}
        for field in (field for field in form.own_fields if field.name in whole):
            value = whole[field.name]
            if field.each:
                size = len(value) // len(seats)
                part[field.name] = value[place * size : (place + 1) * size]
            elif value == seat:
                part[field.name] = seat
        found.append(part)
    return chance.sample(found, len(found))
