"""Applies mods' migrations to a recording, so that it uses their present names."""

import re
from collections.abc import Callable, Collection, Mapping
from typing import Any

import attrs

from nyango.engine.core.command import Command
from nyango.engine.core.plugin import RuleData
from nyango.engine.core.storage import StorageReads
from nyango.engine.files.documents import flatten
from nyango.engine.files.structure import unstructure
from nyango.engine.modding.discovery.mod import Mod
from nyango.engine.modding.loading.catalogue import Catalogue
from nyango.engine.modding.loading.state_migration import due_migrations, migrated_states
from nyango.engine.modding.manifest.mod_file import MigrationRow
from nyango.engine.modding.manifest.models import OPERATIONS
from nyango.engine.replay.opening import Opening
from nyango.engine.replay.recording import Recording
from nyango.engine.replay.rule_set import RuleSet

Rename = Callable[[str], str]


def successor(mod_id: str, mods: Mapping[str, Mod]) -> Mod | None:
    """Returns the installed mod that has this id, or that had it once."""
    return mods.get(mod_id) or next(
        (mod for mod in mods.values() if mod.renamed.get(mod_id) == mod.id), None
    )


def renamer(names: Mapping[str, str]) -> Rename:
    """Returns a function that renames whole words, as in `old.count` and `"2 * old"`."""
    if not names:
        return str
    pattern = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
    finder = re.compile(rf"(?<![\w.])(?:{pattern})(?!\w)")
    return lambda text: names.get(text) or finder.sub(lambda found: names[found[0]], text)


def migrated(recording: Recording, catalogue: Catalogue, but: Collection[str] = ()) -> Recording:
    """Returns the recording with its mods' migrations applied, except for those in `but`.

    It may run the mods' code, for which the caller must have consent.
    """
    for stamp in recording.rule_set.mods:
        if stamp.id not in but and (mod := successor(stamp.id, catalogue.mods)):
            for row in due_migrations(mod, stamp.version):
                recording = _apply(row, recording, stamp.id, mod, catalogue)
                stamp = attrs.evolve(stamp, id=row.ids.get(stamp.id, stamp.id))
    return recording


def _apply(
    row: MigrationRow, recording: Recording, old_id: str, mod: Mod, catalogue: Catalogue
) -> Recording:
    rename, new_id = renamer(row.ids | row.settings), row.ids.get(old_id, old_id)
    rule_set = _renamed_rules(recording.rule_set, rename)
    mods = [
        attrs.evolve(stamp, version=row.version) if stamp.id == new_id else stamp
        for stamp in rule_set.mods
    ]
    if data := rule_set.data.get(new_id):
        # Chance goes by an id's first name, so the recorded manifest must know of the renames too.
        rows = [*data.manifest.get("migration", ()), unstructure(attrs.evolve(row, function=""))]
        rule_set.data[new_id] = attrs.evolve(data, manifest=data.manifest | {"migration": rows})
    has_code = mod.kind == "code" and any(s.id == new_id and s.has_code for s in mods)
    function = vars(catalogue.code_of(mod).main).get(row.function) if has_code else None
    tape = attrs.evolve(
        recording.tape,
        openings={
            tick: _migrated_opening(opening, row, new_id, function)
            for tick, opening in recording.tape.openings.items()
        },
        commands=[
            (tick, _migrated_command(command, row.ids)) for tick, command in recording.tape.commands
        ],
        reads=StorageReads(migrated_states(recording.tape.reads.states, row, new_id, function)),
        drops=[(tick, row.ids.get(name, name)) for tick, name in recording.tape.drops],
    )
    summary = attrs.evolve(recording.summary, dropped=[name for _, name in tape.drops])
    rule_set = attrs.evolve(rule_set, mods=mods)
    return attrs.evolve(recording, rule_set=rule_set, summary=summary, tape=tape)


def _renamed_rules(rule_set: RuleSet, rename: Rename) -> RuleSet:
    return attrs.evolve(
        rule_set,
        mode=rename(rule_set.mode),
        mechanics=sorted(map(rename, rule_set.mechanics)),
        off=sorted(map(rename, rule_set.off)),
        mods=[attrs.evolve(stamp, id=rename(stamp.id)) for stamp in rule_set.mods],
        settings=[(rename(key), how, value) for key, how, value in rule_set.settings],
        defaults={rename(key): value for key, value in rule_set.defaults.items()},
        data={
            rename(name): RuleData(
                *(_renamed_data(part, rename) for part in attrs.astuple(data, recurse=False))
            )
            for name, data in rule_set.data.items()
        },
    )


def _renamed_data(value: Any, rename: Rename, key: str = "") -> Any:
    """Renames throughout a manifest, its campaigns or its rows."""
    if key in ("board", "glyph", "migration"):
        return value
    if isinstance(value, dict):
        table = flatten(value) if key in OPERATIONS else value
        return {rename(name): _renamed_data(part, rename, name) for name, part in table.items()}
    if isinstance(value, list):
        return [_renamed_data(part, rename) for part in value]
    return rename(value) if isinstance(value, str) else value


def _migrated_opening(
    opening: Opening, row: MigrationRow, mod_id: str, function: Callable[..., object] | None
) -> Opening:
    states = migrated_states(opening.states, row, mod_id, function)
    streams = {row.ids.get(name, name): position for name, position in opening.streams.items()}
    return attrs.evolve(opening, states=states, streams=streams)


def _migrated_command(command: Command, ids: Mapping[str, str]) -> Command:
    pressed, held = (tuple(ids.get(c, c) for c in each) for each in (command.pressed, command.held))
    return command._replace(pressed=pressed, held=held)
