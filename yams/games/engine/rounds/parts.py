"""A round in parts: each player types their own fields, and the last one writes them all."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from yams.games.engine import actions, sums
from yams.games.engine.fields import Fields
from yams.games.engine.items import Player
from yams.games.engine.rounds.declared import Scope
from yams.games.engine.rounds.forms import GIVEN, Form, RoundSheet, is_own
from yams.games.engine.rounds.reading import Declared, all_in_words, by_box, is_given
from yams.games.engine.rounds.rulebook import Rulebook
from yams.games.engine.rounds.so_far import SoFar
from yams.games.engine.rounds.tally import Tally
from yams.games.engine.rounds.typed import Sum
from yams.games.engine.seats import game_over, read_player
from yams.games.engine.sheet import AnySheet
from yams.phrases import NotYours, Phrase, Refusal, Stale, joined, phrase

MOST_TIMES = 10  # for one seat in one step, so that no player can fill the log


class OpenRound(NamedTuple):
    """Who has typed their part of the next step. The part of someone who left is set aside."""

    form: Form
    players: list[Player]  # in playing order
    parts: dict[int, Fields]  # by seat

    @property
    def number(self) -> int:
        return self.form.number

    @property
    def missing(self) -> list[Player]:
        return [player for player in self.players if player.seat not in self.parts]

    def alone(self, seat: int) -> Scope:
        """The round as one seat's part sees it."""
        return self.form.scope_of([seat])

    @property
    def is_secret(self) -> bool:
        return any(field.secret for field in self.form.own_fields)

    @property
    def typed(self) -> Fields:
        return self.form.parts_shown

    def words(self, seat: int) -> Phrase:
        """A part in a few words. A lone number needs no label."""
        part, scope, own = self.parts[seat], self.alone(seat), self.form.own_fields
        if self.is_secret:
            return joined([GIVEN])
        claims = [f.claim for f in self.form.claims if part.filled(f.name)]
        boxes = own[0].boxes(scope.so_far)
        if own[0].control == "typed" and (own[0].required or len(own) == 1):
            first = joined(
                (own[0].read(part, box, scope._replace(exact=False)) for box in boxes), " + "
            )
            return joined([first, all_in_words(own[1:], part, scope, seat), *claims])
        return joined([all_in_words(own, part, scope, seat) or 0, *claims])

    @property
    def problem(self) -> Phrase | None:
        """Why the parts make no round, although they are all in."""
        for field in self.form.claims:
            names = [p.label for p in self.players if self.parts[p.seat].filled(field.name)]
            if len(names) > 1:
                return phrase(
                    "%(what)s: %(names)s each say so, and only one can.",
                    what=field.claim,
                    names=joined(names, ", "),
                )
            if field.required and not names and field not in self.form.absent:
                return phrase("%(what)s: whoever it is must say so.", what=field.claim)
        try:
            self.form.entry()
        except Refusal as refusal:
            return refusal.reason
        return None


def next_form(sheet: AnySheet) -> Form | None:
    """None unless this sheet's next step takes parts."""
    if not isinstance(sheet.score, Tally):
        return None
    form = Form(sheet, Fields({}))
    return form if not form.by_turn and form.takes_parts else None


def round_number(sheet: AnySheet) -> int:
    form = next_form(sheet)
    return form.number if form else 0


def table_of(sheet: AnySheet) -> OpenRound | None:
    if sheet.over or not (form := next_form(sheet)):
        return None
    players, typed = [sheet.players[seat] for seat in form.so_far.seats], sheet.pending.parts
    keys = {box.key for field in form.step for box in field.boxes(form.so_far)}
    parts = {
        player.seat: Fields.of(**typed[player.seat].texts)
        for player in players
        if player.seat in typed and keys >= typed[player.seat].texts.keys()
    }
    return OpenRound(form, players, parts)


def is_part(sheet: AnySheet, fields: Fields) -> bool:
    """Whether an entry's form is that of a part, and not of a whole round."""
    if not (fields.text("seat") and (form := next_form(sheet))):
        return False
    alone = replace(form.so_far, seats=(0,))
    for_one = (len(fields.all(f.name)) <= len(f.boxes(alone)) for f in form.declared if f.each)
    return all(for_one) and not fields.any_filled(("round", "for"))


def read_table(sheet: AnySheet, fields: Fields) -> tuple[OpenRound, Player]:
    """The round that a part is for, and whose part it is."""
    if not next_form(sheet):
        raise Refusal("This sheet takes no single score for a round.")
    player = read_player(sheet, fields, "seat")
    if not (table := table_of(sheet)):
        raise game_over()
    if player not in table.players:
        raise Refusal("%(name)s does not play this round.", name=player.subject)
    return table, player


def typed_by(table: OpenRound, seat: int, fields: Fields) -> Fields:
    each = [field for field in table.form.declared if field.each]
    return by_box(each, fields.plus(**{"for": seat}), table.alone(seat).so_far)


def withheld(sheet: AnySheet, latest_first: Iterable[actions.Action]) -> Iterator[int]:
    """The positions in the log of the secret parts that no entry has revealed yet."""
    if sheet.over or not isinstance(book := sheet.scorer, Rulebook):
        return
    secret = {field.name for field in book.fields(sheet.rules) if field.secret}
    for back, change in enumerate(latest_first, 1):
        if isinstance(change, actions.Write) and change.place is None:
            return
        if isinstance(change, actions.Part) and secret & _names_in(change):
            yield sheet.length - back


def _names_in(part: actions.Part) -> set[str]:
    return {key.partition("-")[0] for key in part.texts}


def check_claims(sheet: AnySheet, fields: Fields, seat: int) -> None:
    form = next_form(sheet)
    if form and any(set(fields.numbers(field.name)) - {seat} for field in form.claims):
        raise NotYours("A player can only say that of themselves.")


def write(sheet: RoundSheet, fields: Fields) -> actions.Part | actions.Write:
    """The move: one more part, or the whole step if this part completes it."""
    table, player = read_table(sheet, fields)
    if not is_part(sheet, fields):
        raise Refusal("This takes one player’s score only.")
    if fields.text("seen") and fields.number("seen") != sheet.pending.times(player.seat):
        raise Stale(
            "%(name)s has just sent another score, so yours was left out.", name=player.subject
        )
    scope = table.alone(player.seat)
    typed = typed_by(table, player.seat, fields)
    for field in table.form.declared:
        if (
            field.each
            and field not in table.form.own_fields
            and is_given(field, typed, scope.so_far)
        ):
            raise Refusal("%(what)s: that is not asked now.", what=field.label)
    part = actions.Part.of(player.seat, _texts(table.form.own_fields, typed, scope))
    after = table_of(sheet.after(part))
    if after and not after.missing and not after.problem:
        entry = after.form.entry().stored(len(sheet.players))
        return actions.Write(table.form.slot, entry, in_parts=True)
    if sheet.pending.times(player.seat) >= MOST_TIMES:
        raise Refusal(
            "This score has been changed too often. The scorekeeper can write the whole round."
        )
    return part


def _texts(own: Declared, typed: Fields, scope: Scope) -> dict[str, str]:
    """What a part stores, by box: its first field, and whatever else it gives."""
    boxes = [(field, box) for field in own for box in field.boxes(scope.so_far)]
    if not any(typed.has(box.key) for _, box in boxes):
        raise own[0].missing(boxes[0][1])
    texts = {}
    for field, box in boxes:
        if not field.each and not typed.filled(box.key):
            continue  # the claim is another player's to make
        value = field.read(typed, box, scope)
        if field is own[0] or field.required or value != field.blank:
            kept = sums.tidy(typed.text(box.key)) if isinstance(field, Sum) else ""
            texts[box.key] = kept or field.texts(value)[0]
    return texts


def fits(sheet: AnySheet, part: actions.Part) -> bool:
    """For an archive. As with entries, it checks the declared ranges and scores nothing."""
    if not isinstance(book := sheet.scorer, Rulebook) or sheet.scorer.takes_turns(sheet.rules):
        return False
    scope = Scope(SoFar(sheet.rules, sheet.players, (part.seat,)), exact=False)
    own = [f for f in book.fields(sheet.rules) if is_own(f)]
    names = _names_in(part)
    first = any(field.first for field in own if field.name in names)
    step = [f for f in own if f.first == first and (f.name in names or not f.when)]
    return _texts(step, Fields.of(**part.texts), scope) == part.texts
