"""Imports a mod's code, in a namespace of its own, and checks what pluggy would let pass."""

import importlib
import inspect
import sys
from collections.abc import Callable, Iterator, Mapping
from importlib.machinery import FileFinder, ModuleSpec, SourceFileLoader
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any, NamedTuple

from nyango.engine.kernel.errors import BadInput, Origin, Problem, unknown
from nyango.engine.kernel.faults import CONTAINED, blame, defined_at, describe
from nyango.engine.kernel.plugin import MOD_PACKAGE
from nyango.engine.modding import watchdog
from nyango.engine.modding.answers import checked
from nyango.engine.modding.mod import Mod

Function = Callable[..., Any]


class Code(NamedTuple):
    main: ModuleType
    mechanics: list[ModuleType]
    specs: dict[str, Function]


class _FreshLoader(SourceFileLoader):
    """Never reads or writes bytecode, which goes stale and holds absolute paths."""

    def get_code(self, fullname: str) -> CodeType:
        return compile(self.get_data(self.path), self.path, "exec", dont_inherit=True)


def syntax_problems(mod: Mod) -> list[Problem]:
    """Compiles its files, and runs none."""
    problems = []
    for name, path in mod.files.items():
        if name.endswith(".py") and not name.startswith(("tests/", "source/")):
            try:
                _FreshLoader(name, str(path)).get_code(name)
            except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
                reason = getattr(error, "msg", None) or describe(error)
                if "codec" in reason or "Non-UTF-8" in reason:
                    reason = "is not UTF-8 (it may be Shift-JIS); save it again as UTF-8"
                problems.append(Problem(reason, Origin(path, getattr(error, "lineno", 0) or 0)))
    return problems


def import_code(mod: Mod) -> Code:
    if problems := syntax_problems(mod):
        raise BadInput(problems)
    package = f"{MOD_PACKAGE}.{mod.id}"
    for name in [name for name in sys.modules if f"{name}.".startswith(f"{package}.")]:
        del sys.modules[name]
    if MOD_PACKAGE not in sys.modules:
        _make_package(MOD_PACKAGE, [])
    setattr(sys.modules[MOD_PACKAGE], mod.id, _make_package(package, [str(mod.folder)]))
    for folder in {str(path.parent) for path in mod.files.values() if path.suffix == ".py"}:
        sys.path_importer_cache[folder] = FileFinder(folder, (_FreshLoader, [".py"]))
    try:
        with watchdog.importing():
            main = _run(f"{package}.{Path(mod.entry).stem}", mod.files[mod.entry])
            mechanics = [
                importlib.import_module(f"{package}.mechanics.{name.rpartition('.')[2]}")
                for name in mod.mechanics
            ]
    except CONTAINED as error:
        fault = blame(error, [mod.id])
        origin = fault.origin if fault else Origin(mod.files[mod.entry])
        missing = getattr(error, "name", None) if isinstance(error, ModuleNotFoundError) else None
        remedy = f"; write `from . import {missing}`" if f"{missing}.py" in mod.files else ""
        raise BadInput(describe(error) + remedy, origin) from None
    modules = [
        module for name, module in list(sys.modules.items()) if name.startswith(f"{package}.")
    ]
    specs = {
        name: function
        for module in modules
        for name, function in _functions(module)
        if hasattr(function, "nyango_spec") and function.__module__ == module.__name__
    }
    return Code(main, mechanics, specs)


def hook_problems(module: ModuleType, specs: Mapping[str, Function]) -> Iterator[Problem]:
    for name, function in _functions(module):
        options, origin = getattr(function, "nyango_impl", None), defined_at(function)
        if options is None:
            written_here = function.__module__ == module.__name__
            if name in specs and written_here and not hasattr(function, "nyango_spec"):
                yield Problem(f"{name} is never called; put @hookimpl above it", origin)
        elif (spec := specs.get(options["specname"] or name)) is None:
            if not options["optionalhook"]:
                yield Problem(unknown("hook", options["specname"] or name, specs), origin)
        else:
            offered = inspect.signature(spec).parameters
            for argument in inspect.signature(function).parameters.values():
                if argument.name not in offered:
                    yield Problem(
                        f"{name} has an {unknown('argument', argument.name, offered)}", origin
                    )
                elif (
                    argument.default is not argument.empty or argument.kind is argument.KEYWORD_ONLY
                ):
                    message = (
                        f"{name} would never be given {argument.name!r}; remove its default or *"
                    )
                    yield Problem(message, origin)
            is_generator = inspect.isgeneratorfunction(function) and not options["wrapper"]
            if inspect.iscoroutinefunction(function) or (
                is_generator and spec.__annotations__.get("return", "") in (None, "None")
            ):
                yield Problem(f"{name} would never run; remove `async` or `yield`", origin)


def guarded_hooks(
    module: ModuleType, specs: Mapping[str, Function], mod_id: str
) -> dict[str, Function]:
    """A module's hook implementations, each checking its answers against its spec."""
    return {
        name: checked(function, specs.get(options["specname"] or name), mod_id)
        for name, function in _functions(module)
        if (options := getattr(function, "nyango_impl", None))
    }


def _functions(module: ModuleType) -> Iterator[tuple[str, Function]]:
    return ((name, member) for name, member in vars(module).items() if inspect.isfunction(member))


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
