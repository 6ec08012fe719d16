"""Imports a mod's code, in a namespace of its own."""

import importlib
import sys
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from importlib.machinery import FileFinder, ModuleSpec, SourceFileLoader
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from types import CodeType, ModuleType

import attrs

from nyango.engine.code_cache import clear_code_caches
from nyango.engine.core.faults import CONTAINED, Hang, blame, defined_at, describe, mod_of
from nyango.engine.core.plugin import (
    MOD_PACKAGE,
    STATE_TYPES,
    Declaration,
    Plugin,
    PluginKind,
    declarations_among,
)
from nyango.engine.core.settings import Schema
from nyango.engine.files.errors import BadInput, Origin, Problem
from nyango.engine.files.messages import tr
from nyango.engine.modding.containment import watchdog
from nyango.engine.modding.containment.hook_checks import (
    Hooks,
    functions,
    hook_problems,
    stray_hooks,
)
from nyango.engine.modding.containment.return_checks import declared_at, misfit_fields
from nyango.engine.modding.discovery.mod import Mod


class Code:
    """A mod's imported code. Making one runs it; its plugins have no hooks yet."""

    def __init__(self, mod: Mod) -> None:
        self._mod, self._package = mod, f"{MOD_PACKAGE}.{mod.id}"
        self._make_namespace()
        try:
            with watchdog.importing():
                self.main = _run(f"{self._package}.{Path(mod.entry).stem}", mod.files[mod.entry])
                self.parts = {
                    name: importlib.import_module(
                        f"{self._package}.mechanics.{name.rpartition('.')[2]}"
                    )
                    for name in mod.mechanics
                }
        except CONTAINED as error:
            raise self._explained(error) from None
        self.exports = self._exported()
        self._modules = [sys.modules[name] for name in _modules_in(self._package)]
        self.specs: Hooks = {
            name: function
            for module in self._modules
            for name, function in functions(module)
            if hasattr(function, "nyango_spec") and function.__module__ == module.__name__
        }
        self._borrowed = self._imported_declarations()
        self.plugin = self._declared(self.main, mod.id, "code", self._package)
        self.mechanics = [
            self._declared(module, name, "mechanic") for name, module in self.parts.items()
        ]

    def problems(self, specs: Hooks, lacks_optional: bool) -> Iterator[Problem]:
        """Yields what is wrong with its hooks, given the specs of all that is loaded."""
        registered = [self.main, *self.parts.values()]
        for module in registered:
            yield from hook_problems(module, specs, lacks_optional)
        yield from stray_hooks(self._modules, registered)
        for index, row in enumerate(self._mod.manifest.migration):
            if row.function and not callable(getattr(self.main, row.function, None)):
                assert self._mod.document
                message = tr(
                    "{entry} has no function {function}; define or import it",
                    entry=self._mod.entry,
                    function=repr(row.function),
                )
                yield Problem(message, self._mod.document.origin("migration", index, "function"))
        for name, spec in self.specs.items():
            if specs[name] is not spec:
                yield Problem(
                    tr("the hook {name} exists already; rename it", name=name), defined_at(spec)
                )

    def _make_namespace(self) -> None:
        mod = self._mod
        if earlier := _modules_in(self._package):
            clear_code_caches()
        for name in earlier:
            del sys.modules[name]
        STATE_TYPES[mod.id] = []
        if MOD_PACKAGE not in sys.modules:
            _make_package(MOD_PACKAGE, [])
        setattr(sys.modules[MOD_PACKAGE], mod.id, _make_package(self._package, [str(mod.folder)]))
        for folder in {str(path.parent) for path in mod.files.values() if path.suffix == ".py"}:
            sys.path_importer_cache[folder] = FileFinder(folder, (_FreshLoader, [".py"]))

    def _exported(self) -> ModuleType:
        """Puts the names in `__all__` on the mod's package, for other mods to import."""
        package, names = sys.modules[self._package], vars(self.main).get("__all__", ())
        names = names if isinstance(names, list | tuple) else ()
        exported = {name: value for name, value in vars(self.main).items() if name in names}
        vars(package).update(exported, __all__=sorted(exported))
        return package

    def _exports_of(self, module: str | None) -> ModuleType | None:
        """Returns the package of this name, if it is another mod's."""
        package = sys.modules.get(module or "")
        is_mod = (module or "").rpartition(".")[0] == MOD_PACKAGE
        return package if is_mod and hasattr(package, "__all__") else None

    def _imported_declarations(self) -> set[Declaration]:
        """Returns those that belong to the mods it builds on, which it may have imported."""
        others = {each.id for each in self._mod.requires + self._mod.optional}
        modules = (sys.modules[name] for name in _modules_in(MOD_PACKAGE) if mod_of(name) in others)
        return {each for module in modules for each in declarations_among(vars(module).values())}

    def _declared(
        self, module: ModuleType, plugin_id: str, kind: PluginKind, package: str = ""
    ) -> Plugin:
        origin = Origin(Path(module.__file__ or ""))
        requires, icon = getattr(module, "REQUIRES", ()), getattr(module, "ICON", "")
        if not isinstance(requires, list | tuple) or {*map(type, [*requires, icon])} != {str}:
            raise BadInput(
                tr('write REQUIRES like ("other_mod",) and ICON like "icon.mod"'), origin
            )
        plugin = Plugin.from_module(module, kind, package)
        try:
            for settings in plugin.settings:
                Schema().add(plugin_id, settings)
        except BadInput as error:
            raise BadInput(str(error), origin) from None
        if misfits := [(row, each) for row in plugin.declarations for each in misfit_fields(row)]:
            path = Path(origin.file)
            raise BadInput(Problem(message, declared_at(path, row)) for row, message in misfits)
        own = (self._mod.id,) if kind == "mechanic" else ()
        declarations = tuple(each for each in plugin.declarations if each not in self._borrowed)
        return attrs.evolve(
            plugin, id=plugin_id, requires=(*own, *requires), hooks=(), declarations=declarations
        )

    def _explained(self, error: BaseException) -> BadInput:
        mod = self._mod
        if isinstance(error, SyntaxError | ValueError) and (problems := syntax_problems(mod)):
            return BadInput(problems)
        remedy = tr("fix that line, or update the mod")
        if isinstance(error, Hang):
            remedy = tr("do less on import")
        elif isinstance(error, ModuleNotFoundError) and (missing := error.name):
            remedy = tr("install {missing} beside the game", missing=missing)
            if f"{missing.lower()}.py" in mod.files:
                remedy = tr("write `from . import {missing}`", missing=missing)
            elif missing.startswith(f"{self._package}."):
                remedy = tr("check the name of the file")
            elif missing.startswith(f"{MOD_PACKAGE}."):
                remedy = tr("name that mod under `requires`")
        elif isinstance(error, ImportError) and (exports := self._exports_of(error.name)):
            names = ", ".join(exports.__all__) or "-"
            remedy = tr("import only what that mod lists in `__all__`: {names}", names=names)
        fault = blame(error, [mod.id])
        origin = fault.origin if fault else Origin(mod.files[mod.entry])
        return BadInput(tr("{error}; {remedy}", error=describe(error), remedy=remedy), origin)


class Imported:
    """A snapshot of the mods' modules, to restore after other copies have been imported."""

    def __init__(self) -> None:
        self._modules = {name: sys.modules[name] for name in _modules_in(MOD_PACKAGE)}
        self._state_types = dict(STATE_TYPES)

    def restore(self) -> None:
        for name in _modules_in(MOD_PACKAGE):
            del sys.modules[name]
        sys.modules.update(self._modules)
        for name, module in self._modules.items():
            parent, _, own = name.rpartition(".")
            if parent == MOD_PACKAGE:
                setattr(sys.modules[parent], own, module)
        STATE_TYPES.update(self._state_types)


def _modules_in(package: str) -> list[str]:
    prefix = f"{package}."
    return [name for name in list(sys.modules) if name.startswith(prefix)]


class _FreshLoader(SourceFileLoader):
    """A loader that keeps no bytecode on disk, as that goes stale and holds absolute paths."""

    def get_code(self, fullname: str) -> CodeType:
        return _compiled(self.get_data(self.path), self.path)


@lru_cache(maxsize=512)
def _compiled(source: bytes, path: str) -> CodeType:
    return compile(source, path, "exec", dont_inherit=True)


def syntax_problems(mod: Mod) -> list[Problem]:
    """Compiles its files, and runs none."""
    problems = []
    for path in mod.code_files:
        try:
            _FreshLoader(path.stem, str(path)).get_code(path.stem)
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            said = getattr(error, "msg", None) or describe(error)
            reason = tr("{error}; fix that line", error=said)
            if "codec" in said or "Non-UTF-8" in said:
                reason = tr("is not UTF-8 (it may be Shift-JIS); save it again as UTF-8")
            problems.append(Problem(reason, Origin(path, getattr(error, "lineno", 0) or 0)))
    return problems


def compiling(mod: Mod) -> Iterator[None]:
    """Compiles a file at each step, so that importing them takes less time."""
    for path in mod.code_files:
        yield
        with suppress(*CONTAINED):  # The import says what is wrong.
            _FreshLoader(path.stem, str(path)).get_code(path.stem)


def _make_package(name: str, folders: list[str]) -> ModuleType:
    spec = ModuleSpec(name, None, is_package=True)
    spec.submodule_search_locations = folders
    sys.modules[name] = module_from_spec(spec)
    return sys.modules[name]


def _run(name: str, path: Path) -> ModuleType:
    loader = _FreshLoader(name, str(path))
    spec = spec_from_file_location(name, path, loader=loader)
    assert spec
    module = sys.modules[name] = module_from_spec(spec)
    loader.exec_module(module)
    return module
