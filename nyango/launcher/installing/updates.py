"""Refuses an update that would cost the player a mod that works."""

from collections.abc import Collection, Mapping

from nyango.engine.core.rules import Rules
from nyango.engine.files.errors import BadInput
from nyango.engine.files.messages import tr
from nyango.engine.modding.built_in import built_in_plugins
from nyango.engine.modding.discovery.mod import Mod
from nyango.engine.modding.loading.catalogue import Catalogue
from nyango.launcher.installing.dry_run import ModSources, dry_load


class BadUpdate(BadInput):
    """An update is refused, and the installed copy is kept."""


def check_update(
    incoming: list[Mod],
    installed: Mapping[str, Mod],
    catalogue: Catalogue,
    switches: Mapping[str, bool],
    trusted: Collection[str],
) -> None:
    """Raises BadUpdate if installing `incoming` would stop a working mod from loading.

    `installed` holds, by id, the copies that would be replaced.
    """
    if not installed:
        return
    known, folders = catalogue.mods, [str(folder) for folder in catalogue.folders]
    own = {name: str(mod.location) for name, mod in installed.items() if mod is not known[name]}
    before = ModSources(folders, own)
    after = ModSources(folders, {mod.id: str(mod.location) for mod in incoming})
    # A new mod starts off, and consent holds only for a mod that is on and had code already.
    new = {mod.id for mod in incoming} - known.keys()
    kept_switches = {name: on for name, on in switches.items() if name not in new}
    consented = [
        name
        for name, mod in (known | dict(installed)).items()
        if mod.outside_code and name in trusted and kept_switches.get(name)
    ]

    now = dry_load(after, kept_switches, consented, run=True)
    if not now.problems and installed.keys() <= set(now.loaded):
        return
    was = dry_load(before, kept_switches, consented, run=True) if now.problems else now
    for mod in (mod for mod in incoming if mod.id in installed):
        if mod.id in now.loaded or mod.id in was.problems:
            continue
        if mod.id in now.problems and (mod.id in consented or not mod.outside_code):
            why: str | None = now.problems[mod.id]
        else:  # It is off, or has gained code and will be.
            why = _problem_alone(after, mod.id, consented)
        if why and (mod.id in was.loaded or not _problem_alone(before, mod.id, consented)):
            raise BadUpdate(
                tr(
                    "{mod} {installed} is kept, as version {version} cannot load: {why}",
                    mod=mod.id,
                    installed=installed[mod.id].version,
                    version=mod.version,
                    why=why,
                )
            )
    for name, why in now.problems.items():
        if name in was.loaded and name not in installed:
            kept = ", ".join(f"{mod.id} {mod.version}" for mod in installed.values())
            raise BadUpdate(
                tr(
                    "{kept} is kept, as the update would stop {name} from loading: {why}\nTo "
                    "update all the same, switch {name} off first.",
                    kept=kept,
                    name=name,
                    why=why,
                )
            )


def _problem_alone(sources: ModSources, mod_id: str, consented: list[str]) -> str | None:
    """Returns why a mod could not load if it were on with only what it requires."""
    catalogue = sources.catalogue()
    needed = sorted(catalogue.with_requirements(mod_id))
    may_run = all(name in consented or not catalogue.mods[name].outside_code for name in needed)
    problems = dry_load(sources, dict.fromkeys(needed, True), needed, may_run).problems
    return problems.get(mod_id) or (None if may_run else _wrong_setting(catalogue.mods[mod_id]))


def _wrong_setting(mod: Mod) -> str | None:
    """Returns a mistake in a mod's changes to the game's own settings. It runs no code."""
    assert mod.document
    rules = Rules(built_in_plugins())
    try:
        for change in mod.manifest.changes(mod.document, by=mod.id):
            if change.key.partition(".")[0] in rules.plugins:
                rules.schema.checked(change)
    except BadInput as error:
        return mod.shortened(str(error))
    return None
