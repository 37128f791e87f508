"""The form of a deal: reading it, and filling it from a deal or for the next one."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from itertools import dropwhile
from typing import NamedTuple

from yams.games.engine import rounds
from yams.games.engine.fields import Fields
from yams.games.engine.items import Player
from yams.games.engine.protocol import Score, Shape
from yams.games.engine.rounds import forms
from yams.games.engine.seats import playing_from
from yams.games.engine.sheet import Sheet
from yams.games.tarot.deal import (
    ALL_POINTS,
    CHELEMS,
    CONTRACTS,
    PASS,
    PETITS,
    POIGNEES,
    TARGETS,
    Deal,
    margin,
)
from yams.phrases import Missing, Refusal

IN_A_DEAL = range(3, 6)


class Rules(Shape, frozen=True):
    deals: int = 0  # 0 means that the players end the game when they like
    misere: bool = False


TarotSheet = Sheet[Rules, Deal, Score]


class Count(NamedTuple):
    """The card points of both sides, and the margin once the oudlers are known."""

    attack: float
    defence: float
    margin: int | None


@dataclass(frozen=True)
class Dialog:
    number: int
    old: Deal | None
    table: tuple[int, ...]  # the seats at the table, sitters included
    latecomers: list[Player]  # those whom a correction may add to it
    fields: Fields
    count: Count | None

    @property
    def out(self) -> list[int]:
        return [seat for seat in self.table if seat in self.fields.numbers("out")]

    @property
    def seats(self) -> list[int]:
        """Those who play the deal."""
        return [seat for seat in self.table if seat not in self.out]


def next_dealer(sheet: TarotSheet) -> int:
    if not sheet.entries:
        return sheet.playing[0].seat
    return _dealer_after(sheet, sheet.entries[-1].value)


def _dealer_after(sheet: TarotSheet, deal: Deal) -> int:
    return next(seat for seat in playing_from(sheet, deal.dealer) if seat != deal.dealer)


def rotas(sheet: TarotSheet) -> list[list[list[int]]]:
    """Each way to take turns at sitting out, the usual one first: the sitters for each dealer."""
    table = [player.seat for player in sheet.playing]
    if len(table) < IN_A_DEAL[-1]:
        return []
    counts = (len(table) - size for size in reversed(IN_A_DEAL))
    return [[_rota(sheet, table, dealer)[:count] for dealer in table] for count in counts]


def sitting_out(sheet: TarotSheet) -> list[int]:
    """Proposes who sits the next deal out."""
    return _proposed_out(sheet, [player.seat for player in sheet.playing], next_dealer(sheet))


def _proposed_out(
    sheet: TarotSheet, table: Collection[int], dealer: int, before: Deal | None = None
) -> list[int]:
    """As few as possible, unless five or more have been taking turns to sit more players out."""
    count = max(0, len(table) - IN_A_DEAL[-1])
    if len(table) >= IN_A_DEAL[-1] and (last := _last_played(sheet, before)):
        rota = _rota(sheet, last.seats + last.out, last.dealer)
        if len(rota) == len(table) and set(last.out) == set(rota[: len(last.out)]):
            count = len(last.out)
    return _rota(sheet, table, dealer)[:count]


def _last_played(sheet: TarotSheet, before: Deal | None) -> Deal | None:
    """The last deal that was played, before this passed one or else on the whole sheet."""
    deals = (entry.value for entry in reversed(sheet.entries))
    earlier = dropwhile(lambda deal: deal is not before, deals) if before else deals
    return next((deal for deal in earlier if not deal.passed), None)


def _rota(sheet: TarotSheet, table: Collection[int], dealer: int) -> list[int]:
    """The order in which a table sits out: the dealer, then the players before them."""
    backwards = [seat for seat in reversed(sheet.order) if seat in table]
    start = backwards.index(dealer) if dealer in backwards else 0
    return backwards[start:] + backwards[:start]


def dialog(sheet: TarotSheet, fields: Fields) -> Dialog:
    entry = rounds.corrected(sheet, fields)
    old = entry.value if entry else None
    if not (fields.has("contract") or fields.has("points")):
        fields = fields.over(_fields_of(sheet, old) if old else Fields.of(out=sitting_out(sheet)))
    number = rounds.number(sheet, entry) if entry else len(sheet.entries) + 1
    latecomers = forms.latecomers(sheet, old.seats + old.out) if old else []
    return Dialog(number, old, _table(sheet, old, fields), latecomers, fields, _count(fields))


def read_deal(sheet: TarotSheet, fields: Fields) -> Deal:
    entry = rounds.corrected(sheet, fields)
    old = entry.value if entry else None
    table, dealer = _table(sheet, old, fields), old.dealer if old else next_dealer(sheet)
    forms.check_joiners(fields, table)
    if fields.text("contract") == PASS:
        return Deal(dealer, PASS, table)
    out = _read_seats(fields, "out", table)
    seats = tuple(seat for seat in table if seat not in out)
    if len(seats) not in IN_A_DEAL:
        raise Missing(
            "A deal is played by three to five, and this leaves %(count)s. Check who sits out.",
            "out",
            count=len(seats),
        )
    points = _read_points(fields)
    if points is not None and points % 1 and len(seats) == 4:
        raise Refusal("With four players there are no half points.", "points")
    taker = _read_seat(fields, "taker", seats)
    if taker is None:
        raise Missing("Pick the taker.", "taker")
    partner = _read_partner(fields, seats)
    if (contract := _read_option(fields, "contract", CONTRACTS)) is None:
        raise Missing("Pick the contract.", "contract")
    if (oudlers := _read_oudlers(fields)) is None:
        raise Missing("Pick how many oudlers the attack has: 0 to 3.", "oudlers")
    if points is None:
        raise Missing("Type the card points.", "points")
    miseres = _read_seats(fields, "misere", seats)
    if miseres and not (sheet.rules.misere or (old and old.miseres)):
        raise Refusal("This table does not play misères. Turn them on in the rules.", "misere")
    return Deal(
        dealer,
        contract,
        seats,
        out,
        taker,
        partner,
        oudlers,
        points,
        _read_option(fields, "petit", PETITS),
        _read_poignees(fields, seats),
        _read_option(fields, "chelem", CHELEMS),
        miseres,
    )


def _table(sheet: TarotSheet, old: Deal | None, fields: Fields) -> tuple[int, ...]:
    if old:
        table = forms.with_joiners(sheet, fields, old.seats + old.out)
        return tuple(player.seat for player in sheet.lineup if player.seat in table)
    return tuple(player.seat for player in sheet.playing)


def as_written(sheet: TarotSheet, deal: Deal) -> Fields:
    fields = Fields.of(contract=PASS) if deal.passed else _fields_of(sheet, deal)
    table = _table(sheet, deal, Fields.of())
    return fields.plus(next=_dealer_after(sheet, deal), **{"for": table})


def _fields_of(sheet: TarotSheet, deal: Deal) -> Fields:
    table = _table(sheet, deal, Fields.of())  # without those who were removed since
    if deal.passed:
        return Fields.of(contract=PASS, out=_proposed_out(sheet, table, deal.dealer, deal))
    return Fields.of(
        taker=deal.taker,
        partner=deal.partner,
        contract=deal.contract,
        oudlers=deal.oudlers,
        points=f"{deal.points:g}",
        petit=deal.petit,
        poignee=deal.poignees,
        chelem=deal.chelem,
        out=[seat for seat in deal.out if seat in table],
        misere=deal.miseres,
    )


def _count(fields: Fields) -> Count | None:
    try:
        points = _read_points(fields)
    except Refusal:
        return None
    if points is None:
        return None
    oudlers = _read_oudlers(fields)
    return Count(points, ALL_POINTS - points, None if oudlers is None else margin(oudlers, points))


def _read_oudlers(fields: Fields) -> int | None:
    oudlers = fields.number("oudlers")
    return oudlers if oudlers in range(len(TARGETS)) else None


def _read_points(fields: Fields) -> float | None:
    """The attack's card points, whichever side was counted."""
    typed = re.sub(r"\s*½", ".5", fields.text("points")).replace(",", ".")
    if not typed:
        return None
    if not re.fullmatch(r"\d{1,3}(\.[05]?0*)?", typed) or float(typed) > ALL_POINTS:
        raise Refusal("Card points go from 0 to 91, in whole or half points.", "points")
    counted = _read_option(fields, "side", ("attack", "defence"))
    return ALL_POINTS - float(typed) if counted == "defence" else float(typed)


def _read_partner(fields: Fields, seats: tuple[int, ...]) -> int | None:
    if len(seats) < 5:
        if fields.text("partner"):
            raise Refusal("A partner is only called with five players.", "partner")
        return None
    if (partner := _read_seat(fields, "partner", seats)) is None:
        raise Missing("Pick the called partner, or the taker if they play alone.", "partner")
    return partner


def _read_poignees(fields: Fields, seats: tuple[int, ...]) -> tuple[str, ...]:
    poignees = tuple(fields.filled("poignee"))
    if len(poignees) > len(seats) or not set(poignees) <= set(POIGNEES):
        raise Refusal("A player shows at most one poignée: simple, double or triple.", "poignee")
    return poignees


def _read_option(fields: Fields, field: str, options: Collection[str]) -> str | None:
    if (key := fields.text(field)) and key not in options:
        raise Refusal("Pick one of the choices on offer.", field)
    return key or None


def _read_seats(fields: Fields, field: str, among: tuple[int, ...]) -> tuple[int, ...]:
    picked = set(fields.numbers(field))
    if not picked <= set(among):
        raise Refusal("Pick someone who is in this deal.", field)
    return tuple(seat for seat in among if seat in picked)


def _read_seat(fields: Fields, field: str, among: tuple[int, ...]) -> int | None:
    seats = _read_seats(fields, field, among)
    if len(seats) > 1:
        raise Refusal("Pick one of the choices on offer.", field)
    return seats[0] if seats else None
