"""Checks the types of the values that a mod hands to the engine.

A wrong value would otherwise fail later, in the engine, with nothing to say whose it was.
"""

import functools
import inspect
import operator
import re
import reprlib
import types
import typing
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any

from nyango.engine.code_cache import code_cache
from nyango.engine.core.faults import Fault, ModFault, defined_at
from nyango.engine.files.messages import tr

MAX_RETURNED = 100_000
Checker = Callable[[Any], bool]


def conforms(value: object, kind: object) -> bool:
    return checker_for(kind)(value)


def wrong_return(mod_id: str, function: object, returned: object, expected: object) -> ModFault:
    name = getattr(function, "__name__", "it")
    if isinstance(returned, list | tuple | set | frozenset) and len(returned) > MAX_RETURNED:
        message = tr(
            "{name} returned more than {most_returned} values; return fewer",
            name=name,
            most_returned=f"{MAX_RETURNED:,}",
        )
        return ModFault(Fault(mod_id, defined_at(function), message))
    message = _wrong_field(name, returned) or tr(
        "{name} returned {returned}; it must return {expected}",
        name=name,
        returned=reprlib.repr(returned)[:80],
        expected=expected,
    )
    return ModFault(Fault(mod_id, defined_at(function), message))


def _wrong_field(name: str, returned: Any) -> str:
    """Describes the first field of the wrong type in a record, or in a list of records."""
    for record in returned[:MAX_RETURNED] if type(returned) is list else [returned]:
        kind: Any = type(record)
        if not (hasattr(kind, "_fields") and kind.__module__.startswith("nyango.")):
            continue
        for field, hint, value in zip(kind._fields, _field_types(kind), record, strict=True):
            if not conforms(value, float if hint is int else hint):
                wanted = re.sub(r"[\w.]+\.(?=\w)", "", inspect.formatannotation(hint))
                given = reprlib.repr(value)[:80]
                return tr(
                    "{name} returned a {kind} whose {field} is {given}; that must be {wanted}",
                    name=name,
                    kind=kind.__name__,
                    field=field,
                    given=given,
                    wanted=wanted[:120],
                )
    return ""


def _is_number(value: Any) -> bool:
    return isinstance(value, (int, float)) and -1e30 < value < 1e30


def _either(first: Checker, second: Checker) -> Checker:
    return lambda value: first(value) or second(value)


@code_cache
def checker_for(kind: Any) -> Checker:
    origin, arguments = typing.get_origin(kind), typing.get_args(kind)
    if kind is float:
        return _is_number
    if origin in (typing.Union, types.UnionType):
        return functools.reduce(_either, map(checker_for, arguments))
    if origin is typing.Literal:
        return lambda value: value in arguments
    if origin in (Iterator, Callable, type):
        return lambda value: isinstance(value, origin)
    if origin in (Iterable, Sequence, list) or (origin is tuple and ... in arguments):
        each, shapes = checker_for(arguments[0]), (list, tuple, set, frozenset)
        return lambda value: (
            isinstance(value, shapes) and len(value) <= MAX_RETURNED and all(map(each, value))
        )
    if origin is Mapping:
        is_key, is_entry = map(checker_for, arguments)
        return lambda value: (
            isinstance(value, Mapping)
            and all(map(is_key, value))
            and all(map(is_entry, value.values()))
        )
    if hasattr(kind, "_fields"):
        # Fractions of a pixel do no harm, so any number passes for an int.
        hints = _field_types(kind)
        parts = [checker_for(float if hint is int else hint) for hint in hints]
        return lambda value: isinstance(value, kind) and all(map(operator.call, parts, value))
    if isinstance(kind, type) and kind is not Any and not getattr(kind, "_is_protocol", False):
        return lambda value: isinstance(value, kind)
    return lambda value: True


def _field_types(record: Any) -> list[Any]:
    try:
        hints = typing.get_type_hints(record)
    except NameError:  # It names a type that is imported for type checkers only.
        hints = {}
    return [hints.get(name, Any) for name in record._fields]
