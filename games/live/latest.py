"""A small cache that keeps only the newest revision of each thing."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from threading import Lock
from typing import Generic, TypeVar

V = TypeVar("V")


@dataclass
class _Slot(Generic[V]):
    held: tuple[int, V] | None = None
    lock: Lock = field(default_factory=Lock)


class Latest(Generic[V]):
    def __init__(self, size: int) -> None:
        self._size = size
        self._slots: OrderedDict[Hashable, _Slot[V]] = OrderedDict()
        self._lock = Lock()

    def get(self, key: Hashable, revision: int, make: Callable[[], tuple[int, V]]) -> tuple[int, V]:
        """A value at least as new as `revision`. Of many who ask at once, one makes it."""
        with self._lock:
            slot = self._slots.setdefault(key, _Slot())
            self._slots.move_to_end(key)
            if len(self._slots) > self._size:
                self._slots.popitem(last=False)
        with slot.lock:
            if slot.held is None or slot.held[0] < revision:
                slot.held = make()
            return slot.held

    def clear(self) -> None:
        with self._lock:
            self._slots.clear()
