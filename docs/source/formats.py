"""The TOML files' keys and the rules' words, as both the reference and the schemas need them."""

import typing
from collections.abc import Iterator
from functools import cache
from typing import Any, NamedTuple

import attrs

from docs.source.reading import field_docs
from nyango.engine.core.rules import Rules
from nyango.engine.modding.built_in import built_in_plugins
from nyango.engine.modding.data_rules.reader import RULE_KEYS, SHORTEST_TIMER_MS, Vocabulary
from nyango.engine.modding.manifest.models import Edits, Scope

_RULE_KEYS = {
    "when": "The event that it waits for. Required.",
    "if": "Conditions that must all hold.",
    "unless": "Conditions of which none may hold.",
    "then": "Results, in the order written. Required.",
    "times": "An amount: how often the results happen each time, 100 at most.",
    "ms": f'With `when = "timer"`, its period: {SHORTEST_TIMER_MS} at least.',
    "needs": "Mechanics and mods without which the rule sleeps.",
    "id": "A name by which `for_run`, `for_stage` and code can switch it. Rules may share one.",
    "on": "With `false`, it sleeps until it is switched on.",
}


class Key(NamedTuple):
    name: str
    type: Any
    default: Any
    """`attrs.NOTHING` for a key that is required."""
    about: str
    is_shared: bool
    """Whether it is one of those that every scope has."""


def keys(model: type) -> Iterator[Key]:
    docs = field_docs(model)
    shared = attrs.fields_dict(Scope) if issubclass(model, Edits) else {}
    for field in attrs.fields(attrs.resolve_types(model)):
        default, kind = field.default, field.type
        if isinstance(default, attrs.Factory):  # type: ignore[arg-type]
            default = None
        if type(None) in typing.get_args(kind):
            kind = typing.get_args(kind)[0]
        yield Key(field.name, kind, default, docs[field.name], field.name in shared)


def rule_keys() -> dict[str, str]:
    return {key: _RULE_KEYS[key] for key in RULE_KEYS}


@cache
def rules() -> Rules:
    return Rules(built_in_plugins())


@cache
def vocabulary() -> Vocabulary:
    return Vocabulary(rules())
