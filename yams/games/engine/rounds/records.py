"""What holds a game's declared fields: its rules, a round and a turn. Their JSON is derived."""

from functools import cache
from typing import Annotated, Any, ClassVar, Self

from msgspec import Meta, convert, defstruct, field, to_builtins
from msgspec.structs import asdict

from yams.games.engine.fields import Fields
from yams.games.engine.protocol import Json, Seat, Shape
from yams.games.engine.rounds.declared import Field, Scope
from yams.games.engine.rounds.so_far import SoFar
from yams.games.engine.rounds.typed import Number
from yams.phrases import Phrase, counted, phrase

PASS = "pass"  # as the field `contract`, it says that nobody played this deal
ERASED = "erased"  # there, it says that the round was played, and is to be written again


class Record:
    declared: ClassVar[tuple[Field[Any], ...]] = ()
    # What the engine stores beside the fields: the type of each, and its value when it is absent.
    beside: ClassVar[dict[str, tuple[Any, Any]]] = {}

    def __init_subclass__(cls) -> None:
        if hidden := [name for name in cls.beside if callable(vars(cls).get(name))]:
            raise TypeError(
                f"The engine stores a value named {hidden[0]!r}, which hides that method."
            )
        own = [each for each in vars(cls).values() if isinstance(each, Field)]
        cls.declared = tuple({each.attribute: each for each in (*cls.declared, *own)}.values())

    def __init__(self, **values: Any) -> None:
        vars(self).update(self._blanks(), **values)

    def __eq__(self, other: object) -> bool:
        return type(self) is type(other) and vars(self) == vars(other)

    def __hash__(self) -> int:
        return hash(type(self))

    def __repr__(self) -> str:
        return f"{type(self).__name__}({vars(self)})"

    @classmethod
    @cache
    def _blanks(cls) -> dict[str, Any]:
        own: dict[str, Any] = {
            each.attribute: {} if each.each else each.blank for each in cls.declared
        }
        return {name: absent for name, (_, absent) in cls.beside.items()} | own

    @classmethod
    @cache
    def _shape(cls) -> Any:
        shapes = {name: shape for name, (shape, _) in cls.beside.items()}
        shapes |= {each.attribute: each.shape for each in cls.declared}
        blanks = cls._blanks()
        listed = [(name, shape, field(default=blanks[name])) for name, shape in shapes.items()]
        return defstruct(cls.__name__, listed, bases=(Shape,))

    @classmethod
    def load(cls, stored: Json) -> Self:
        """Checks types only, so that a range can change and every stored game still opens."""
        return cls(**asdict(convert(stored, cls._shape(), str_keys=True)))

    def stored(self) -> Json:
        own = {each.attribute for each in self.declared}
        kept = {k: v for k, v in vars(self).items() if k in own or v != self._blanks()[k]}
        stored: Json = to_builtins(kept, str_keys=True)
        return stored


class HouseRules(Record):
    """A game's rules. Every field has a default, so that an empty form gives the usual game."""

    @classmethod
    def read(cls, fields: Fields) -> Self:
        scope = Scope(SoFar(None, (), ()))
        values = {
            f.attribute: f.read(fields, f.boxes(scope.so_far)[0], scope) for f in cls.declared
        }
        return cls(**values)

    @property
    def as_fields(self) -> Fields:
        """A number that is 0 by default is optional, and is then left blank."""
        values = {}
        for each in self.declared:
            value = getattr(self, each.attribute)
            unset = isinstance(each, Number) and value == each.default == 0
            values[each.name] = [""] if unset or value is None else each.texts(value)
        return Fields(values)

    @property
    def in_words(self) -> list[Phrase]:
        """The rules that have words of their own, and any other that is not the usual one."""
        scope, found = Scope(SoFar(self, (), ())), []
        for each in self.declared:
            value = getattr(self, each.attribute)
            if each.says:
                found.append(each.says(value))
            elif value != each.default:
                found.append(each.words(value, scope))
        return [words for words in found if words]

    @property
    def variations(self) -> list[Phrase]:
        """Each rule that is not the usual one, but for the end, which `words.ending` tells."""
        scope = Scope(SoFar(self, (), ()))
        values = ((each, getattr(self, each.attribute)) for each in self.declared)
        return [f.words(value, scope) for f, value in values if value != f.default and not f.says]


def up_to(default: int, most: int = 999_999) -> Number:
    """The rule that ends a game at a total."""
    return Number(
        phrase("The total that ends the game"),
        range(1, most + 1),
        default=default,
        says=lambda total: counted("up to %(num)s point", "up to %(num)s points", total),
    )


def in_rounds(default: int) -> Number:
    """The rule that ends a game after a number of rounds."""
    return Number(
        phrase("Number of rounds"),
        range(1, 100),
        default=default,
        says=lambda rounds: counted("%(num)s round", "%(num)s rounds", rounds),
    )


class Written(Record):
    """An entry."""

    seats: tuple[int, ...]  # those who play it
    typed: dict[str, str]  # by box, each sum that was typed as more than its value
    dealer: int | None = None
    out: Any = ()  # those at the table who sit it out
    open: bool = False  # only its first step is written

    @property
    def passed(self) -> bool:
        """Whether it has no fields, and scores nothing."""
        return vars(self).get("contract") in (PASS, ERASED)

    @property
    def erased(self) -> bool:
        return vars(self).get("contract") == ERASED

    @property
    def table(self) -> tuple[int, ...]:
        return (*self.seats, *self.out)

    def says_the_same(self, other: "Written") -> bool:
        """Whatever the order of the seats, and however its sums were typed."""

        def said(written: Written) -> dict[str, Any]:
            seats = {"seats": set(written.seats), "out": set(written.out)}
            return vars(written) | seats | {"typed": None}

        return said(self) == said(other)

    def stored(self, players: int = 0) -> Json:
        """`players` is the number of seats on the sheet, for a game that stores lists by seat."""
        stored = super().stored()
        typed = {key: text for key, text in stored.pop("typed", {}).items() if text}
        return stored | ({"typed": typed} if typed else {})


class Round(Written):
    beside: ClassVar = {
        "dealer": (Seat | None, None),
        "contract": (str, ""),
        "seats": (tuple[Seat, ...], ()),
        "open": (bool, False),
        "typed": (dict[str, str], {}),
    }


class Turn(Written):
    beside: ClassVar = {
        "seat": (Seat | None, None),
        "round": (Annotated[int, Meta(ge=1)] | None, None),
        "typed": (dict[str, str], {}),
    }

    seat: int
    round: int

    @property
    def seats(self) -> tuple[int, ...]:  # type: ignore[override]
        return (self.seat,)


def turn_slot(seat: int, number: int) -> str:
    return f"{number}.{seat}"
