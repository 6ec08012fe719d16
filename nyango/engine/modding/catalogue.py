"""Everything that can be switched on, and the rules that a choice among it gives."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from nyango.engine.kernel.errors import BadInput, Origin, unknown
from nyango.engine.kernel.plugin import Plugin
from nyango.engine.kernel.rules import Rules
from nyango.engine.kernel.settings import Change
from nyango.engine.modding.built_in import built_in_plugins

if TYPE_CHECKING:
    from nyango.engine.modding.loading import Loaded
    from nyango.engine.modding.mod import Mod

EVERY_MECHANIC = "all"


class Loadout(NamedTuple):
    plugins: list[Plugin]
    """The built-in ones, then the mods in load order."""
    problems: dict[str, str]
    """Why each mod that was wanted is not among them."""


class Catalogue:
    """It looks for mods in the shipped folder, installed packages and `folders`, on first need.

    With a `home`, a mod that kills the process leaves a note for the next start there.
    """

    def __init__(self, folders: Sequence[Path] = (), home: Path | None = None) -> None:
        self.folders = tuple(folders)
        self.mechanics = [plugin.id for plugin in built_in_plugins() if plugin.kind == "mechanic"]
        self._home = home
        self._loaded: dict[tuple[str, bool], Loaded | str] = {}

    @cached_property
    def mods(self) -> dict[str, "Mod"]:
        from nyango.engine.modding.discovery import discover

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
        built_in = list(built_in_plugins())
        if all(name in self.mechanics or not on for name, on in switches.items()):
            return Loadout(built_in, {})
        from nyango.engine.modding.loading import Universe
        from nyango.engine.modding.ordering import Selection

        reserved = {EVERY_MECHANIC, *(plugin.id for plugin in built_in)}
        switches = {k: on for k, on in switches.items() if not (on and k in self.mechanics)}
        failed: dict[str, str] = {}
        while True:
            selection = Selection(self.mods, reserved, switches, trusted, failed, last)
            known_to_fail = len(failed)
            loaded = self._read_all(selection.order, run_code, failed)
            if len(failed) > known_to_fail:
                continue
            universe = Universe(built_in + [plugin for each in loaded for plugin in each.plugins])
            # With code left unread, what it would have declared cannot be checked.
            unread = {each.mod.id for each in loaded if each.mod.kind == "code" and not run_code}
            plugins = built_in[:]
            for each in loaded:
                if unread & {each.mod.id, *(r.id for r in each.mod.requires + each.mod.optional)}:
                    unread.add(each.mod.id)
                    continue
                try:
                    plugins += each.finished(universe)
                except BadInput as error:
                    failed[each.mod.id] = str(error)
            if len(failed) == known_to_fail:
                return Loadout(plugins, selection.problems)

    def with_requirements(self, mod_id: str) -> set[str]:
        """A mod, and every installed mod that it needs, however indirectly."""
        found, pending = set(), [mod_id]
        while pending:
            if (name := pending.pop()) in self.mods and name not in found:
                found.add(name)
                pending += [needed.id for needed in self.mods[name].requires]
        return found

    def _read_all(
        self, order: list["Mod"], run_code: bool, failed: dict[str, str]
    ) -> list["Loaded"]:
        loaded = []
        for mod in order:
            if any(needed.id in failed for needed in mod.requires):
                break
            key = mod.id, run_code and mod.kind == "code"
            if key not in self._loaded:
                self._loaded[key] = self._read(mod, key[1])
            if isinstance(outcome := self._loaded[key], str):
                failed[mod.id] = outcome
            else:
                loaded.append(outcome)
        return loaded

    def _read(self, mod: "Mod", run_code: bool) -> "Loaded | str":
        from nyango.engine.modding import code, last_words
        from nyango.engine.modding.loading import Loaded

        try:
            if run_code and self._home:
                last_words.listen(self._home)
                last_words.introduce(mod.id, mod.folder)
            if mod.kind == "code" and not run_code and (problems := code.syntax_problems(mod)):
                raise BadInput(problems)
            return Loaded(mod, run_code)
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
                raise BadInput(unknown("mechanic or mod", name, known), origin)
        return ids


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
