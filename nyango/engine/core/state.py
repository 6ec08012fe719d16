"""State as data: kept under each plugin's own type, so it resets, copies and saves unaided."""

from collections.abc import Collection
from copy import deepcopy
from functools import partial
from typing import Any, TypeVar, dataclass_transform

import attrs

from nyango.engine.code_cache import code_cache
from nyango.engine.core.plugin import STATE_TYPES, owner_of
from nyango.engine.files.messages import tr

T = TypeVar("T")

TRANSIENT = {"transient": True}
"""Field metadata for what no rule depends on, or what follows from other fields: not hashed."""


@dataclass_transform(field_specifiers=(attrs.field,))
def state(cls: type[T]) -> type[T]:
    """Marks a plugin's state. Give each field a default, as it is made on first use."""
    cls = attrs.define(cls, slots=False, field_transformer=_unshared)
    known = STATE_TYPES[owner_of(cls)]
    known.append(cls)
    cls.__nyango_order__ = len(known)  # type: ignore[attr-defined]
    return cls


def _unshared(_: type, fields: list[Any]) -> list[Any]:
    """Turns mutable defaults such as `[]` into factories, so that instances share none."""
    return [
        field.evolve(default=attrs.Factory(partial(deepcopy, field.default)))
        if type(field.default).__hash__ is None and not hasattr(field.default, "factory")
        else field
        for field in fields
    ]


def is_huge(number: int) -> bool:
    """Returns whether to write a number in hex, as Python refuses very long decimals."""
    return number.bit_length() > 1024


@code_cache
def state_fields(kind: type) -> list[str]:
    """Returns the names of an attrs class's fields, without the transient ones."""
    if not attrs.has(kind):
        raise TypeError(
            tr(
                "state cannot hold a {kind}; "
                "use numbers, text, lists, dicts, sets, actors or other @state classes",
                kind=kind.__name__,
            )
        )
    return [field.name for field in attrs.fields(kind) if "transient" not in field.metadata]


class States(dict[type, Any]):
    """Instances of `@state` classes, by class. Each is made on first use."""

    def __missing__(self, cls: type) -> Any:
        self[cls] = made = cls()
        return made

    def changed(self, ignoring: Collection[str] = ()) -> list[Any]:
        """Returns the states that differ from new ones, by plugin and then by class.

        A state that has only been read is therefore left out.
        """
        classes = sorted(
            self, key=lambda cls: (owner_of(cls), vars(cls).get("__nyango_order__", 0))
        )
        return [
            self[cls] for cls in classes if owner_of(cls) not in ignoring and self[cls] != cls()
        ]

    def forget(self, plugin_ids: frozenset[str]) -> None:
        for cls in [cls for cls in self if owner_of(cls) in plugin_ids]:
            del self[cls]
