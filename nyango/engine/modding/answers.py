"""Checks what a mod's hook returns against the type in the hook's spec.

Nonsense would otherwise fail later, in the engine, with nothing to say whose it was.
"""

import functools
import importlib
import inspect
import math
import types
import typing
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import Any

from nyango.engine.kernel.faults import Fault, ModFault, defined_at

MOST_ANSWERS = 100_000
Test = Callable[[Any], bool]


def checked(function: Callable[..., Any], spec: Callable[..., Any] | None, mod_id: str) -> Any:
    wanted = _returns(spec) if spec else Any
    options = function.nyango_impl  # type: ignore[attr-defined]
    if wanted in (Any, type(None)) or options["wrapper"] or options["hookwrapper"]:
        return function
    fits, is_search = _test(wanted), "Iterator" in str(wanted)

    @functools.wraps(function)
    def guarded(*args: Any) -> Any:
        answer = function(*args)
        if answer is None:
            return None
        if isinstance(answer, Iterator) and not is_search:
            answer = list(islice(answer, MOST_ANSWERS + 1))
        if not fits(answer):
            assert spec
            expected = inspect.signature(spec).return_annotation
            message = f"{function.__name__} returned {repr(answer)[:80]}; it must return {expected}"
            raise ModFault(Fault(mod_id, defined_at(function), message))
        return answer

    return guarded


@functools.cache
def _returns(spec: Callable[..., Any]) -> Any:
    # The engine's specs name their types for type checkers only; the public API has them all.
    try:
        names = vars(importlib.import_module("nyango"))
        return typing.get_type_hints(spec, localns=names | spec.__globals__).get("return", Any)
    except NameError:
        return Any


def _is_number(value: Any) -> bool:
    return isinstance(value, int | float) and math.isfinite(value) and abs(value) < 1e30


@functools.cache
def _test(kind: Any) -> Test:
    origin, arguments = typing.get_origin(kind), typing.get_args(kind)
    if kind is float:
        return _is_number
    if origin in (typing.Union, types.UnionType):
        tests = [_test(option) for option in arguments]
        return lambda value: any(test(value) for test in tests)
    if origin is typing.Literal:
        return lambda value: value in arguments
    if origin is Iterator:
        return lambda value: isinstance(value, Iterator)
    if origin in (Iterable, list) or (origin is tuple and arguments[-1] is ...):
        each, shapes = _test(arguments[0]), tuple if origin is tuple else (list, tuple)
        return lambda value: (
            isinstance(value, shapes) and len(value) <= MOST_ANSWERS and all(map(each, value))
        )
    if hasattr(kind, "_fields"):
        # Whole numbers of pixels are a matter of taste, so any number passes for one.
        hints = typing.get_type_hints(kind).values()
        parts = [_test(float if hint is int else hint) for hint in hints]
        return lambda value: (
            isinstance(value, kind)
            and all(test(part) for test, part in zip(parts, value, strict=True))
        )
    if isinstance(kind, type) and kind is not Any:
        return lambda value: isinstance(value, kind)
    return lambda value: True
