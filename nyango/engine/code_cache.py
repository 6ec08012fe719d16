"""Caches that hold classes or functions, and so would keep a mod's replaced code alive."""

from collections.abc import Callable
from functools import cache
from typing import TypeVar, cast

F = TypeVar("F", bound=Callable[..., object])

_clears: list[Callable[[], None]] = []


def code_cache(function: F) -> F:
    """Caches a function's results until a mod is imported again."""
    cached = cache(function)
    _clears.append(cached.cache_clear)
    return cast(F, cached)


def clear_code_caches() -> None:
    for clear in _clears:
        clear()
