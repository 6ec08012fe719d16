"""Every mechanic and mod, and why any cannot load, as far as that shows without running code."""

from typing import NamedTuple

from nyango.engine.kernel.rules import Rules
from nyango.engine.modding.built_in import VERSION, built_in_plugins
from nyango.engine.modding.launcher import Launcher


class Entry(NamedTuple):
    id: str
    version: str
    kind: str
    enabled: bool
    problem: str | None


def survey(launcher: Launcher, only: str = "") -> list[Entry]:
    """With `only`, the other mods are left out."""
    catalogue, switches, trusted = launcher.catalogue, launcher.switches(), launcher.trusted()
    dropouts = Rules(built_in_plugins(), [name for name, on in switches.items() if not on]).dropouts
    entries = [
        Entry(name, VERSION, "mechanic", switches.get(name, True), _lacking(dropouts.get(name)))
        for name in catalogue.mechanics
    ]
    current = catalogue.load(switches, trusted, run_code=False)
    loaded = {plugin.id for plugin in current.plugins}
    for name, mod in catalogue.mods.items():
        if only not in ("", name):
            continue
        on = (switches.get(name, False) or name in loaded) and (
            name in trusted or not mod.outside_code
        )
        problem = current.problems.get(name) or launcher.problems.get(name)
        if not (on or problem):
            # What would be wrong if it were switched on, along with all that it requires.
            needed = catalogue.with_requirements(name)
            problem = catalogue.load(
                dict.fromkeys(needed, True), needed, run_code=False
            ).problems.get(name)
        if not problem and (
            off := [
                r.id
                for r in mod.requires
                if r.id in catalogue.mechanics and (r.id in dropouts or switches.get(r.id) is False)
            ]
        ):
            problem = _lacking(off[0])
        entries.append(Entry(name, mod.version, mod.kind, on, problem))
        entries += [
            Entry(part, mod.version, "mechanic", switches.get(part, True), None)
            for part in mod.mechanics
            if on
        ]
    return entries


def _lacking(needed: str | None) -> str | None:
    return needed and f"it needs {needed}, which is off; enable {needed}"
