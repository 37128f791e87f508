"""A least-recently-used cache in the memory of one process."""

import threading
from collections.abc import Callable, Hashable
from typing import Generic, TypeVar

from cachetools import LRUCache
from flask import current_app

Value = TypeVar("Value")


class Cache(Generic[Value]):
    """Each application has its own entries, since two databases can hold the same game id."""

    def __init__(self, name: str, capacity: int, size_of: Callable[[Value], int]) -> None:
        self.name, self.capacity, self.size_of = name, capacity, size_of
        self._lock = threading.Lock()

    def get(self, key: Hashable) -> Value | None:
        with self._lock:
            return self._cache().get(key)

    def put(self, key: Hashable, value: Value) -> None:
        if self.size_of(value) <= self.capacity:
            with self._lock:
                self._cache()[key] = value

    def discard(self, key: Hashable) -> None:
        with self._lock:
            self._cache().pop(key, None)

    def _cache(self) -> LRUCache[Hashable, Value]:
        caches: dict[str, LRUCache[Hashable, Value]] = current_app.extensions
        if self.name not in caches:
            caches[self.name] = LRUCache(self.capacity, self.size_of)
        return caches[self.name]
