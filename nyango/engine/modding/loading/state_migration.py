"""Applies a mod's migrations to stored `@state` classes."""

from collections.abc import Callable, Mapping
from types import ModuleType
from typing import Any

from nyango.engine.core.state_data import StateData
from nyango.engine.modding.discovery.mod import Mod
from nyango.engine.modding.manifest.mod_file import MigrationRow
from nyango.engine.modding.manifest.versions import parse_version


def due_migrations(mod: Mod, stored_version: str) -> list[MigrationRow]:
    """Returns those that apply to what this version of a mod stored."""
    try:
        version = parse_version(stored_version)
    except ValueError:
        return []
    return [row for row in mod.migrations if parse_version(row.version) > version]


def upgraded(
    mod: Mod, code: ModuleType, mod_id: str, version: str, states: StateData
) -> tuple[str, StateData]:
    """Returns the version that states have reached after all due migrations, and those states."""
    for row in due_migrations(mod, version):
        mod_id, version = row.ids.get(mod_id, mod_id), row.version
        states = migrated_states(states, row, mod_id, vars(code).get(row.function))
    return version, states


def migrated_states(
    states: StateData, row: MigrationRow, mod_id: str, function: Callable[..., object] | None
) -> StateData:
    """Returns states after one migration of the mod whose new id is `mod_id`."""
    own: dict[str, Any] = {}
    others = {}
    for name, stored in states.items():
        owner, _, cls = name.partition(":")
        owner = row.ids.get(owner, owner)
        # The engine's own state names the settings that have been changed in play.
        names = row.ids if owner else row.ids | row.settings
        fields = {field: _renamed(value, names) for field, value in stored.items()}
        if owner == mod_id:
            cls = row.states.get(cls, cls)
            own[cls] = {row.fields.get(f"{cls}.{old}", old): value for old, value in fields.items()}
        else:
            others[f"{owner}:{cls}"] = fields
    if function:
        function(own)
    return others | {f"{mod_id}:{cls}": fields for cls, fields in own.items()}


def _renamed(value: Any, names: Mapping[str, str]) -> Any:
    """Renames throughout stored state, where only a whole string counts as a name."""
    if isinstance(value, dict):
        return {names.get(key, key): _renamed(part, names) for key, part in value.items()}
    if isinstance(value, list | tuple):
        return [_renamed(part, names) for part in value]
    return names.get(value, value) if isinstance(value, str) else value
