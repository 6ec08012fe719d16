"""The `set`, `add` and `multiply` of a row, whether it is a charm's or a street's."""

from collections.abc import Iterator, Mapping
from typing import Any, Protocol

from nyango import Change, Operation, Run, World

OPERATIONS: tuple[Operation, ...] = ("set", "add", "multiply")


class HasEdits(Protocol):
    @property
    def set(self) -> Mapping[str, Any]: ...
    @property
    def add(self) -> Mapping[str, Any]: ...
    @property
    def multiply(self) -> Mapping[str, Any]: ...


def changes_of(row: HasEdits) -> Iterator[Change]:
    for operation in OPERATIONS:
        for key, value in getattr(row, operation).items():
            yield Change(key, value, operation)


def make_changes(store: Run | World, row: HasEdits, times: int = 1) -> None:
    """Changes the settings of a run or a stage. What is added is added so many `times`."""
    for key, value in row.set.items():
        store.change(key, set=value)
    for key, value in row.add.items():
        store.change(key, add=value * times)
    for key, value in row.multiply.items():
        store.change(key, multiply=value)
