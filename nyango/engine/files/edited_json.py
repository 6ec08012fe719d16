"""Reads and edits hand-edited JSON, so that a mistake costs only the entry that it is in."""

from collections.abc import Iterable
from typing import Any, TypeVar

import attrs

from nyango.engine.files.errors import printable
from nyango.engine.files.messages import clipped, joined, tr
from nyango.engine.files.structure import StructureError, structure

T = TypeVar("T")
Table = dict[str, Any]


class _DuplicateKey(str):
    """A key that its table has already. It equals no other, so both are written back."""

    __hash__ = object.__hash__

    def __eq__(self, other: object) -> bool:
        return self is other


def table_of(pairs: Iterable[tuple[str, Any]]) -> Table:
    """Builds a table that keeps both values of a repeated key, if they differ."""
    table: Table = {}
    for key, value in pairs:
        if key not in table:
            table[key] = value
        elif repr(value) != repr(table[key]):  # To Python, 1 and true are equal.
            table[_DuplicateKey(key)] = value
    return table


def pop_all(table: Table, key: str) -> list[Any]:
    """Removes a key, and returns each value that it had."""
    return [table.pop(each) for each in list(table) if str(each) == key]


def put(table: Table, key: str, value: object) -> None:
    """Replaces an entry where it stands. None deletes it."""
    for each in [each for each in table if str(each) == key]:
        if value is None or isinstance(each, _DuplicateKey):
            del table[each]
    if value is not None:
        table[key] = value


def ensure_container(content: Table, name: str, kind: type[T]) -> T:
    """Returns the table or list under `name`. Anything else there moves to another key."""
    if name in _repeated(content) or not isinstance(content.get(name), kind):
        for value in pop_all(content, name):
            content[_DuplicateKey(f"{name} (not used)")] = value
    found: T = content.setdefault(name, kind())
    return found


def valid_entries(content: Table, model: type[T]) -> tuple[T, list[str]]:
    """Returns a model of the valid entries, and what is wrong with each of the others."""
    problems: list[str] = []

    def fits(name: str, value: object, place: str = "") -> bool:
        try:
            structure({name: value}, model)
        except StructureError as invalid:
            message = invalid.found[0][1]
            problems.append(joined(": ", [place, message]) if place else message)
            return False
        return True

    def unambiguous(table: Table, prefix: str = "") -> list[tuple[str, Any]]:
        """Returns the entries whose keys are given once, and reports the others."""
        repeated = _repeated(table)
        problems.extend(
            tr("{prefix}{key} is given twice; keep one", prefix=prefix, key=repr(key)[:60])
            for key in sorted(repeated)
        )
        return [(key, value) for key, value in table.items() if str(key) not in repeated]

    valid: Table = {}
    for name, value in unambiguous(content):
        default = getattr(model(), name) if name in attrs.fields_dict(model) else None  # type: ignore[arg-type]
        if isinstance(value, dict) and isinstance(default, dict):
            entries = unambiguous(value, f"{name}: ")
            valid[name] = {key: each for key, each in entries if fits(name, {key: each}, name)}
        elif isinstance(value, list) and isinstance(default, list):
            valid[name] = [each for each in value if fits(name, [each])]
        elif fits(name, value):
            valid[name] = value
    return structure(valid, model), [printable(clipped(problem, 200)) for problem in problems]


def _repeated(table: Table) -> set[str]:
    return {str(key) for key in table if isinstance(key, _DuplicateKey)}
