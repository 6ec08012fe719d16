"""Finds the mods that installed packages offer as `nyango` entry points. It imports none."""

import json
from collections.abc import Iterator
from functools import partial
from importlib.metadata import EntryPoint, entry_points
from importlib.util import find_spec
from pathlib import Path

from nyango.engine.assets.library import folded
from nyango.engine.files.documents import Document
from nyango.engine.files.messages import tr
from nyango.engine.modding.discovery.manifest_reader import read_manifest
from nyango.engine.modding.discovery.mod import ENTRY, Mod
from nyango.engine.modding.discovery.scanning import folder_mod, mods_under
from nyango.engine.modding.discovery.scratch import scratch_folder

INIT = "__init__.py"


def installed_mods() -> Iterator[Mod]:
    for point in sorted(entry_points(group="nyango"), key=lambda point: (point.name, point.value)):
        try:
            yield _mod_of(point)
        except (ImportError, OSError, ValueError):
            problem = tr(
                "the entry point {name} = {value} names no module that is installed as files; "
                "fix it, or install its package again",
                name=point.name,
                value=repr(point.value),
            )
            yield Mod(id=point.name.lower(), location=Path(point.name), problem=problem)


def _mod_of(point: EntryPoint) -> Mod:
    """Returns an entry point's mod. With no manifest, its name and version stand in for one."""
    module = point.value.partition(":")[0].strip()
    source = _source(module)
    if "." in module or source.is_dir():
        folder = source if source.is_dir() else source.parent
        mod = next(mods_under(folder, 0), None) or folder_mod(folder)
    else:
        # Its folder is all of site-packages, so it is given one of its own.
        mod = Mod(id="", location=source, names=frozenset([folded(source.name)]))
        mod.unpack = partial(_copied, source)
    if source.is_file():
        mod.entry = folded(source.name)
    elif ENTRY not in mod.names and INIT in mod.names and b"import" in (source / INIT).read_bytes():
        mod.entry = INIT  # One that imports nothing can hold no hook, and belongs to a data mod.
    if not (mod.document or mod.problem):
        mod.id, version = point.name.lower(), point.dist.version if point.dist else "0"
        text = f"id = {json.dumps(point.name)}\nversion = {json.dumps(version)}"
        read_manifest(mod, partial(Document, text, f"the entry point {point.name}"))
    return mod


def _source(module: str) -> Path:
    """Returns a package's folder or a module's file."""
    # find_spec imports a dotted name's parents, so it is asked for the top level alone.
    top, *rest = module.split(".")
    spec = find_spec(top)
    roots = (spec.submodule_search_locations or [spec.origin or ""]) if spec else []
    for path in (Path(root, *rest).absolute() for root in roots if root):
        if path.is_dir():
            return path
        if (file := path.with_suffix(".py")).is_file():
            return file
    raise ModuleNotFoundError(module)


def _copied(source: Path) -> Path:
    folder = scratch_folder(source.stem)
    (folder / source.name).write_bytes(source.read_bytes())
    return folder
