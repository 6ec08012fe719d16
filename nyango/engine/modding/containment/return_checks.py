"""Checks what a mod's hooks return, and what it declares, against the engine's types for them."""

import functools
import inspect
import re
import reprlib
import typing
from collections.abc import Callable, Iterator
from itertools import islice
from pathlib import Path
from typing import Any

import attrs

from nyango.engine.code_cache import code_cache
from nyango.engine.core.plugin import Declaration
from nyango.engine.core.settings import is_settings_class
from nyango.engine.core.type_checks import MAX_RETURNED, checker_for, conforms, wrong_return
from nyango.engine.files.errors import Origin
from nyango.engine.files.messages import tr
from nyango.engine.grid.kinds import Enemy, EnemyStats

ENEMY_STATS = [name for name, part in vars(EnemyStats).items() if isinstance(part, property)]


def checked(function: Callable[..., Any], spec: Callable[..., Any] | None, mod_id: str) -> Any:
    """Wraps a hook implementation to raise ModFault if its result does not fit the spec."""
    wanted = _hints(spec).get("return", Any) if spec else Any
    options = function.nyango_impl  # type: ignore[attr-defined]
    if not spec or wanted in (Any, type(None)) or options["wrapper"] or options["hookwrapper"]:
        return function
    fits, is_search = checker_for(wanted), "Iterator" in str(wanted)
    expected = inspect.signature(spec).return_annotation

    @functools.wraps(function)
    def guarded(*args: Any) -> Any:
        returned = function(*args)
        if returned is None:
            return None
        if isinstance(returned, Iterator) and not is_search:
            returned = list(islice(returned, MAX_RETURNED + 1))
        if not fits(returned):
            raise wrong_return(mod_id, function, returned, expected)
        return returned

    return guarded


def misfit_fields(declared: Declaration) -> Iterator[str]:
    """Yields a message for each of the engine's fields that has a value of the wrong type."""
    model = next(cls for cls in type(declared).__mro__ if cls.__module__.startswith("nyango."))
    hints = _hints(model)
    for field in attrs.fields(model):
        value = getattr(declared, field.name, None)
        if not conforms(value, hints.get(field.name, Any)):
            expected = getattr(field.type, "__name__", field.type)
            if isinstance(declared, Enemy) and field.name == "behaviour":
                expected = tr('Behaviour\'s id: WALK = Behaviour("walk", think), then "walk" here')
            yield tr(
                "{declared} has {field}={value}; give it a {expected}",
                declared=repr(declared),
                field=field.name,
                value=reprlib.repr(value),
                expected=expected,
            )
    if isinstance(declared, Enemy) and isinstance(stats := declared.stats, type):
        if not is_settings_class(stats):
            yield tr(
                "{declared} has stats={stats}; put @settings above that class",
                declared=repr(declared),
                stats=stats.__name__,
            )
            return
        fields = attrs.fields_dict(typing.cast(Any, stats))
        if lacking := [name for name in ENEMY_STATS if name not in fields]:
            yield tr(
                "{declared} needs more settings; add {lacking} to {stats}",
                declared=repr(declared),
                lacking=", ".join(lacking),
                stats=stats.__name__,
            )


def declared_at(path: Path, declared: Declaration) -> Origin:
    """Returns the line that makes a declaration, if its id is written out there."""
    text = path.read_text("utf-8", "replace")
    call = re.search(rf"\b{type(declared).__name__}\(\s*.{re.escape(str(declared.id))}['\"]", text)
    return Origin(path, text.count("\n", 0, call.start()) + 1 if call else 0)


@code_cache
def _hints(typed: Any) -> dict[str, Any]:
    try:
        return typing.get_type_hints(typed)
    except (NameError, AttributeError, TypeError, SyntaxError):
        return {}
