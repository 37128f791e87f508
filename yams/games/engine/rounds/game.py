"""A game's rulebook as a `Scorer`: everything here is derived from what the game declares."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple, cast
from urllib.parse import urlencode

from yams.games.engine.fields import Fields
from yams.games.engine.items import Pending
from yams.games.engine.protocol import (
    Entry,
    Facts,
    Json,
    R,
    Row,
    Scorer,
    Variant,
    all_differ,
    table_rules,
)
from yams.games.engine.rounds import layout, words
from yams.games.engine.rounds.declared import Scope
from yams.games.engine.rounds.forms import Form, RoundSheet
from yams.games.engine.rounds.reading import as_form, read_values
from yams.games.engine.rounds.records import ERASED, HouseRules, Turn, turn_slot
from yams.games.engine.rounds.rulebook import TURN, E, Rulebook, Unit
from yams.games.engine.rounds.scores import running_totals
from yams.games.engine.rounds.so_far import PAIR, SoFar
from yams.games.engine.rounds.tally import Played, Tally, tally
from yams.games.engine.seats import out_of_turn
from yams.phrases import Phrase, Refusal, joined, phrase


class Calculation(NamedTuple):
    """An entry that need not be saved yet, and what it leads to."""

    played: Played
    ends: bool  # writing it ends the game
    tied: bool  # it would, but for a shared lead
    notice: Phrase | None  # of a first step


class RoundGame(Rulebook[R, E], Scorer[R, E, Tally, RoundSheet]):
    largest_start = 999_999

    # Its rules

    @property
    def _house_rules(self) -> type[HouseRules]:
        return cast(type[HouseRules], self.rules_type)

    def read_rules(self, fields: Fields) -> Json:
        return self._house_rules.read(fields).stored()

    def load_rules(self, stored: Json) -> R:
        return cast(R, self._house_rules.load(table_rules(stored)))

    def check_seating(self, sheet: RoundSheet) -> None:
        self.check_table(sheet.score.now)

    def rule_fields(self, rules: R) -> Fields:
        return cast(HouseRules, rules).as_fields

    def rules_as_typed(self, fields: Fields) -> Fields:
        usual = self._house_rules().as_fields
        return usual.plus(**{name: fields.text(name) or None for name in usual.values})

    def rules_in_brief(self, rules: R) -> Phrase:
        return joined(cast(HouseRules, rules).in_words or [phrase("the usual ones")])

    def rules_in_full(self, rules: R) -> list[Phrase]:
        return [*self.summary, *words.ending(self, rules), *cast(HouseRules, rules).variations]

    def variant(self, rules: R) -> Variant:
        key = urlencode(self.rule_fields(rules).values, doseq=True)
        return Variant(key, phrase("Rules: %(rules)s", rules=self.rules_in_brief(rules)))

    def ending(self, rules: R) -> object:
        """By default a game has an end, and it depends on the target alone."""
        return (self.target(rules),)

    def leavers_rank_last(self, sheet: RoundSheet) -> bool:
        """They do, unless the game has no set end and missing a round is no advantage."""
        return sheet.lowest_wins or not self.ends_at_will(sheet.rules)

    def unit_of(self, rules: R) -> Unit:
        return TURN if self.takes_turns(rules) else self.unit

    def usual_table(self, rules: R) -> int:
        return min(self.seats[-1], 4 if self.takes_turns(rules) else 6)

    def read_start(self, fields: Fields) -> int:
        start = fields.number("start") if self.has_starts and fields.text("start") else 0
        if start is None or abs(start) > self.largest_start:
            raise Refusal(
                "A starting total is a whole number from −%(most)s to %(most)s.",
                "start",
                most=self.largest_start,
            )
        return start

    # Its entries

    def read_entry(self, sheet: RoundSheet, fields: Fields) -> tuple[str, Json]:
        form = Form(sheet, fields)
        erased = form.puts_back()
        slot, written = (erased.slot, erased.value) if erased else (form.slot, form.entry())
        return slot, written.stored(len(sheet.players))

    def load_entry(self, rules: R, stored: Json) -> E:
        return self.entry_type(rules).load(stored)

    def is_open(self, value: E) -> bool:
        return value.open

    def is_blank(self, value: E) -> bool:
        return value.erased

    def read_slot(self, sheet: RoundSheet, fields: Fields) -> str:
        return Form(sheet, fields).slot

    def check_turn(self, sheet: RoundSheet, fields: Fields) -> None:
        form = Form(sheet, fields)
        if (
            sheet.turn is not None
            and form.out_of_turn
            and not (fields.flag("anyway") or form.puts_back())
        ):
            form.check_may_play()  # if they cannot play at all, say that first
            raise out_of_turn(sheet, sheet.turn, form.player.seat)

    def read_blanks(self, sheet: RoundSheet, fields: Fields) -> Json | None:
        """A round is left blank, and not taken out, if later ones would get another mark."""
        form = Form(sheet, fields)
        if form.by_turn or not form.old:
            return None
        later = [row.before for row in sheet.score.rows[form.number :]]
        moved_up = [replace(at, number=at.number - 1, played=at.played - 1) for at in later]
        if list(map(self.round_mark, later)) == list(map(self.round_mark, moved_up)):
            return None
        if (old := form.old.value).erased:
            raise Refusal("Nothing is written there, so there is nothing to erase.")
        blank: E = type(old)(dealer=old.dealer, seats=old.table, contract=ERASED)
        return blank.stored(len(sheet.players))

    def _reread(self, written: E, scope: Scope) -> dict[str, Any]:
        declared = self.fields(scope.so_far.rules)
        declared = [f for f in declared if not written.passed and (f.first or not written.open)]
        scope = scope._replace(so_far=replace(scope.so_far, seats=written.table))
        unplayed = [f for f in declared if f.when and f.is_blank(getattr(written, f.attribute))]
        return read_values(declared, as_form(declared, written), scope, unplayed)

    def fits(self, sheet: RoundSheet, entry: Entry[E]) -> bool:
        """It checks the declared ranges, and scores nothing, so that a long log stays quick."""
        written, seats = entry.value, set(range(len(sheet.players)))
        if not (written.seats and all_differ(written.table) and set(written.table) <= seats):
            return False
        if isinstance(written, Turn):
            in_place = entry.slot == turn_slot(written.seat, written.round)
            in_place &= written.round <= sheet.length + 1
        else:
            last = sheet.entries[-1] if sheet.entries else None
            is_new = entry.slot == str(sheet.length) and not (last and last.value.open)
            in_place = (
                is_new
                or entry.slot in sheet.by_slot
                or entry.slot == str(entry.order) != str(sheet.length)
            )
            in_place &= written.dealer in (seats if self.has_dealer else [None])
            in_place &= vars(written)["contract"] == "" or self.may_pass or written.erased
            in_place &= written.passed or len(written.seats) >= self.seats[0]
            if written.open:
                is_last = not last or last.order <= entry.order
                in_place &= is_last and any(field.first for field in self.fields(sheet.rules))
        scope = Scope(SoFar(sheet.rules, sheet.players, written.table), exact=False)
        values = self._reread(written, scope)
        place = {k: v for k, v in vars(written).items() if k in ("dealer", "seat", "round", "open")}
        place |= {"contract": vars(written)["contract"]} if written.passed else {}
        if isinstance(written, Turn):
            del values["seats"]
        return in_place and type(written)(**place | values).stored() == written.stored()

    def dialog(self, sheet: RoundSheet, fields: Fields) -> Form:
        if self.takes_turns(sheet.rules) and not fields.text("seat"):
            fields = fields.plus(seat=sheet.playing[0].seat if sheet.turn is None else sheet.turn)
        return Form(sheet, fields, exact=not fields.flag("any_round"))

    def kit(self, sheet: RoundSheet) -> tuple[RoundSheet, list[Fields]]:
        return replace(sheet, pending=Pending()), [Fields.of(any_round=1)]

    def calculation(self, sheet: RoundSheet, entry: Entry[E]) -> Calculation:
        shown = sheet.showing(entry)
        played = shown.score.by_slot[entry.slot]
        tied = shown.score.tied and not shown.over and played is shown.score.rows[-1]
        notice = self.notice(played.before, entry.value) if entry.value.open else None
        return Calculation(played, shown.over and not sheet.over, tied, notice)

    # Its sheet

    def score(self, sheet: RoundSheet) -> Tally:
        return tally(self, sheet)

    def describe(self, sheet: RoundSheet, entry: Entry[E]) -> Phrase:
        return words.described(sheet, entry, in_full=False)

    def describe_in_full(self, sheet: RoundSheet, entry: Entry[E]) -> Phrase:
        return words.described(sheet, entry, in_full=True)

    def moments(self, sheet: RoundSheet, entry: Entry[E]) -> Mapping[int, Phrase]:
        written, outcome = entry.value, sheet.score.by_slot[entry.slot].outcome
        seats = () if written.open or written.passed else written.seats
        return {seat: title for seat in seats if (title := self.moment(seat, written, outcome))}

    def round_ended_by(self, sheet: RoundSheet, entry: Entry[E]) -> Sequence[Entry[E]]:
        number = sheet.score.by_slot[entry.slot].before.number
        if sheet.score.now.number <= number:
            return ()
        return [row.entry for row in sheet.score.rows if row.before.number >= number]

    def progress(self, sheet: RoundSheet) -> list[list[int]]:
        rows = (sheet.score.by_slot[entry.slot] for entry in sheet.entries)
        gains = ({seat: row.gain(seat) for seat in range(len(sheet.players))} for row in rows)
        return running_totals(sheet, self.first_total(sheet.rules), gains)

    def rows(self, sheet: RoundSheet) -> list[Row]:
        return layout.spreadsheet(sheet)

    def facts(self, sheet: RoundSheet, seat: int) -> Facts:
        counts: Counter[str] = Counter()
        for entry, _, outcome, _ in sheet.score.rows:
            if seat in entry.value.seats and not (entry.value.open or entry.value.passed):
                counts.update(self.counts(seat, entry.value, outcome))
        return {name: int(count) for name, count in counts.items()}

    def outlook(self, sheet: RoundSheet, seat: int) -> list[Phrase] | None:
        done = seat in sheet.score.finishers
        return None if done else self.prospects(seat, sheet.score.now) or None


class TurnGame(RoundGame[R, E]):
    """A game whose entry extends `Turn`: one seat plays at a time."""

    has_dealer = False


class TeamGame(RoundGame[R, E]):
    """A game of two teams of two."""

    seats, team_size = range(2, 3), PAIR
    has_starts = False

    def usual_table(self, rules: R) -> int:
        return 2 * PAIR
