"""Which plugin sets which setting or asset, and where two mods set the same."""

from collections.abc import Iterable, Iterator
from itertools import combinations
from pathlib import Path
from typing import NamedTuple

from nyango.engine.assets.library import PALETTE, index
from nyango.engine.core.plugin import Plugin
from nyango.engine.core.rules import Rules
from nyango.engine.files.documents import Document, flatten
from nyango.engine.files.errors import BadInput, Origin
from nyango.engine.files.messages import tr


class Entry(NamedTuple):
    """One plugin's value for a setting or an asset."""

    key: str
    """A setting, or such as `sprites/cat`, `palette/orange` or `text/en/title.play`."""
    by: str
    origin: Origin
    stages: tuple[int, ...] = ()
    value: str = ""


class Conflict(NamedTuple):
    """Two mods' entries for one key, and the stages on which they meet."""

    earlier: Entry
    later: Entry
    stages: tuple[int, ...]

    def __str__(self) -> str:
        earlier, later = self.earlier, self.later
        return tr(
            "conflict: {earlier} ({earlier_place}) and {later} ({later_place}) both set {key} on "
            "{stages}; {later} loads later, and wins",
            earlier=earlier.by,
            earlier_place=earlier.origin,
            later=later.by,
            later_place=later.origin,
            key=later.key,
            stages=stage_list(self.stages),
        )


def stage_list(stages: Iterable[int]) -> str:
    numbers = ", ".join(map(str, stages))
    if "," in numbers:
        return tr("stages {numbers}", numbers=numbers)
    return tr("stage {number}", number=numbers) if numbers else tr("every stage")


def asset_entries(plugin: Plugin) -> Iterator[Entry]:
    for folder, stages in plugin.packs:
        for name, path in index(folder).items():
            if name == PALETTE:
                yield from _keys_in("palette", path, plugin.id, stages)
            elif name.startswith("text/"):
                yield from _keys_in(name.removesuffix(".toml"), path, plugin.id, stages)
            else:
                yield Entry(name.rpartition(".")[0], plugin.id, Origin(path), stages)


def conflicts(rules: Rules) -> list[Conflict]:
    """Returns where two mods set the same thing. Sums and products stack, so only `set` counts."""
    by_key: dict[str, list[Entry]] = {}
    for plugin in rules.plugins.values():
        if plugin.kind in ("data", "code"):
            sets = (c for c in plugin.changes if c.operation == "set")
            settings = (Entry(c.key, plugin.id, c.origin, c.stages) for c in sets)
            for entry in (*settings, *asset_entries(plugin)):
                by_key.setdefault(entry.key, []).append(entry)
    found = {
        (later.key, earlier.by, later.by, stages): Conflict(earlier, later, stages)
        for entries in by_key.values()
        for earlier, later in combinations(entries, 2)
        if earlier.by != later.by and (stages := _shared(earlier.stages, later.stages)) is not None
    }
    return list(found.values())


def _shared(one: tuple[int, ...], other: tuple[int, ...]) -> tuple[int, ...] | None:
    """Returns the stages in both, or None if there are none. An empty tuple means every stage."""
    return (tuple(n for n in one if n in other) or None) if one and other else one or other


def _keys_in(prefix: str, path: Path, by: str, stages: tuple[int, ...]) -> Iterator[Entry]:
    try:
        document = Document.read(path)
    except BadInput:  # The game passes over such a file too.
        return
    for key, value in flatten(document.data).items():
        yield Entry(f"{prefix}/{key}", by, document.origin(key), stages, repr(value))
