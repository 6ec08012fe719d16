"""Gathers a mod's hooks, and catches the mistakes that pluggy would let pass in silence."""

import inspect
from collections.abc import Callable, Iterator
from difflib import get_close_matches
from types import ModuleType
from typing import Any

from nyango.engine.core.faults import defined_at, mod_of
from nyango.engine.files.errors import Problem, unknown
from nyango.engine.files.messages import tr
from nyango.engine.modding.containment.return_checks import checked

Function = Callable[..., Any]
Hooks = dict[str, Function]
MISSPELT = 0.85
"""How alike, from 0 to 1, a name must be to a hook's to be taken for a misspelling of it."""


def functions(owner: object) -> Iterator[tuple[str, Function]]:
    return ((name, member) for name, member in vars(owner).items() if inspect.isfunction(member))


def guarded_hooks(module: ModuleType, specs: Hooks, mod_id: str) -> Hooks:
    """Returns a module's hook implementations, each wrapped to check what it returns."""
    return {
        name: checked(function, specs.get(options["specname"] or name), mod_id)
        for name, function in functions(module)
        if (options := getattr(function, "nyango_impl", None))
    }


def hook_problems(module: ModuleType, specs: Hooks, lacks_optional: bool) -> Iterator[Problem]:
    """Yields a module's mistakes. While an optional mod is off, an unknown hook may be its."""
    for name, function in functions(module):
        if lacks_optional and _is_foreign(name, function, specs):
            continue
        for message in _mistakes(name, function, specs, function.__module__ == module.__name__):
            yield Problem(message, defined_at(function))


def _is_foreign(name: str, function: Function, specs: Hooks) -> bool:
    """Returns whether a function implements a hook that is not even close to a known one."""
    options = getattr(function, "nyango_impl", None)
    return options is not None and not get_close_matches(
        options["specname"] or name, specs, 1, MISSPELT
    )


def stray_hooks(modules: list[ModuleType], registered: list[ModuleType]) -> Iterator[Problem]:
    """Yields a problem for each hook that no registered module has at its top level."""
    called = {function for module in registered for _, function in functions(module)}
    for module in modules:
        classes = (each for each in vars(module).values() if inspect.isclass(each))
        for name, function in (found for owner in (module, *classes) for found in functions(owner)):
            is_hook = hasattr(function, "nyango_impl") and function.__module__ == module.__name__
            if is_hook and function not in called:
                message = tr(
                    "{name} is never called; put or import it at the top level of plugin.py",
                    name=name,
                )
                yield Problem(message, defined_at(function))


def _mistakes(name: str, function: Function, specs: Hooks, written_here: bool) -> Iterator[str]:
    if (options := getattr(function, "nyango_impl", None)) is None:
        if name in specs and written_here and not hasattr(function, "nyango_spec"):
            yield tr("{name} is never called; put @hookimpl above it", name=name)
        return
    if not mod_of(function.__module__):
        # Its faults and hangs could not be told from the game's own.
        yield tr(
            "{name} comes from {module}; import it relatively (`from . import`)",
            name=name,
            module=function.__module__,
        )
    if (spec := specs.get(options["specname"] or name)) is None:
        if not options["optionalhook"]:
            yield unknown("hook", options["specname"] or name, specs)
        return
    offered = inspect.signature(spec).parameters
    for argument in inspect.signature(function).parameters.values():
        if argument.name not in offered:
            yield tr(
                "{name} has an {unknown}",
                name=name,
                unknown=unknown("argument", argument.name, offered),
            )
        elif argument.default is not argument.empty or argument.kind is argument.KEYWORD_ONLY:
            yield tr(
                "{name} would never be given {argument}; remove its default or *",
                name=name,
                argument=repr(argument.name),
            )
    yields, wraps = (
        inspect.isgeneratorfunction(function),
        options["wrapper"] or options["hookwrapper"],
    )
    is_fact = spec.__annotations__.get("return", "") in (None, "None")
    if wraps and not yields:
        yield tr("{name} is a wrapper; give it a `yield`", name=name)
    elif inspect.iscoroutinefunction(function) or (yields and is_fact and not wraps):
        yield tr("{name} would never run; remove `async` or `yield`", name=name)
