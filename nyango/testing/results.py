"""What a scenario's stage has come to, as plain data, and how it compares with what is expected."""

from collections import deque
from collections.abc import Callable, Mapping
from enum import Enum
from itertools import zip_longest
from typing import Any

import attrs

from nyango.engine.core.adjustments import switchable
from nyango.engine.core.menu_stage import MenuStage
from nyango.engine.core.plugin import Declaration, owner_of
from nyango.engine.core.rules import Rules
from nyango.engine.core.stage import Stage
from nyango.engine.core.state import state_fields
from nyango.engine.core.state_data import state_name
from nyango.engine.core.storage import Storage
from nyango.engine.grid.plugins.cat import Lives
from nyango.engine.grid.rule_language.amounts import Counter
from nyango.engine.grid.world import World

GRID_RESULTS = ("lives", "cat", "board", "enemies", "status", "counters")


def result_of(stage: Stage) -> dict[str, Any]:
    """Returns what `nyango sim` prints."""
    if not isinstance(stage, World):
        basics = {"outcome": stage.outcome, "score": stage.run.score, "stage": stage.number}
        return basics | {"state": _state_of(stage)}
    world = stage
    return {
        "outcome": world.outcome,
        "lives": world.cat.hp,
        "score": world.run.score,
        "cat": list(world.cat.cell),
        "board": world.rows(),
        "enemies": [
            {
                "kind": enemy.kind.id,
                "at": list(enemy.cell),
                "hp": enemy.hp,
                "stunned": world.is_stunned(enemy),
            }
            for enemy in sorted(world.enemies, key=lambda enemy: enemy.cell[::-1])
        ],
        "status": sorted(status.id for status in world.cat.statuses),
        "counters": {
            key: each.value(world) for key, each in world.run.allowed.table(Counter).items()
        },
    }


def further_results(stage: Stage, storage: Storage) -> dict[str, Callable[[], Any]]:
    """Returns the results that are worked out only where one is expected."""
    rules = stage.run.allowed
    offered = stage.offered if isinstance(stage, MenuStage) else ()
    return {
        "lives": lambda: stage.cat.hp if isinstance(stage, World) else stage.run.state(Lives).left,
        "stage": lambda: stage.number,
        "state": lambda: _state_of(stage),
        "settings": lambda: {key: stage.setting(key) for key in rules.schema},
        "on": lambda: {name: stage.is_on(name) for name in switchable(rules)},
        "choices": lambda: [choice.id for choice in offered if choice.enabled],
        "stored": lambda: {n: _plain(storage.state(c)) for n, c in state_classes(rules).items()},
    }


def state_classes(rules: Rules) -> dict[str, type]:
    """Returns the plugins' `@state` classes by name. Of two with one name, the later counts."""
    classes = (cls for plugin in rules.plugins.values() for cls in plugin.states)
    return {state_name(cls, rules).partition(":")[2]: cls for cls in classes}


def _state_of(stage: Stage) -> dict[str, Any]:
    kind: type = type(stage)
    own = (name for name in state_fields(kind) if name not in state_fields(Stage))
    fields = {} if isinstance(stage, World) else {name: getattr(stage, name) for name in own}
    mods = [name for name, plugin in stage.rules.plugins.items() if plugin.kind == "code"]
    for name, cls in state_classes(stage.run.allowed).items():
        if owner_of(cls) in mods or cls in (*stage.states, *stage.run.states):
            on_stage: object = stage.state(cls)
            fields[name] = stage.run.state(cls) if on_stage == cls() else on_stage
    return {name: _plain(value, (stage,)) for name, value in fields.items()}


def _plain(value: Any, within: tuple[object, ...] = ()) -> Any:
    """Returns state as JSON data. An object that is met within itself becomes None."""
    if isinstance(value, Declaration):
        return value.id
    if isinstance(value, Enum):
        return _plain(value.value)
    if isinstance(value, Mapping):
        return {str(_plain(key)): _plain(part, within) for key, part in value.items()}
    if isinstance(value, list | tuple | deque | set | frozenset):
        parts = [_plain(part, within) for part in value]
        return sorted(parts, key=repr) if isinstance(value, set | frozenset) else parts
    if attrs.has(type(value)) and not any(value is outer for outer in within):
        kind: type = type(value)
        return {name: _plain(getattr(value, name), (*within, value)) for name in state_fields(kind)}
    return value if isinstance(value, int | float | str) else None


def side_by_side(left: list[Any], right: list[str], headings: tuple[str, str]) -> list[str]:
    rows = list(zip_longest(map(str, left), right, fillvalue=""))
    width = max(len(row) for row, _ in [*rows, headings])
    return [
        f"  {headings[0]:{width}}   {headings[1]}",
        *(f"  {one:{width}}   {other}{'  <' * (one != other)}" for one, other in rows),
    ]


def matches(wanted: Any, found: Any) -> bool:
    """Compares for equality, except that an expected table need not give every key."""
    if isinstance(wanted, dict) and isinstance(found, dict):
        return all(key in found and matches(value, found[key]) for key, value in wanted.items())
    if isinstance(wanted, list | tuple) and isinstance(found, list):
        return len(wanted) == len(found) and all(map(matches, wanted, found))
    return bool(wanted == found) and isinstance(wanted, bool) == isinstance(found, bool)
