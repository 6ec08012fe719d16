"""Gathers the mods from every place that they can be in, without importing any."""

from collections.abc import Iterable
from pathlib import Path

from nyango.engine.files.documents import Document
from nyango.engine.files.folders import shipped
from nyango.engine.modding.built_in import reserved_ids
from nyango.engine.modding.discovery.entry_points import installed_mods
from nyango.engine.modding.discovery.mod import Mod
from nyango.engine.modding.discovery.scanning import mods_in
from nyango.engine.modding.manifest.versions import parse_version


def discover(folders: Iterable[Path]) -> dict[str, Mod]:
    """Returns all mods by id. Of two copies the newer wins or, if equal, the later found."""
    found = list(mods_in(shipped("mods")))
    own = Document.read(shipped("assets") / "shipped-mods.toml").data["ids"]
    for mod in found:
        mod.shipped = mod.id in own and mod.location == shipped("mods") / mod.id
    found += installed_mods()
    seen = {shipped("mods").resolve()}
    for folder in folders:
        if folder.resolve() not in seen:
            seen.add(folder.resolve())
            found += mods_in(folder.absolute())
    mods: dict[str, Mod] = {}
    for mod in found:
        if mod.id in reserved_ids():  # It cannot load, and must not be taken for the mechanic.
            mod.id += "-mod"
        if other := mods.get(mod.id):
            older, mod = sorted((other, mod), key=_age)
            mod.shadows, older.shadows = [*mod.shadows, *older.shadows, older], []
        mods[mod.id] = mod
    return dict(sorted(mods.items()))


def _age(mod: Mod) -> tuple[object, ...]:
    try:
        return 1, parse_version(mod.version)
    except ValueError:
        return (0,)
