"""Carries a stage in play over to another version of the mods.

It is pickled, in memory only, as pickle knows classes and functions by name and so finds the new
ones. What belongs to the rules is left out, and looked up again in the new rules.
"""

import io
import pickle
from collections.abc import Callable
from functools import lru_cache, partial
from operator import attrgetter
from typing import Any

import attrs

from nyango.engine.core.adjustments import Adjustment, Adjustments
from nyango.engine.core.faults import mod_of
from nyango.engine.core.plugin import Declaration, Table
from nyango.engine.core.rules import Rules
from nyango.engine.core.settings import is_settings_class
from nyango.engine.core.stage import Stage
from nyango.engine.core.storage import StorageReads
from nyango.engine.grid.actors import Behaviour
from nyango.engine.grid.geometry import Grid
from nyango.engine.grid.kinds import Body, Enemy
from nyango.engine.replay.hashing import fingerprint

REBUILT = ("values", "plan", "drawn")
"""The fields that are taken from the stage as it begins under the new rules."""
Lookup = Callable[[Stage], object]
"""Finds one thing of the new rules, given the stage as it begins under them."""


class CannotCarry(Exception):
    """The stage as it stands has no meaning under another version."""


class CarriedStage:
    """A copy of a stage. `opened` is the same stage as it began.

    Making one raises if the stage holds what has no name, such as a timer with a lambda.
    """

    def __init__(self, stage: Stage, opened: Stage) -> None:
        self._beginning = _beginning(opened)
        self._changes = [each for each in _made(stage) if each.operation != "switch"]
        for each in _made(opened):
            if each in self._changes:
                self._changes.remove(each)
        file = io.BytesIO()
        packer = _Packer(file, stage)
        packer.dump(stage)
        self._data, self._lookups = file.getvalue(), packer.lookups

    def under(self, opened: Stage) -> Stage:
        """Returns it under the rules of `opened`, which is the stage newly begun, or raises."""
        if _beginning(opened) != self._beginning:
            raise CannotCarry("the stage begins otherwise")
        opened.values = opened.values.after(each.as_change(opened.rules) for each in self._changes)
        unpacker = _Unpacker(io.BytesIO(self._data))
        unpacker.found = [find(opened) for find in self._lookups]
        stage: Stage = unpacker.load()
        stage.run.allowed = opened.run.allowed
        stage.run.apply_adjustments()
        return stage


def _beginning(opened: Stage) -> object:
    """Returns how a stage begins, and all that it may have copied from the rules since."""
    rules = opened.run.allowed
    return (
        [*opened.rules.plugins],
        fingerprint(opened),
        {body.id: body.sprite for body in rules.table(Body).values()},
        {enemy.id: enemy.behaviour for enemy in rules.table(Enemy).values()},
        {
            name: getattr(each.think, "__name__", "")
            for name, each in rules.table(Behaviour).items()
        },
        {name: [*rules.table(table.row)] for name, table in rules.table(Table).items()},
    )


def _made(stage: Stage) -> list[Adjustment]:
    return stage.state(Adjustments).made


class _Packer(pickle.Pickler):
    def __init__(self, file: io.BytesIO, stage: Stage) -> None:
        super().__init__(file)
        self._stage = stage
        self._names = {each: name for name, each in _declarations(stage.run.allowed).items()}
        self._rebuilt = {id(getattr(stage, name)): name for name in REBUILT if hasattr(stage, name)}
        self._numbers: dict[int, int] = {}
        self.lookups: list[Lookup] = []

    def persistent_id(self, thing: object) -> int | None:
        if id(thing) not in self._numbers and (lookup := self._lookup(thing)):
            self._numbers[id(thing)] = len(self.lookups)
            self.lookups.append(lookup)
        return self._numbers.get(id(thing))

    def _lookup(self, thing: object) -> Lookup | None:
        if id(thing) in self._rebuilt:
            return attrgetter(self._rebuilt[id(thing)])
        if isinstance(thing, Grid | StorageReads):
            return lambda _: thing
        if isinstance(thing, Rules):
            return partial(_rules_with, set(thing.plugins))
        if isinstance(thing, Declaration):
            name = self._names[thing]
            return lambda opened: _declarations(opened.run.allowed)[name]
        return self._settings_lookup(thing) if is_settings_class(type(thing)) else None

    def _settings_lookup(self, settings: Any) -> Lookup:
        """Finds the new settings, with whatever the stage had changed in its copy of the old."""
        kind, schema = type(settings), self._stage.rules.schema
        key = next(key for key, each in schema.items() if each.holder is kind)
        usual = self._stage.settings(kind)
        own = {name: each for name, each in vars(settings).items() if each != getattr(usual, name)}
        return partial(_settings, key, own)

    def reducer_override(self, thing: Any) -> Any:
        """Stores a mod's objects by the names of their fields, which the edit may change."""
        kind: type = type(thing)
        if mod_of(kind.__module__) and hasattr(thing, "_asdict"):
            return _named_tuple, (kind, thing._asdict())
        if mod_of(kind.__module__) and attrs.has(kind):
            fields = (field for field in attrs.fields(kind) if hasattr(thing, field.name))
            stored = {_name_and_type(field): getattr(thing, field.name) for field in fields}
            return object.__new__, (kind,), stored, None, None, _fill
        return NotImplemented


class _Unpacker(pickle.Unpickler):
    found: list[object]

    def persistent_load(self, number: int) -> object:
        return self.found[number]


@lru_cache(maxsize=2)
def _declarations(rules: Rules) -> dict[tuple[str, str, str], Declaration]:
    return {
        (plugin.id, type(each).__name__, each.id): each
        for plugin in rules.known
        for each in plugin.declarations
    }


def _rules_with(on: set[str], opened: Stage) -> Rules:
    if on == opened.rules.plugins.keys():
        return opened.rules
    return opened.run.allowed.without(opened.run.allowed.plugins.keys() - on, keeping=on)


def _settings(key: str, own: dict[str, object], opened: Stage) -> object:
    return attrs.evolve(opened.values[opened.rules.schema[key].holder], **own)


def _named_tuple(kind: type, fields: dict[str, object]) -> object:
    return kind(**fields)


def _name_and_type(field: Any) -> tuple[str, str]:
    return field.name, str(field.type)


def _fill(instance: Any, stored: dict[tuple[str, str], object]) -> None:
    """Sets an object's fields. One that is new, or is of another type now, takes its default."""
    for field in attrs.fields(type(instance)):
        default = field.default
        if _name_and_type(field) in stored:
            value = stored[_name_and_type(field)]
        elif default is attrs.NOTHING:
            raise CannotCarry(f"{field.name} has no default")
        elif hasattr(default, "factory"):
            value = default.factory(*[instance] * default.takes_self)
        else:
            value = default
        object.__setattr__(instance, field.name, value)
