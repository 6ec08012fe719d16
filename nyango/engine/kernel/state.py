"""State as data: kept under each plugin's own type, so it resets, copies and hashes unaided."""

from collections import deque
from collections.abc import Collection
from copy import deepcopy
from enum import Enum
from functools import cache, partial
from hashlib import blake2b
from operator import attrgetter
from types import FunctionType
from typing import Any, TypeVar, dataclass_transform

import attrs

from nyango.engine.kernel.plugin import Declaration, owner_of

T = TypeVar("T")
TRANSIENT = {"transient": True}
"""Field metadata for what no rule depends on, or what follows from other fields: not hashed."""
STATE_TYPES: dict[str, type] = {}
"""Every `@state` class by its `state_name`, so that a save can be read without importing."""
_PLAIN = frozenset({int, float, str, bool, type(None)})


@dataclass_transform(field_specifiers=(attrs.field,))
def state(cls: type[T]) -> type[T]:
    """Marks a plugin's state. Give each field a default, as it is made on first use."""
    cls = attrs.define(cls, slots=False, field_transformer=_unshared)
    STATE_TYPES[state_name(cls)] = cls
    return cls


def _unshared(_: type, fields: list[Any]) -> list[Any]:
    """A default such as `[]` would otherwise be one list for every actor, stage and run."""
    return [
        field.evolve(default=attrs.Factory(partial(deepcopy, field.default)))
        if type(field.default).__hash__ is None and not hasattr(field.default, "factory")
        else field
        for field in fields
    ]


def state_name(defined: Any) -> str:
    """A name that survives a move to another module of the same plugin."""
    return f"{owner_of(defined)}:{defined.__name__}"


class States(dict[type, Any]):
    def __missing__(self, cls: type) -> Any:
        self[cls] = made = cls()
        return made

    def changed(self, ignoring: Collection[str] = ()) -> dict[str, Any]:
        """By name, those that differ from new ones. Merely looking at a state changes nothing."""
        named = {
            state_name(cls): value
            for cls, value in self.items()
            if owner_of(cls) not in ignoring and value != cls()
        }
        return dict(sorted(named.items()))

    def forget(self, plugin_ids: frozenset[str]) -> None:
        for cls in [cls for cls in self if owner_of(cls) in plugin_ids]:
            del self[cls]


def fingerprint(*roots: object, ignoring: Collection[str] = ()) -> str:
    """A hash of all the state that can be reached from `roots`, but for some plugins' own."""
    seen: dict[int, int] = {}

    def plain(value: Any) -> object:
        kind: Any = type(value)
        if kind in _PLAIN:
            return value
        if isinstance(value, tuple | list | deque):
            return [part if type(part) in _PLAIN else plain(part) for part in value]
        if isinstance(value, Declaration):
            return value.id
        if isinstance(value, Enum):
            return value._name_
        if isinstance(value, dict):
            pairs = value.changed(ignoring) if isinstance(value, States) else value
            return [(plain(key), plain(part)) for key, part in pairs.items()]
        if isinstance(value, set | frozenset):
            return sorted(repr(plain(part)) for part in value)
        if kind is FunctionType:
            return state_name(value)
        if id(value) in seen:
            return (seen[id(value)],)
        seen[id(value)] = len(seen)
        return plain(_reader(kind)(value))

    return blake2b(ascii(plain(roots)).encode(), digest_size=8).hexdigest()


@cache
def _reader(kind: type) -> Any:
    if not attrs.has(kind):
        raise TypeError(
            f"state cannot hold a {kind.__name__}; use numbers, text, lists, dicts, sets, "
            "actors or other @state classes"
        )
    names = [field.name for field in attrs.fields(kind) if "transient" not in field.metadata]
    return attrgetter(*names) if names else lambda _: None
