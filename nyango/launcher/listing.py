"""Lists the mechanics and mods with their problems, without running any mod's code."""

from typing import NamedTuple

from nyango.engine.core.rules import Rules
from nyango.engine.modding.built_in import VERSION, built_in_plugins
from nyango.engine.modding.loading.problems import load_problem
from nyango.launcher.launcher import Launcher


class Entry(NamedTuple):
    id: str
    version: str
    kind: str
    enabled: bool
    problem: str | None


def list_plugins(launcher: Launcher, only: str = "") -> list[Entry]:
    """Returns an entry for each mechanic and mod. With `only`, the other mods are left out."""
    catalogue, switches, trusted = launcher.catalogue, launcher.switches(), launcher.trusted()
    dropouts = Rules(built_in_plugins(), [name for name, on in switches.items() if not on]).dropouts
    entries = [
        Entry(name, VERSION, "mechanic", switches.get(name, True), _lacking(dropouts.get(name)))
        for name in catalogue.mechanics
    ]
    current = catalogue.load(switches, trusted, run_code=False)
    loaded = {*(plugin.id for plugin in current.plugins), *current.unread}
    off = {*dropouts, *(name for name in catalogue.mechanics if switches.get(name) is False)}
    for name, mod in catalogue.mods.items():
        if only not in ("", name):
            continue
        may_run = name in trusted or not mod.outside_code
        on = may_run and (name in loaded or name in current.problems)
        problem = (
            current.problems.get(name)
            or launcher.problems.get(name)
            or (None if on else catalogue.problems_if_on.get(name))
            or _lacking(next((needed.id for needed in mod.requires if needed.id in off), None))
        )
        entries.append(Entry(name, mod.version, mod.kind, on, problem))
        entries += [
            Entry(part, mod.version, "mechanic", switches.get(part, True), None)
            for part in (mod.mechanics if on else ())
        ]
    return entries


def _lacking(needed: str | None) -> str | None:
    return needed and load_problem("obstacle.off", mod=needed)
