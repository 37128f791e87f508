"""What a game must provide. Everything else in the product is the same for all games."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated, Any, Generic, Literal, NamedTuple, Protocol, TypeVar

from msgspec import Meta, Struct, convert

from yams.games.engine.fields import Fields
from yams.phrases import Phrase

MAX_SEATS_EVER = 30  # with those of removed players, since a seat number is never used again

Seat = Annotated[int, Meta(ge=0, lt=MAX_SEATS_EVER)]
Json = dict[str, Any]
Facts = dict[str, int]  # counts, which add up over games; one that is absent is 0
Row = Sequence[Phrase | str | int | None]

R = TypeVar("R")  # a game's rules
V = TypeVar("V")  # what one of its entries holds
S = TypeVar("S", bound="Score")
S_co = TypeVar("S_co", bound="Score", covariant=True)
SheetT = TypeVar("SheetT")  # always `Sheet[R, V, S]`, which is built on this module

# The release whose rules a game is scored by: the one that started it, and at least 2. A rule that
# is put right holds from its edition on, so that a stored game keeps its result.
EDITION = 3

# A key that any game may have among the rules that it started with. Even a seat with nothing
# written is then ranked, and whoever leaves comes last. It holds for that one game to its end.
RANKS_EVERYONE = "ranks_everyone"


def table_rules(stored: Json) -> Json:
    """The rules that a table chose, which its result records and its next game takes."""
    return {key: value for key, value in stored.items() if key != RANKS_EVERYONE}


class Shape(Struct, frozen=True, forbid_unknown_fields=True):
    """Something stored as JSON. Loading it checks its fields, then runs `__post_init__`.

    Every stored game must still open, so a constraint may be loosened, but never tightened.
    """


def require(holds: object) -> None:
    if not holds:
        raise ValueError


def all_differ(values: Collection[object]) -> bool:
    return len(set(values)) == len(values)


class Entry(NamedTuple, Generic[V]):
    """What is written in one slot: a box, a turn or a round."""

    slot: str
    value: V
    order: int  # its position in the log; a correction keeps that of the entry it replaces
    by: int | None = None  # the seat whose holder wrote it; None for the scorekeeper


@dataclass(frozen=True)
class Score:
    """Where a game stands. A scorer's subclass adds what its board shows."""

    totals: tuple[int, ...]  # in seat order
    turn: int | None
    complete: bool  # the rules say that the game is over
    finishers: frozenset[int]  # seats with nothing left to play, who may leave without losing
    played: frozenset[int]  # seats with something written; only they are in the result

    def tier(self, seat: int) -> tuple[int, ...]:
        """What ranks a seat before its total does. The lowest comes first."""
        return ()

    def tie_break(self, seat: int) -> tuple[int, ...]:
        """What ranks seats with the same total. The lowest comes first."""
        return ()

    def is_out(self, seat: int) -> bool:
        """Whether the rules have put this seat out of the game."""
        return False


class Variant(NamedTuple):
    """The rules under which totals of one kind of game compare with each other."""

    key: str
    name: Phrase
    goes_without_saying: bool = False  # in a list of games


class Draft(Protocol):
    """An entry dialog's form, as far as it is filled in."""

    @property
    def fields(self) -> Fields:
        """What was typed, or else what the dialog starts with."""


class Scorer(Protocol[R, V, S_co, SheetT]):
    """One kind of game. Methods named `read_…` take a form, and raise `Refusal`.

    Where most games agree, their answer is the default.
    """

    kind: str  # stored with each game
    title: Phrase  # of the kind, where one is picked; a game or a result has `title_of`
    rules_type: type[R]  # the shape of its stored rules
    seats: range  # the allowed numbers of players
    templates: str = "rounds"  # its folder of templates; one in a folder named `kind` comes first
    script: str = "rounds"  # its page's module of static/js/start/, and its style sheet
    emblem: Literal["crown", "logo"] = "crown"  # above its result; only a winner gets the crown
    rules_stay_open: bool = True  # they may change during play
    open_ended: bool = True  # play may go on past the end
    totals_decide: bool = True  # False if something else, such as legs won, ranks the players first
    is_zero_sum: bool = False  # the totals of a table add up to zero
    standings_by_points: bool = False  # a group is ordered by the sum of totals, not by wins
    takes_teams: bool = False  # several names may share a seat
    team_size: int = 0  # the names on every seat, if it is always played in teams; or else 0
    has_starts: bool = True  # a player who joins or comes back is given a total to start from
    own_columns: bool = False  # the holder of a seat may write in its column at any time
    has_coach: bool = False  # a table may switch the coach on
    facts_by_variant: bool = False  # its facts are added up for each variant, not over them all
    custom_actions: Collection[type] = ()  # each `CustomAction` that its log may hold
    custom_moves: Mapping[str, Callable[[SheetT, Fields], Any]] = {}  # those that make such lines

    def read_rules(self, fields: Fields) -> Json:
        """The resolved rules, to store. An empty form gives the usual ones."""

    def change_rules(self, sheet: SheetT, fields: Fields) -> Json:
        """Like `read_rules`, for a game that has started."""
        return self.read_rules(fields)

    def check_seating(self, sheet: SheetT) -> None:
        """Refuses a sheet whose players cannot play by its rules."""
        return

    def load_rules(self, stored: Json) -> R:
        return convert(table_rules(stored), self.rules_type)

    def for_rules(self, rules: R) -> "Scorer[R, Any, Any, Any]":
        """The scorer of a sheet with these rules, for a kind that has more than one."""
        return self

    def rule_fields(self, rules: R) -> Fields:
        """The inverse of `read_rules`: the form fields that give these rules."""

    def title_of(self, rules: R) -> Phrase:
        """What a game with these rules is called. A typed title is wrapped by `names.verbatim`."""
        return self.title

    def game_key(self, rules: R) -> str:
        """Which game this is to a group: the kind, or a key for its title. Results store it."""
        return self.kind

    def lowest_wins(self, rules: R) -> bool:
        return False

    def hides_totals(self, rules: R) -> bool:
        """Whether totals and ranks are shown only once the game is over."""
        return False

    def variant(self, rules: R) -> Variant:
        """Each key has its own bests, averages and records. Its games rank in one direction."""

    def rules_as_typed(self, fields: Fields) -> Fields:
        """Every field of the rules' form, for a form in any state. It refuses nothing."""

    def ends_at_will(self, rules: R) -> bool:
        """Whether these rules set no end, so that a game ended by hand counts as complete."""
        return not self.ending(rules)

    def ending(self, rules: R) -> object:
        """The part of the rules that says when the game ends. It is falsy if they set no end."""

    def leavers_rank_last(self, sheet: SheetT) -> bool:
        return True

    def takes_turns(self, rules: R) -> bool:
        """Whether an entry is one seat's turn, which the holder of that seat may write."""

    def usual_teams(self, rules: R) -> int:
        """How many teams the start form proposes by itself. 0 if it waits to be asked."""
        return 0

    def usual_table(self, rules: R) -> int:
        """The most people that a club's draw seats at one table, unless it is told otherwise."""

    def read_start(self, fields: Fields) -> int:
        """The total that a latecomer starts from, or that a returning player resumes from."""
        return 0

    def read_entry(self, sheet: SheetT, fields: Fields) -> tuple[str, Json]:
        """The slot to write in, and what to store there. A filled slot is replaced."""

    def read_moved_from(self, sheet: SheetT, fields: Fields) -> str | None:
        """The slot that the form's entry leaves, if it is being moved to another."""
        return None

    def may_stand_for(self, erased: V, new: V) -> bool:
        """False if an entry is known to be another turn than the one erased from its slot."""
        return True

    def check_turn(self, sheet: SheetT, fields: Fields) -> None:
        """Refuses an entry that is out of turn. A preview skips this, since it writes nothing."""

    def is_repeat(self, sheet: SheetT, fields: Fields) -> bool:
        """Whether a refused entry says what the sheet already holds, so that it can be dropped."""
        return False

    def checks_own_age(self, fields: Fields) -> bool:
        """Whether this entry's form says what it showed, so that only that can make it stale."""
        return False

    def read_slot(self, sheet: SheetT, fields: Fields) -> str:
        """The slot that a form points at, to erase it."""

    def read_blanks(self, sheet: SheetT, fields: Fields) -> Json | None:
        """Where an entry is erased by writing a blank over it, the entry that does so."""
        return None

    def load_entry(self, rules: R, stored: Json) -> V:
        """Raises an error if it has another shape."""

    def is_open(self, value: V) -> bool:
        """Whether only an entry's first step is written."""
        return False

    def is_blank(self, value: V) -> bool:
        """Whether an entry only keeps the place of one that was erased."""
        return False

    def corrects(self, old: Entry[V] | None, new: V) -> bool:
        """Whether an entry only changes what is written. `old` is what its slot holds."""
        return old is not None and (self.is_open(new) or not self.is_open(old.value))

    def fits(self, sheet: SheetT, entry: Entry[V]) -> bool:
        """Whether an entry of that shape, from an archive, can be written on this sheet."""

    def score(self, sheet: SheetT) -> S_co: ...

    def describe(self, sheet: SheetT, entry: Entry[V]) -> Phrase:
        """Describes an entry in one line, even one that has been undone or erased."""

    def describe_in_full(self, sheet: SheetT, entry: Entry[V]) -> Phrase:
        """The same with a name for each score, for speech and the log, which show no columns."""
        return self.describe(sheet, entry)

    def moments(self, sheet: SheetT, entry: Entry[V]) -> Mapping[int, Phrase]:
        """By seat, what is worth a cheer in the entry that was just written."""
        return {}

    def round_ended_by(self, sheet: SheetT, entry: Entry[V]) -> Sequence[Entry[V]]:
        """The entries of the round that this new one completes, if it completes one."""
        return ()

    def progress(self, sheet: SheetT) -> list[list[int]]:
        """For each seat, its total at the start and after each turn."""

    def rows(self, sheet: SheetT) -> list[Row]:
        """The sheet for a spreadsheet: a label, then one cell for each seat."""

    def facts(self, sheet: SheetT, seat: int) -> Facts:
        """What a seat did in a finished game. It is stored, and `facts.html` shows the sums.

        Empty if this sheet is to be left out of the player's figures.
        """

    def dialog(self, sheet: SheetT, fields: Fields) -> Draft:
        """What the templates `dialog.html` and `preview.html` need, for a form in any state."""

    def calculation(self, sheet: SheetT, entry: Entry[V]) -> object:
        """What `preview.html` shows of an entry that is not saved yet."""

    def outlook(self, sheet: SheetT, seat: int) -> object | None:
        """What `player.html` says of a player's prospects. None if there is nothing to say."""

    def kit(self, sheet: SheetT) -> tuple[SheetT, list[Fields]]:
        """The dialogs that a phone keeps: the sheet to draw them for, and the query of each."""


AnyScorer = Scorer[Any, Any, Any, Any]
