"""What plugins remember between runs, and a run's view of it."""

import json
from collections.abc import Callable
from typing import Any, Self, TypeVar

import attrs

from nyango.engine.core.rules import Rules
from nyango.engine.core.state_data import (
    StateData,
    fitting_fields,
    from_fields,
    state_name,
    to_fields,
)
from nyango.engine.files.messages import tr

T = TypeVar("T")
NOT_USED = "{} (not used)"


class Storage:
    """What the player's profile remembers between runs."""

    def __init__(self, rules: Rules, stored: StateData) -> None:
        self._rules, self._stored = rules, stored
        self._opened: dict[type, tuple[Any, dict[str, Any]]] = {}

    def state(self, cls: type[T]) -> T:
        """Returns the profile's instance of a `@state` class. What you change in it is kept."""
        if cls not in self._opened:
            fields = fitting_fields(self._stored.get(_name(cls, self._rules)), cls)
            instance = from_fields(fields, cls)
            self._opened[cls] = instance, _as_json(instance)
        return self._opened[cls][0]  # type: ignore[no-any-return]

    def changes(self) -> StateData:
        """Returns each class that has changed, with any stored field that it has no place for."""
        changes = {}
        for cls, (instance, before) in self._opened.items():
            if (now := _as_json(instance)) != before:
                from_fields(now, cls)  # What could not be read again must not be written.
                stored = self._stored.get(name := _name(cls, self._rules), {})
                unused = stored.keys() - fitting_fields(stored, cls).keys()
                changes[name] = now | {
                    NOT_USED.format(key) if key in now else key: stored[key]
                    for key in sorted(unused)
                }
        return changes


@attrs.define
class StorageReads:
    """What a run has read from storage. Each class is read once, and recorded as it was then."""

    states: StateData = attrs.Factory(dict)
    source: Callable[[Rules], Storage] | None = attrs.field(default=None, eq=False)
    """Opens the player's storage. Only a run in live play has one."""

    def read(self, cls: type[T], rules: Rules) -> T:
        if (name := _name(cls, rules)) not in self.states:
            self.states[name] = _as_json(self.source(rules).state(cls) if self.source else cls())
        return Storage(rules, self.states).state(cls)

    def recorded(self, rules: Rules) -> "StorageReads":
        """Returns a copy for a recording, which needs nothing of a cosmetic mod's."""
        names = (name for name in self.states if name.partition(":")[0] not in rules.cosmetic)
        return StorageReads({name: self.states[name] for name in sorted(names)})

    def __deepcopy__(self, memo: object) -> Self:
        return self


def _name(cls: type, rules: Rules) -> str:
    if not isinstance(cls, type) or "__nyango_order__" not in vars(cls):
        raise TypeError(
            tr("storage holds @state classes, and {given} is none", given=f"{cls!r:.60}")
        )
    return state_name(cls, rules)


def _as_json(instance: object) -> dict[str, Any]:
    fields: dict[str, Any] = json.loads(json.dumps(to_fields(instance)))
    return fields
