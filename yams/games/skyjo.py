"""Skyjo: the lowest total wins, and the finisher of a round risks a doubled score."""

from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, NamedTuple

from msgspec import Meta

from yams.games.engine import rounds
from yams.games.engine.fields import Fields
from yams.games.engine.items import Player
from yams.games.engine.protocol import Facts, Json, Score, Seat, Shape, Variant, require
from yams.games.engine.rounds import forms, parts
from yams.games.engine.seats import playing_from
from yams.games.engine.sheet import Sheet
from yams.games.engine.sums import Sum, adds_up, read_sum, terms_of
from yams.phrases import Missing, Refusal, phrase

SUMS = range(-17, 143)
CARDS = range(-2, 13)
SIGNS = ("+", "-", "−")
LIMITS = range(1, 1000)


class Rules(Shape, frozen=True):
    limit: int = 100


class Round(Shape, frozen=True, omit_defaults=True, dict=True):
    # By seat, before any doubling.
    sums: tuple[Annotated[int, Meta(ge=SUMS[0], le=SUMS[-1])] | None, ...]
    finisher: Seat
    typed: tuple[str | None, ...] = ()  # by seat, if a sum was typed as several numbers

    def __post_init__(self) -> None:
        require(len(self.seats) >= 2 and self.finisher in self.seats)
        require(len(self.typed) in (0, len(self.sums)) and all(map(adds_up, self.typed, self.sums)))

    @property
    def as_typed(self) -> tuple[str | int | None, ...]:
        return self.typed or self.sums

    @property
    def seats(self) -> list[int]:
        return [seat for seat, n in enumerate(self.sums) if n is not None]

    @property
    def rival(self) -> int:
        """The seat with the lowest sum, other than the finisher."""
        others = enumerate(self.sums)
        return min((n, seat) for seat, n in others if n is not None and seat != self.finisher)[1]

    @property
    def doubled(self) -> bool:
        own, lowest = self.sums[self.finisher] or 0, self.sums[self.rival] or 0
        return own > 0 and own >= lowest

    @cached_property
    def scores(self) -> tuple[int | None, ...]:
        scores = list(self.sums)
        if self.doubled:
            scores[self.finisher] = 2 * (scores[self.finisher] or 0)
        return tuple(scores)


SkyjoSheet = Sheet[Rules, Round, Score]


class Line(NamedTuple):
    """One player's part of the dialog."""

    player: Player
    typed: str


@dataclass(frozen=True)
class Dialog:
    number: int
    correcting: bool
    lines: list[Line]  # in playing order
    latecomers: list[Player]  # those whom a correction may add to the round
    finisher: int | None
    fields: Fields

    @property
    def typed(self) -> dict[int, str]:
        return {line.player.seat: line.typed for line in self.lines}


class Outlook(NamedTuple):
    to_limit: int


class Skyjo(parts.PartScorer[Rules, Round, Score]):
    kind = "skyjo"
    title = phrase("Skyjo")
    rules_type = Rules
    seats = range(2, 9)
    leavers_rank_last = True
    has_finisher = True
    cards = CARDS

    def read_rules(self, fields: Fields) -> Json:
        limit = fields.number("limit") if fields.text("limit") else Rules().limit
        if limit not in LIMITS:
            raise Refusal("The limit is a whole number from 1 to 999.", "limit")
        return {"limit": limit}

    def rule_fields(self, rules: Rules) -> Fields:
        return Fields.of(limit=rules.limit)

    def variant(self, rules: Rules) -> Variant:
        return Variant(str(rules.limit), phrase("Played to %(limit)s", limit=rules.limit))

    def rules_as_typed(self, fields: Fields) -> Fields:
        return Fields.of(limit=fields.text("limit") or Rules().limit)

    def lowest_wins(self, rules: Rules) -> bool:
        return True

    def ending(self, rules: Rules) -> object:
        return rules.limit

    def read_round(self, sheet: SkyjoSheet, fields: Fields) -> Round:
        lines = _lines(sheet, fields)
        forms.check_scores(sheet, fields, [line.player.seat for line in lines])
        # Report an invalid sum before a missing one, so that it shows while others are blank.
        sums = {line.player.seat: _read_sum(line) for line in lines}
        for line in lines:
            if sums[line.player.seat] is None:
                field = f"score-{line.player.seat}"
                raise Missing("Type a sum for %(name)s, even 0.", field, name=line.player.label)
        finisher = _finisher(sheet, fields)
        if finisher is None or finisher not in sums:
            raise Missing("Pick who finished the round.", "finisher")
        by_seat = [sums.get(player.seat) for player in sheet.players]
        several = any(one and len(terms_of(one.typed)) > 1 for one in by_seat)
        typed = tuple(one.typed if one else None for one in by_seat) if several else ()
        return Round(tuple(one.value if one else None for one in by_seat), finisher, typed)

    def read_part(self, sheet: SkyjoSheet, player: Player, typed: str) -> Sum:
        if (found := _read_sum(Line(player, typed))) is None:
            field = f"score-{player.seat}"
            raise Missing("Type a sum for %(name)s, even 0.", field, name=player.label)
        return found

    def entry_type(self, rules: Rules) -> type[Round]:
        return Round

    def score(self, sheet: SkyjoSheet) -> Score:
        totals = rounds.totals_at(sheet)
        starter = sheet.entries[-1].value.finisher if sheet.entries else sheet.order[0]
        reached = any(
            totals[player.seat] >= sheet.rules.limit
            and rounds.played_since_return(sheet, player.seat)
            for player in sheet.playing
        )
        turn = playing_from(sheet, starter)[0]
        return Score(totals, turn, reached, frozenset(), rounds.who_played(sheet))

    def dialog(self, sheet: SkyjoSheet, fields: Fields) -> Dialog:
        old = rounds.corrected(sheet, fields)
        if old and not fields.has("score"):
            typed = old.value.as_typed
            sums = (*typed, *[None] * (len(sheet.players) - len(typed)))
            fields = fields.plus(score=sums, finisher=old.value.finisher, **{"for": []})
        number = rounds.number(sheet, old) if old else len(sheet.entries) + 1
        latecomers = forms.latecomers(sheet, old.value.seats) if old else []
        finisher = _finisher(sheet, fields)
        fields = fields.plus(finisher=finisher)
        return Dialog(number, bool(old), _lines(sheet, fields), latecomers, finisher, fields)

    def fields_of(self, sheet: SkyjoSheet, played: Round) -> Fields:
        seats = sorted(played.seats, key=sheet.order.index)
        return Fields.of(
            next=playing_from(sheet, played.finisher)[0],
            score=[played.as_typed[seat] for seat in seats],
            finisher=played.finisher,
            **{"for": seats},
        )

    def facts(self, sheet: SkyjoSheet, seat: int) -> Facts:
        finished = [entry.value for entry in sheet.entries if entry.value.finisher == seat]
        own = {"finished": len(finished), "doubled": sum(played.doubled for played in finished)}
        return super().facts(sheet, seat) | (own if finished else {})

    def outlook(self, sheet: SkyjoSheet, seat: int) -> Outlook | None:
        to_limit = sheet.rules.limit - sheet.score.totals[seat]
        return Outlook(to_limit) if to_limit > 0 else None


def _finisher(sheet: SkyjoSheet, fields: Fields) -> int | None:
    if fields.any_filled(("finisher", "round")):
        return fields.number("finisher")
    return parts.finisher_of(sheet)


def _lines(sheet: SkyjoSheet, fields: Fields) -> list[Line]:
    """One line for each player of this round, in playing order."""
    if old := rounds.corrected(sheet, fields):
        seats = forms.with_joiners(sheet, fields, old.value.seats)
    else:
        seats = {player.seat for player in sheet.playing}
    typed = forms.typed_scores(sheet, fields, seats)
    for seat in () if old else seats & sheet.pending.parts.keys():
        if not typed.get(seat, "").strip():
            typed[seat] = sheet.pending.typed(seat)
    return [Line(sheet.players[seat], typed.get(seat, "")) for seat in sheet.order if seat in seats]


def _read_sum(line: Line) -> Sum | None:
    field, name = f"score-{line.player.seat}", line.player.label
    if line.typed.strip() in ("", *SIGNS):
        return None  # its digits are still to come
    wrong = Refusal("The sum for %(name)s is a whole number from −17 to 142.", field, name=name)
    try:
        total = read_sum(line.typed, field, name)
    except Missing:
        raise
    except Refusal:
        raise wrong from None
    if total.value not in SUMS:
        raise wrong
    return total
