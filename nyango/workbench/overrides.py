"""Which plugin sets which setting or asset, and where two mods set the same."""

from collections.abc import Iterable, Iterator
from hashlib import blake2b
from itertools import combinations
from pathlib import Path
from typing import NamedTuple

from nyango.engine.assets.library import PALETTE, Library, folded, index
from nyango.engine.core.plugin import Pack, Plugin
from nyango.engine.core.rules import Rules
from nyango.engine.files.documents import Document, flatten
from nyango.engine.files.errors import BadInput, Origin
from nyango.engine.files.messages import tr
from nyango.workbench.proofreading import is_used


class Entry(NamedTuple):
    """One plugin's value for a setting or an asset."""

    key: str
    """A setting, or such as `sprites/cat`, `palette/orange` or `text/en/title.play`."""
    by: str
    origin: Origin
    stages: tuple[int, ...] = ()
    value: str = ""
    """As it is written; empty for a whole file."""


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


def takes_effect(entry: Entry, rules: Rules) -> bool:
    """Returns whether an asset's file is used, unless a later mod replaces it."""
    path = Path(entry.origin.file)
    is_palette = entry.key.startswith("palette/")
    name = PALETTE if is_palette else folded(f"{path.parent.name}/{path.name}")
    packs = Library.of(rules).packs
    own = packs.index(Pack(path.parent if is_palette else path.parent.parent, entry.stages))
    # A picture and its description may come from different packs.
    tops = range(own, len(packs)) if name.startswith("sprites/") else [own]
    stacks = ((packs[: top + 1], entry.stages or packs[top].stages) for top in tops)
    return any(is_used(Library(stack, min(on, default=0)), name, path) for stack, on in stacks)


def conflicts(rules: Rules) -> list[Conflict]:
    """Returns where two mods give one thing different values.

    Sums and products stack, so only `set` counts.
    """
    values: dict[Entry, object] = {}
    assets: list[Entry] = []
    for plugin in rules.plugins.values():
        if plugin.is_mod:
            sets = (c for c in plugin.changes if c.operation == "set")
            values |= {Entry(c.key, plugin.id, c.origin, c.stages): c.value for c in sets}
            assets += asset_entries(plugin)
    for entries in _contested(assets):
        used = [entry for entry in entries if takes_effect(entry, rules)]
        values |= {entry: entry.value or _contents(entry, used) for entry in used}
    found = {
        (later.key, earlier.by, later.by, stages): Conflict(earlier, later, stages)
        for entries in _contested(values)
        for earlier, later in combinations(entries, 2)
        if earlier.by != later.by and values[earlier] != values[later]
        if (stages := _shared(earlier.stages, later.stages)) is not None
    }
    return list(found.values())


def _contested(entries: Iterable[Entry]) -> list[list[Entry]]:
    """Returns the entries of each key that several mods have."""
    by_key: dict[str, list[Entry]] = {}
    for entry in entries:
        by_key.setdefault(entry.key, []).append(entry)
    return [each for each in by_key.values() if len({entry.by for entry in each}) > 1]


def _contents(entry: Entry, entries: list[Entry]) -> set[bytes]:
    """Returns a hash of each file that its pack has for the asset, such as a PNG and its layout."""
    files = (Path(each.origin.file) for each in entries)
    folder = Path(entry.origin.file).parent
    return {blake2b(file.read_bytes()).digest() for file in files if file.parent == folder}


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
