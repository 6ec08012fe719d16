"""Checks what a mod's hooks return, and what it declares, against the engine's types for them."""

import functools
import importlib
import inspect
import reprlib
import typing
from collections.abc import Callable, Iterator
from itertools import islice
from typing import Any

import attrs

from nyango.engine.kernel.nonsense import MOST_ANSWERS, conforms, nonsense, test_for
from nyango.engine.kernel.plugin import Declaration


def checked(function: Callable[..., Any], spec: Callable[..., Any] | None, mod_id: str) -> Any:
    """A hook implementation that is a fault of the mod's if its answer does not fit the spec."""
    wanted = _hints(spec).get("return", Any) if spec else Any
    options = function.nyango_impl  # type: ignore[attr-defined]
    if not spec or wanted in (Any, type(None)) or options["wrapper"] or options["hookwrapper"]:
        return function
    fits, is_search = test_for(wanted), "Iterator" in str(wanted)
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
