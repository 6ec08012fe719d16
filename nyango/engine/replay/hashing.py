"""Hashes of state. They cover values, and no name of a class, a field or a function.

Recordings store these hashes, so the way that a value is hashed must never change.
"""

from collections import deque
from collections.abc import Collection
from enum import Enum
from hashlib import blake2b
from types import FunctionType
from typing import Any

from nyango.engine.core.plugin import Declaration
from nyango.engine.core.state import States, is_huge, state_fields

_PLAIN = frozenset({float, str, bool, type(None)})
_SEQUENCES = tuple, list, deque


def fingerprint(*roots: object, ignoring: Collection[str] = ()) -> str:
    """Returns a hash of all state reachable from `roots`, except the ignored plugins' own."""
    seen: dict[int, int] = {}

    def plain(value: Any) -> object:
        kind: Any = type(value)
        if kind is int:
            return hex(value) if is_huge(value) else value
        if kind in _PLAIN:
            return value
        if isinstance(value, _SEQUENCES):
            return list(map(plain, value))
        if isinstance(value, Declaration):
            return value.id
        if isinstance(value, Enum):
            is_plain = isinstance(value.value, int | str)
            return plain(value.value) if is_plain else list(kind).index(value)
        if isinstance(value, States):
            return plain(value.changed(ignoring))
        if isinstance(value, dict):
            return [(plain(key), plain(part)) for key, part in value.items()]
        if isinstance(value, set | frozenset):
            return sorted(ascii(plain(part)) for part in value)
        if kind is FunctionType:
            return ()
        if id(value) in seen:
            return (seen[id(value)],)
        seen[id(value)] = len(seen)
        return [plain(getattr(value, name)) for name in state_fields(kind)]

    return blake2b(ascii(plain(roots)).encode(), digest_size=8).hexdigest()
