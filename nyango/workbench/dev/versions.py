"""Loads the mods anew from their files, and puts an earlier version back."""

from collections.abc import Collection
from pathlib import Path

from nyango.engine.assets.library import Library, index
from nyango.engine.core.rules import Rules
from nyango.engine.files.errors import BadInput
from nyango.engine.files.messages import tr
from nyango.engine.modding.loading.catalogue import cannot_load, rules_of
from nyango.engine.modding.loading.importer import Imported
from nyango.launcher.launcher import Launcher
from nyango.workbench.proofreading import proofread


class Version:
    """A snapshot of all that reloading the mods replaces."""

    def __init__(self, launcher: Launcher, menu_rules: Rules) -> None:
        self.menu_rules = menu_rules
        self._launcher = launcher
        self._catalogue, self._named = launcher.catalogue, dict(launcher.named)
        self._imported = Imported()

    def restore(self) -> None:
        self._launcher.catalogue, self._launcher.named = self._catalogue, dict(self._named)
        self._imported.restore()


def mods_in(rules: Rules) -> list[str]:
    return [plugin.id for plugin in rules.known if plugin.is_mod]


def reload_rules(launcher: Launcher, rules: Rules, retrying: Collection[str]) -> Rules:
    """Returns the same choice of mods and settings, loaded from the launcher's catalogue.

    Those in `retrying` had failed, and are on again if they load. Every other one must.
    """
    mods, had = launcher.catalogue.mods, mods_in(rules)
    if gone := [name for name in had if name not in mods]:
        raise BadInput(
            tr("the mod {mod} is gone; put back its mod.toml, and the id in it", mod=repr(gone[0]))
        )
    trusted = launcher.trusted()
    if new := [name for name in had if mods[name].outside_code and name not in trusted]:
        raise BadInput(
            tr(
                "the mod {mod} has code now; restart with --enable {mod_id}",
                mod=repr(new[0]),
                mod_id=new[0],
            )
        )
    switches = (
        dict.fromkeys(had, True) | dict.fromkeys(rules.off, False) | dict.fromkeys(retrying, True)
    )
    result = launcher.catalogue.load(switches, trusted, last=launcher.theme)
    if broken := {name: why for name, why in result.problems.items() if name in had}:
        raise cannot_load(broken)
    return rules_of(result, switches, rules.overrides)


def check_copies(launcher: Launcher, in_use: Collection[Path]) -> None:
    """Raises BadInput if an edit has made another copy of a mod hide the one in use.

    That happens when the edit spoils or lowers the version.
    """
    for mod in launcher.catalogue.mods.values():
        for hidden in mod.shadows:
            if hidden.location in in_use and mod.location not in in_use:
                raise BadInput(hidden.problem or mod.hiding(hidden))


def check_assets(rules: Rules, changed: Collection[Path]) -> None:
    """Reads the changed assets, and raises BadInput if any is broken.

    Play reads an asset only when it is needed, and would pass over a broken one.
    """
    library = Library.of(rules)
    for pack in library.packs:
        files = {name: path for name, path in index(pack.folder).items() if path in changed}
        proofread(library.on_stage(min(pack.stages, default=0)), files)
    if library.problems:
        raise BadInput("\n".join(library.problems))
