"""Loads the mods that are on. A launch with none on never imports this module."""

from collections import deque
from collections.abc import Collection, Container, Mapping, Sequence
from functools import partial
from pathlib import Path

from nyango.engine.core.plugin import Plugin
from nyango.engine.core.steps import Steps, finish
from nyango.engine.files.errors import BadInput
from nyango.engine.files.messages import reason_of, tr
from nyango.engine.modding.containment import crash_log
from nyango.engine.modding.discovery.mod import Mod
from nyango.engine.modding.loading.context import Check, LoadContext
from nyango.engine.modding.loading.importer import Code, compiling, syntax_problems
from nyango.engine.modding.loading.loaded_mod import LoadedMod
from nyango.engine.modding.loading.ordering import LoadRequest, Selection

Problems = dict[str, str]
Outcome = tuple[list[Plugin], Problems, set[str]]
"""The plugins, why each other mod failed, and the mods that were not checked."""
KEPT_RESULTS = 8
MANY_FILES = 20


class ModLoader:
    """Turns mods into plugins. It reads each mod, and imports its code, at most once."""

    def __init__(
        self,
        built_in: Sequence[Plugin],
        imported: dict[Path, Code],
        home: Path | None,
        checks: Sequence[Check],
    ) -> None:
        self._built_in, self._imported, self._home = built_in, imported, home
        self._checks = checks
        self._loaded: dict[tuple[str, bool], LoadedMod | str] = {}
        self._working: set[str] = set()
        self._results = deque[tuple[object, Outcome]](maxlen=KEPT_RESULTS)

    def loading(
        self,
        mods: Mapping[str, Mod],
        switches: Mapping[str, bool],
        trusted: Collection[str],
        last: str = "",
        run_code: bool = True,
    ) -> Steps[Outcome]:
        """Loads the mods that are on, in steps of one mod at most."""
        # The menus ask for the same mods again and again.
        asked = dict(mods), dict(switches), set(trusted), last, run_code
        if not (result := next((kept for key, kept in list(self._results) if key == asked), None)):
            result = yield from self._load(mods, LoadRequest(switches, trusted, last), run_code)
            self._results.append((asked, result))
        plugins, problems, unread = result
        self._working.update(plugin.id for plugin in plugins)
        return list(plugins), dict(problems), set(unread)

    def problems_if_on(self, mods: Mapping[str, Mod]) -> Problems:
        """Returns why each mod could not load even with all that it requires. No code is run."""
        request = LoadRequest(dict.fromkeys(mods, True), mods, together=False)
        return finish(self._load(mods, request, run_code=False, skipped=self._working))[1]

    def code_of(self, mod: Mod) -> Code:
        """Returns a mod's code, which it imports the first time."""
        mod = mod.code_source
        if (entry := mod.files[mod.entry]) not in self._imported:
            if self._home:
                crash_log.register(self._home, mod.id, mod.folder, mod.code_files)
            self._imported[entry] = Code(mod)
        return self._imported[entry]

    def _load(
        self,
        mods: Mapping[str, Mod],
        request: LoadRequest,
        run_code: bool,
        skipped: Container[str] = (),
    ) -> Steps[Outcome]:
        # A failure changes what the other mods can name, so the selection is made again after any.
        failed: Problems = {}
        while True:
            selection = Selection(mods, request, failed)
            loaded, problems = yield from self._read_all(selection.order, run_code)
            if not problems:
                plugins, problems, unread = yield from self._finish_all(loaded, run_code, skipped)
                if not problems:
                    return plugins, selection.problems, unread
            failed |= problems

    def _read_all(
        self, order: list[Mod], run_code: bool
    ) -> Steps[tuple[list[LoadedMod], Problems]]:
        loaded, problems, failed = [], {}, set()
        for mod in order:
            if any(needed.id in failed for needed in mod.requires):
                failed.add(mod.id)
                continue
            key = mod.id, run_code and mod.kind == "code"
            if key not in self._loaded:
                if run_code and _is_large(mod):
                    yield from compiling(mod)
                yield _is_large(mod)
                self._loaded[key] = self._read(mod, key[1])
            if isinstance(outcome := self._loaded[key], str):
                problems[mod.id] = outcome
                failed.add(mod.id)
            else:
                loaded.append(outcome)
        return loaded, problems

    def _read(self, mod: Mod, run_code: bool) -> LoadedMod | str:
        try:
            if mod.outside_code and not run_code and (problems := syntax_problems(mod)):
                raise BadInput(problems)
            return LoadedMod(mod, partial(self.code_of, mod) if run_code else None)
        except BadInput as error:
            return str(error)
        except OSError as error:
            return tr(
                "{filename}: cannot be read ({reason}); check the file",
                filename=error.filename,
                reason=reason_of(error),
            )

    def _finish_all(
        self, loaded: list[LoadedMod], run_code: bool, skipped: Container[str]
    ) -> Steps[Outcome]:
        plugins = list(self._built_in)
        context = LoadContext(plugins + [plugin for each in loaded for plugin in each.plugins])
        problems: Problems = {}
        # What code would have declared is unknown, so mods that build on it cannot be checked.
        unread = {each.mod.id for each in loaded if each.mod.kind == "code" and not run_code}
        for each in loaded:
            mod = each.mod
            if mod.id in unread or any(other.id in unread for other in mod.requires + mod.optional):
                unread.add(mod.id)
                continue
            yield _is_large(mod)
            try:
                if mod.id not in skipped:
                    plugins += each.finished(context, self._checks)
                    each.check_rows(context, plugins)
            except BadInput as error:
                problems[mod.id] = str(error)
        return plugins, problems, unread


def _is_large(mod: Mod) -> bool:
    """Returns whether to import it, or to check it, may take a whole frame."""
    try:
        return len(mod.code_files) > MANY_FILES
    except (BadInput, OSError):  # Reading it will report that, as its own problem.
        return False
