"""Everything that can be switched on, and the rules that a choice among it gives."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from nyango.engine.core.graph import reachable
from nyango.engine.core.plugin import Plugin
from nyango.engine.core.rules import Rules
from nyango.engine.core.settings import Change
from nyango.engine.core.steps import Steps, finish
from nyango.engine.files.errors import BadInput, Origin, unknown
from nyango.engine.files.messages import joined, tr
from nyango.engine.modding.built_in import EVERY_MECHANIC, built_in_plugins

if TYPE_CHECKING:  # Discovery and the loader are imported on first use, to keep launch fast.
    from nyango.engine.modding.discovery.mod import Mod
    from nyango.engine.modding.loading.context import Check
    from nyango.engine.modding.loading.importer import Code
    from nyango.engine.modding.loading.loader import ModLoader


class LoadResult(NamedTuple):
    """The result of loading: the plugins, and the mods that failed."""

    plugins: list[Plugin]
    """The built-in ones, then the mods in load order."""
    problems: dict[str, str]
    """Why each mod that was wanted is not among them."""
    unread: Collection[str] = ()
    """Mods that would be among them, had code been run."""


class Catalogue:
    """The mechanics and mods that can be switched on.

    Mods are looked for on first need: in the shipped folder, installed packages and `folders`. With
    a `home`, a mod that ends the process is recorded in that data folder's crash log. Each mod
    must pass the `checks` as well as the engine's own.
    """

    def __init__(
        self, folders: Sequence[Path] = (), home: Path | None = None, checks: Sequence["Check"] = ()
    ) -> None:
        self.folders, self.checks = tuple(folders), checks
        self.mechanics = [plugin.id for plugin in built_in_plugins() if plugin.kind == "mechanic"]
        self.built_in = built_in_plugins()
        self.imported: dict[Path, Code] = {}
        """The code that has been run, by the file that it starts in."""
        self.home = home
        self._stamps: object = None

    @cached_property
    def mods(self) -> dict[str, "Mod"]:
        from nyango.engine.modding.discovery.sources import discover
        from nyango.engine.modding.discovery.stamps import stamps_of_sources

        self._stamps = stamps_of_sources(self.folders)
        return discover(self.folders)

    def is_stale(self) -> bool:
        """Returns whether a mod's files may have changed since the mods were looked for."""
        from nyango.engine.modding.discovery.stamps import stamps_of_sources

        return self._stamps is not None and self._stamps != stamps_of_sources(self.folders)

    def switches(
        self, enable: Iterable[str], disable: Iterable[str], origin: Origin
    ) -> dict[str, bool]:
        """Checks two lists of ids, and returns for each id whether it is to be on."""
        on, off = (self._ids(names, origin) for names in (enable, disable))
        if both := [name for name in on if name in off]:
            raise BadInput(
                tr("{name} is both enabled and disabled; keep one", name=repr(both[0])), origin
            )
        chosen = dict.fromkeys(off, False) | dict.fromkeys(on, True)
        if EVERY_MECHANIC in chosen:
            return dict.fromkeys(self.mechanics, chosen.pop(EVERY_MECHANIC)) | chosen
        return chosen

    def rules(
        self,
        switches: Mapping[str, bool],
        changes: Iterable[Change | str] = (),
        trusted: Collection[str] | None = None,
    ) -> Rules:
        """Returns the rules with just these switches. By default all of them are trusted.

        A mod that cannot load raises BadInput.
        """
        result = self.load(switches, switches if trusted is None else trusted)
        if result.problems:
            raise cannot_load(result.problems)
        return rules_of(result, switches, changes)

    def load(
        self,
        switches: Mapping[str, bool],
        trusted: Collection[str],
        last: str = "",
        run_code: bool = True,
    ) -> LoadResult:
        """Loads the mods that are on. One that cannot load takes only its dependents with it."""
        return finish(self.loading(switches, trusted, last, run_code))

    def loading(
        self,
        switches: Mapping[str, bool],
        trusted: Collection[str],
        last: str = "",
        run_code: bool = True,
    ) -> Steps[LoadResult]:
        """Does the work of `load` in steps. To load the same mods again then takes no time."""
        if all(name in self.mechanics or not on for name, on in switches.items()):
            return LoadResult(list(self.built_in), {})
        wanted = {name: on for name, on in switches.items() if not (on and name in self.mechanics)}
        outcome = yield from self._loader.loading(self.mods, wanted, trusted, last, run_code)
        return LoadResult(*outcome)

    @cached_property
    def problems_if_on(self) -> dict[str, str]:
        """Why each mod could not load even with all that it requires. No code is run."""
        return self._loader.problems_if_on(self.mods)

    def with_requirements(self, mod_id: str) -> set[str]:
        """Returns a mod and every installed mod that it needs, however indirectly."""
        mods = self.mods
        return reachable(
            {mod_id} & mods.keys(), lambda name: (r.id for r in mods[name].requires if r.id in mods)
        )

    def code_of(self, mod: "Mod") -> "Code":
        """Returns a mod's code, imported the first time. The caller must have consent to run it."""
        return self._loader.code_of(mod)

    @cached_property
    def _loader(self) -> "ModLoader":
        from nyango.engine.modding.loading.loader import ModLoader

        return ModLoader(self.built_in, self.imported, self.home, self.checks)

    def _ids(self, names: Iterable[str], origin: Origin) -> list[str]:
        ids = [name.strip().lower() for name in names if name.strip()]
        for name in ids:
            if name in self.mechanics or name == EVERY_MECHANIC or name in self.mods:
                continue
            known = [
                *self.mechanics,
                *self.mods,
                *(m for mod in self.mods.values() for m in mod.mechanics),
            ]
            if name not in known:
                # A mod whose manifest cannot be read may be the one that is meant.
                unread = [mod.problem for mod in self.mods.values() if not mod.document]
                message = unknown("mechanic or mod", name, known)
                if unread:
                    message = tr(
                        "{message}\nPerhaps it is this, which cannot be read: {unread}",
                        message=message,
                        unread=unread[0],
                    )
                raise BadInput(message, origin)
        return ids


def rules_of(
    result: LoadResult, switches: Mapping[str, bool], changes: Iterable[Change | str] = ()
) -> Rules:
    """Returns the rules of loaded plugins, checking `changes`. Text is read as `ID.KEY=VALUE`."""
    schema = Rules(result.plugins).schema
    checked = [
        schema.parse(change, Origin("--set")) if isinstance(change, str) else schema.checked(change)
        for change in changes
    ]
    return Rules(result.plugins, [name for name, on in switches.items() if not on], checked)


def cannot_load(problems: Mapping[str, str]) -> BadInput:
    return BadInput(
        joined(
            "\n",
            (
                tr("the mod {name} cannot load: {why}", name=repr(name), why=why)
                for name, why in problems.items()
            ),
        )
    )
