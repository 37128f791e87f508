"""Running values over a sheet's entries, kept so that a new entry costs one step."""

from collections.abc import Callable, Hashable
from typing import Any, NamedTuple, TypeVar

State = TypeVar("State")
Item = TypeVar("Item")


class _Fold(NamedTuple):
    basis: object
    items: tuple[Any, ...]
    states: tuple[Any, ...]


class Folds:
    """A cache that a sheet hands on to the next. It changes no answer, only the work done."""

    def __init__(self) -> None:
        self._latest: dict[Hashable, _Fold] = {}

    def states(
        self,
        name: Hashable,
        items: tuple[Item, ...],
        first: State,
        step: Callable[[State, Item], State],
        basis: object = None,
    ) -> tuple[State, ...]:
        """`first`, then the state after each item. `basis` is whatever else `step` reads.

        Steps are only run from the first item that differs from the last call under this name.
        """
        known = self._latest.get(name)
        if known and known.basis == (first, basis):
            kept = known.states[: _shared_start(known.items, items) + 1]
        else:
            kept = (first,)
        state, added = kept[-1], []
        for item in items[len(kept) - 1 :]:
            state = step(state, item)
            added.append(state)
        states = kept + tuple(added)
        self._latest[name] = _Fold((first, basis), items, states)
        return states


def _shared_start(some: tuple[Any, ...], others: tuple[Any, ...]) -> int:
    shorter = min(len(some), len(others))
    if some[:shorter] == others[:shorter]:
        return shorter
    return next(place for place in range(shorter) if some[place] != others[place])
