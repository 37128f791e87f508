"""A long list, held as bytes."""

import pickle
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from typing import Generic, TypeVar

T = TypeVar("T")
BATCH = 200


class Packed(Generic[T]):
    """As objects, 20,000 games make each full garbage collection stop the server for 0.1 s."""

    def __init__(self, items: Iterable[T]) -> None:
        self._batches: list[bytes] = []
        self._length = 0
        remaining = iter(items)
        while batch := list(islice(remaining, BATCH)):
            self._batches.append(pickle.dumps(batch))
            self._length += len(batch)

    def batches(self) -> Iterator[list[T]]:
        return map(pickle.loads, self._batches)

    def __iter__(self) -> Iterator[T]:
        return chain.from_iterable(self.batches())

    def __len__(self) -> int:
        return self._length
