"""Checks what a mod returns or declares against the types that the engine has for it.

Nonsense would otherwise fail later, in the engine, with nothing to say whose it was.
"""

import functools
import importlib
import inspect
import reprlib
import types
import typing
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from typing import Any

import attrs

from nyango.engine.kernel.faults import Fault, ModFault, defined_at
from nyango.engine.kernel.plugin import Declaration

MOST_ANSWERS = 100_000
Test = Callable[[Any], bool]


def checked(function: Callable[..., Any], spec: Callable[..., Any] | None, mod_id: str) -> Any:
    """A hook implementation that is a fault of the mod's if its answer does not fit the spec."""
    wanted = _hints(spec).get("return", Any) if spec else Any
    options = function.nyango_impl  # type: ignore[attr-defined]
    if not spec or wanted in (Any, type(None)) or options["wrapper"] or options["hookwrapper"]:
        return function
    fits, is_search = _test(wanted), "Iterator" in str(wanted)
    expected = inspect.signature(spec).return_annotation

    @functools.wraps(function)
    def guarded(*args: Any) -> Any:
        answer = function(*args)
        if answer is None:
            return None
        if isinstance(answer, Iterator) and not is_search:
            answer = list(islice(answer, MOST_ANSWERS + 1))
        if not fits(answer):
            raise nonsense(mod_id, function, answer, expected)
        return answer

    return guarded


def conforms(value: object, kind: object) -> bool:
    return _test(kind)(value)


def nonsense(mod_id: str, function: object, answer: object, expected: object) -> ModFault:
    name = getattr(function, "__name__", "it")
    message = f"{name} returned {reprlib.repr(answer)[:80]}; it must return {expected}"
    return ModFault(Fault(mod_id, defined_at(function), message))


def misfit_fields(declared: Declaration) -> Iterator[str]:
    """Only the engine's own fields are checked, as a mod's types are its own affair."""
    model = next(cls for cls in type(declared).__mro__ if cls.__module__.startswith("nyango."))
    hints = _hints(model)
    for field in attrs.fields(model):
        value = getattr(declared, field.name, None)
        if not conforms(value, hints.get(field.name, Any)):
            expected = getattr(field.type, "__name__", field.type)
            yield f"{declared!r} has {field.name}={reprlib.repr(value)}; give it a {expected}"


@functools.cache
def _hints(typed: Any) -> dict[str, Any]:
    # The engine names some types for type checkers only; the public API has them all.
    names = vars(importlib.import_module("nyango")) | getattr(typed, "__globals__", {})
    try:
        return typing.get_type_hints(typed, localns=names)
    except (NameError, AttributeError, TypeError, SyntaxError):
        return {}


def _is_number(value: Any) -> bool:
    return isinstance(value, int | float) and abs(value) < 1e30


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
    if origin in (Iterator, Callable, type):
        return lambda value: isinstance(value, origin)
    if origin in (Iterable, Sequence, list) or (origin is tuple and ... in arguments):
        each, shapes = _test(arguments[0]), (list, tuple, set, frozenset)
        return lambda value: (
            isinstance(value, shapes) and len(value) <= MOST_ANSWERS and all(map(each, value))
        )
    if hasattr(kind, "_fields"):
        # Whole numbers of pixels are a matter of taste, so any number passes for one.
        hints = [_hints(kind).get(name, Any) for name in kind._fields]
        parts = [_test(float if hint is int else hint) for hint in hints]
        return lambda value: (
            isinstance(value, kind)
            and all(test(part) for test, part in zip(parts, value, strict=True))
        )
    if isinstance(kind, type) and kind is not Any and not getattr(kind, "_is_protocol", False):
        return lambda value: isinstance(value, kind)
    return lambda value: True
