"""Turns `@state` classes into plain data that can be stored, and back."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple, TypeVar

from nyango.engine.code_cache import code_cache
from nyango.engine.core.plugin import owner_of
from nyango.engine.core.rules import Rules
from nyango.engine.core.state import is_huge

T = TypeVar("T")
StateData = dict[str, Any]
"""The fields of `@state` classes, each under `PLUGIN:CLASS`."""


class Match(NamedTuple):
    """A stored state, beside the class that takes it."""

    name: str
    cls: type | None
    fields: dict[str, Any]
    """Those that fit the class."""
    left_over: list[str]


def to_fields(instance: object) -> dict[str, Any]:
    fields: dict[str, Any] = _codec().unstructure(instance)
    return fields


def from_fields(fields: Mapping[str, Any], cls: type[T]) -> T:
    instance: T = _codec().structure(fields, cls)
    return instance


def matches(states: StateData, rules: Rules) -> Iterator[Match]:
    """Yields a match for each state of a plugin that is on."""
    for name, data in states.items():
        owner = name.partition(":")[0]
        if owner and owner not in rules.plugins:
            continue
        cls = _class_for(name, data, rules) if isinstance(data, dict) else None
        if cls is None:
            yield Match(name, None, {}, [])
        else:
            fields = fitting_fields(data, cls)
            yield Match(name, cls, fields, [key for key in data if key not in fields])


def fitting_fields(data: object, cls: type) -> dict[str, Any]:
    """Returns the stored fields that the class has, and whose values suit it."""
    fields = data.items() if isinstance(data, dict) else ()
    return {key: value for key, value in fields if _fits({key: value}, cls)}


def state_name(cls: type, rules: Rules) -> str:
    """Returns the name that a class is stored under. It survives a move within its plugin.

    Of classes that share a name, each is told from the others by its module, or else its place.
    """
    owner = owner_of(cls)
    namesakes = [other for other in rules.state_types(owner) if other.__name__ == cls.__name__]
    if len(namesakes) < 2 or cls not in namesakes:
        return f"{owner}:{cls.__name__}"
    module = cls.__module__.partition(f".{owner}.")[2]
    place = [namesake for namesake in namesakes if namesake.__module__ == cls.__module__].index(cls)
    return f"{owner}:{module}.{f'{place + 1}.' * bool(place)}{cls.__name__}"


def _class_for(name: str, data: dict[str, Any], rules: Rules) -> type | None:
    """Returns a stored state's class, going by its fields where its name is ambiguous."""
    owner, _, path = name.partition(":")
    alike = [cls for cls in rules.state_types(owner) if cls.__name__ == path.rpartition(".")[2]]
    if named := [cls for cls in alike if state_name(cls, rules) == name]:
        return named[0]
    fitting = [cls for cls in alike if _fits(data, cls)]
    return fitting[0] if len(fitting) == 1 else None


def _fits(fields: dict[str, Any], cls: type) -> bool:
    try:
        _codec().structure(fields, cls)
    except Exception:
        return False
    return True


def _read_number(value: Any, kind: type) -> Any:
    """Reads a stored number without rounding. Text is a huge one, or a JSON object's key."""
    if kind is int and type(value) in (str, float):
        return int(value, 0) if isinstance(value, str) else value
    return kind(value)


@code_cache
def _codec() -> Any:
    from cattrs.preconf.json import make_converter  # A launch does not need it.

    codec = make_converter(forbid_extra_keys=True)
    codec.register_structure_hook(int, _read_number)
    codec.register_unstructure_hook_func(
        lambda kind: kind is int, lambda n: hex(n) if type(n) is int and is_huge(n) else n
    )
    return codec
