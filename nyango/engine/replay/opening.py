"""A run's state as a stage begins, in plain data that can be stored."""

from collections.abc import Iterator
from functools import cache
from typing import Any

import attrs

from nyango.engine.core.plugin import owner_of
from nyango.engine.core.random import Random
from nyango.engine.core.rules import Rules
from nyango.engine.core.stage import Run
from nyango.engine.core.state import is_huge, state_fields
from nyango.engine.replay.hashing import fingerprint


@attrs.frozen
class Opening:
    """The run as it was when a stage began. The stage follows from this alone."""

    seed: int
    stage: int
    score: int = 0
    states: dict[str, Any] = attrs.Factory(dict)
    """The fields of each `@state` class, under `PLUGIN:CLASS`."""
    streams: dict[str, int] = attrs.Factory(dict)

    @classmethod
    def of(cls, run: Run) -> "Opening":
        states = {
            state_name(type(value), run.rules): _codec().unstructure(value)
            for value in run.states.changed(ignoring=run.rules.cosmetic)
        }
        streams = {name: stream.position for name, stream in run.streams.items()}
        return cls(run.seed, run.stage, run.score, dict(sorted(states.items())), streams)

    def run(self, rules: Rules) -> Run:
        """Returns the run under these rules, without what `unmatched_state` names."""
        run = Run(rules=rules, seed=self.seed, stage=self.stage, score=self.score)
        run.streams = {name: Random(position) for name, position in self.streams.items()}
        for _, cls, fields, _ in self._read(rules):
            if cls:
                run.states[cls] = _codec().structure(fields, cls)
        return run

    def unmatched_state(self, rules: Rules) -> list[str]:
        """Returns the stored classes and fields that no plugin which is on can take."""
        return [
            unmatched
            for name, cls, _, left_over in self._read(rules)
            for unmatched in ([f"{name}.{field}" for field in left_over] if cls else [name])
        ]

    def agrees_with(self, played: "Opening", rules: Rules) -> bool:
        """Returns whether a replayed opening matches this. Newer code may keep more besides."""
        then, now = self.run(rules), played.run(rules)
        return (
            (self.seed, self.stage, self.score) == (played.seed, played.stage, played.score)
            and all(now.random(name) == stream for name, stream in then.streams.items())
            and all(
                fingerprint(getattr(then.states[cls], field))
                == fingerprint(getattr(now.states[cls], field))
                for _, cls, fields, _ in self._read(rules)
                if cls
                for field in fields.keys() & state_fields(cls)
            )
        )

    def _read(self, rules: Rules) -> Iterator[tuple[str, type | None, dict[str, Any], list[str]]]:
        """Yields each state's name, its class if any, the fields that fit, and the others."""
        for name, data in self.states.items():
            owner = name.partition(":")[0]
            if owner and owner not in rules.plugins:
                continue
            cls = _class_for(name, data, rules) if isinstance(data, dict) else None
            if cls is None:
                yield name, None, {}, []
            else:
                fields = {key: value for key, value in data.items() if _fits({key: value}, cls)}
                yield name, cls, fields, [key for key in data if key not in fields]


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


@cache
def _codec() -> Any:
    from cattrs.preconf.json import make_converter  # A launch does not need it.

    codec = make_converter(forbid_extra_keys=True)
    codec.register_structure_hook(int, _read_number)
    codec.register_unstructure_hook_func(
        lambda kind: kind is int, lambda n: hex(n) if type(n) is int and is_huge(n) else n
    )
    return codec
