"""Rules that play as their originals do, and note which plugin takes each hook."""

import functools
import inspect
from collections.abc import Callable, Generator
from typing import Any

import attrs

from nyango.engine.core.plugin import HookHolder, Plugin
from nyango.engine.core.rules import Rules
from nyango.engine.modding.containment.hook_checks import Function, functions

Note = Callable[[str, str, bool], None]
"""Is told a hook, a plugin that was called for it, and whether that took it."""


def traced(rules: Rules, note: Note) -> Rules:
    """Returns a copy of the rules that tells `note` of every hook call.

    A plugin takes a fact by hearing it, and any other hook by answering.
    """
    facts = {
        name
        for name, hook in vars(rules.hooks).items()
        if hook.spec
        and not hook.spec.opts["firstresult"]
        and hook.spec.function.__annotations__.get("return") in (None, "None")
    }

    def spy(plugin: Plugin, name: str, function: Function) -> Function:
        hook = function.nyango_impl["specname"] or name  # type: ignore[attr-defined]

        def call(*args: Any) -> Any:
            answer = function(*args)
            note(hook, plugin.id, answer is not None or hook in facts)
            return answer

        def wrap(*args: Any) -> Generator[None, Any, Any]:
            note(hook, plugin.id, True)
            return (yield from function(*args))

        return functools.wraps(function)(wrap if inspect.isgeneratorfunction(function) else call)

    def spied(plugin: Plugin, owner: HookHolder) -> HookHolder:
        spies = {
            name: spy(plugin, name, function)
            for name, function in functions(owner)
            if hasattr(function, "nyango_impl")
        }
        return HookHolder(vars(owner) | spies)

    known = [attrs.evolve(p, hooks=tuple(spied(p, each) for each in p.hooks)) for p in rules.known]
    return Rules(known, rules.off, rules.overrides)
