"""Everything that can be switched on, and the rules that a choice among it gives."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from nyango.engine.core.plugin import Plugin
from nyango.engine.core.rules import Rules
from nyango.engine.core.settings import Change
from nyango.engine.files.errors import BadInput, Origin, unknown
from nyango.engine.modding.built_in import EVERY_MECHANIC, built_in_plugins
from nyango.engine.modding.loading.graph import reachable

if TYPE_CHECKING:
    from nyango.engine.modding.discovery.mod import Mod
    from nyango.engine.modding.loading.importer import Code
    from nyango.engine.modding.loading.loader import Loaded
    from nyango.engine.modding.loading.ordering import Wishes


class Loadout(NamedTuple):
    plugins: list[Plugin]
    """The built-in ones, then the mods in load order."""
    problems: dict[str, str]
    """Why each mod that was wanted is not among them."""
    unread: Collection[str] = ()
    """Mods that would be among them, had code been run."""


class Catalogue:
    """It looks for mods in the shipped folder, installed packages and `folders`, on first need.

    With a `home`, a mod that kills the process leaves a note for the next start there.
    """

    def __init__(self, folders: Sequence[Path] = (), home: Path | None = None) -> None:
        self.folders = tuple(folders)
        self.mechanics = [plugin.id for plugin in built_in_plugins() if plugin.kind == "mechanic"]
        self.built_in = built_in_plugins()
        self.imported: dict[Path, Code] = {}
        """The code that has been run, by the file that it starts in."""
        self.home = home
        self._loaded: dict[tuple[str, bool], Loaded | str] = {}

    @cached_property
    def mods(self) -> dict[str, "Mod"]:
        from nyango.engine.modding.discovery.sources import discover

        return discover(self.folders)

    def switches(
        self, enable: Iterable[str], disable: Iterable[str], origin: Origin
    ) -> dict[str, bool]:
        """Checks two lists of ids, and says for each id whether it is to be on."""
        on, off = (self._ids(names, origin) for names in (enable, disable))
        if both := [name for name in on if name in off]:
            raise BadInput(f"{both[0]!r} is both enabled and disabled; keep one", origin)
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
        """Rules with just these switches; any problem is an error. By default all are trusted."""
        loadout = self.load(switches, switches if trusted is None else trusted)
        if loadout.problems:
            raise cannot_load(loadout.problems)
        return rules_of(loadout, switches, changes)

    def load(
        self,
        switches: Mapping[str, bool],
        trusted: Collection[str],
        last: str = "",
        run_code: bool = True,
    ) -> Loadout:
        """Loads the mods that are on. One that cannot load takes only its dependents with it."""
        if all(name in self.mechanics or not on for name, on in switches.items()):
            return Loadout(list(self.built_in), {})
        from nyango.engine.modding.loading.ordering import Wishes

        wanted = {name: on for name, on in switches.items() if not (on and name in self.mechanics)}
        return self._load(Wishes(wanted, trusted, last), run_code)

    @cached_property
    def problems_if_on(self) -> dict[str, str]:
        """Why each mod could not load even with all that it requires. No code is run."""
        from nyango.engine.modding.loading.ordering import Wishes

        wishes = Wishes(dict.fromkeys(self.mods, True), self.mods, together=False)
        return self._load(wishes, run_code=False).problems

    def with_requirements(self, mod_id: str) -> set[str]:
        """A mod, and every installed mod that it needs, however indirectly."""
        mods = self.mods
        return reachable(
            {mod_id} & mods.keys(), lambda name: (r.id for r in mods[name].requires if r.id in mods)
        )

    def _load(self, wishes: "Wishes", run_code: bool) -> Loadout:
        """A failure changes what the others can name, so the choice is made again after any."""
        from nyango.engine.modding.loading.ordering import Selection

        failed: dict[str, str] = {}
        while True:
            selection = Selection(self.mods, wishes, failed)
            loaded, problems = self._read_all(selection.order, run_code)
            if not problems:
                plugins, problems, unread = _finish_all(self.built_in, loaded, run_code)
                if not problems:
                    return Loadout(plugins, selection.problems, unread)
            failed |= problems

    def _read_all(
        self, order: list["Mod"], run_code: bool
    ) -> tuple[list["Loaded"], dict[str, str]]:
        loaded, problems, fallen = [], {}, set()
        for mod in order:
            if any(needed.id in fallen for needed in mod.requires):
                fallen.add(mod.id)
                continue
            key = mod.id, run_code and mod.kind == "code"
            if key not in self._loaded:
                self._loaded[key] = self._read(mod, key[1])
            if isinstance(outcome := self._loaded[key], str):
                problems[mod.id] = outcome
                fallen.add(mod.id)
            else:
                loaded.append(outcome)
        return loaded, problems

    def code_of(self, mod: "Mod") -> "Code":
        """Runs a mod's code, the first time. The caller must have the player's consent."""
        from nyango.engine.modding.containment import crash_log
        from nyango.engine.modding.loading.importer import Code

        if (entry := mod.files[mod.entry]) not in self.imported:
            if self.home:
                crash_log.listen(self.home)
                crash_log.introduce(mod.id, mod.folder)
            self.imported[entry] = Code(mod)
        return self.imported[entry]

    def _read(self, mod: "Mod", run_code: bool) -> "Loaded | str":
        from nyango.engine.modding.loading import importer
        from nyango.engine.modding.loading.loader import Loaded

        try:
            if mod.outside_code and not run_code and (problems := importer.syntax_problems(mod)):
                raise BadInput(problems)
            return Loaded(mod, partial(self.code_of, mod) if run_code else None)
        except BadInput as error:
            return str(error)
        except OSError as error:
            return f"{error.filename}: cannot be read ({error.strerror}); check the file"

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
                aside = f"\nPerhaps it is this, which cannot be read: {unread[0]}" if unread else ""
                raise BadInput(unknown("mechanic or mod", name, known) + aside, origin)
        return ids


def _finish_all(built_in: Iterable[Plugin], loaded: list["Loaded"], run_code: bool) -> Loadout:
    from nyango.engine.modding.loading.context import LoadContext

    plugins = list(built_in)
    context = LoadContext(plugins + [plugin for each in loaded for plugin in each.plugins])
    problems: dict[str, str] = {}
    # What code would have declared is unknown, so mods that build on it cannot be checked.
    unread = {each.mod.id for each in loaded if each.mod.kind == "code" and not run_code}
    for each in loaded:
        mod = each.mod
        if mod.id in unread or any(other.id in unread for other in mod.requires + mod.optional):
            unread.add(mod.id)
            continue
        try:
            plugins += each.finished(context)
        except BadInput as error:
            problems[mod.id] = str(error)
    return Loadout(plugins, problems, unread)


def rules_of(
    loadout: Loadout, switches: Mapping[str, bool], changes: Iterable[Change | str] = ()
) -> Rules:
    """`changes` are checked here; text among them is read as `ID.KEY=VALUE`."""
    schema = Rules(loadout.plugins).schema
    checked = [
        schema.parse(change, Origin("--set")) if isinstance(change, str) else schema.checked(change)
        for change in changes
    ]
    return Rules(loadout.plugins, [name for name, on in switches.items() if not on], checked)


def cannot_load(problems: Mapping[str, str]) -> BadInput:
    return BadInput(
        "\n".join(f"the mod {name!r} cannot load: {why}" for name, why in problems.items())
    )
