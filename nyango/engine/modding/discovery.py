"""Finds mods in folders, zips and installed packages, without importing any."""

import atexit
import re
from collections.abc import Iterable, Iterator
from importlib.util import find_spec
from pathlib import Path, PurePosixPath

from nyango.engine.assets.library import folded
from nyango.engine.kernel.documents import MAX_DOCUMENT_BYTES, Document
from nyango.engine.kernel.errors import BadInput, Origin
from nyango.engine.kernel.folders import shipped
from nyango.engine.modding.manifest import MANIFEST
from nyango.engine.modding.mod import ENTRY, Mod, entries, parse_version

DEEPEST = 2
NO_MANIFEST = f"has no {MANIFEST} at its root or within two folders; add one (not {MANIFEST}.txt)"


def discover(folders: Iterable[Path]) -> dict[str, Mod]:
    """By id. Of two copies the newer wins, and of two equal ones the one that is found later."""
    found = list(_in_folder(shipped("mods")))
    own = Document.read(shipped("assets") / "shipped-mods.toml").data["ids"]
    for mod in found:
        mod.shipped = mod.id in own and mod.location == shipped("mods") / mod.id
    found += _in_packages()
    seen = {shipped("mods").resolve()}
    for folder in folders:
        if folder.resolve() not in seen:
            seen.add(folder.resolve())
            found += _in_folder(folder)
    mods: dict[str, Mod] = {}
    for mod in found:
        if other := mods.get(mod.id):
            older, mod = sorted((other, mod), key=_age)
            mod.shadows, older.shadows = [*mod.shadows, *older.shadows, older], []
        mods[mod.id] = mod
    return dict(sorted(mods.items()))


def mods_at(path: Path) -> list[Mod]:
    """The mod in a folder or zip, or all of them if it is a bundle. Each may have a `problem`."""
    try:
        mods = _in_zip(path) if not path.is_dir() else list(_under(path, DEEPEST))
        problem = str(BadInput(NO_MANIFEST, Origin(path)))
    except BadInput as error:
        mods, problem = [], str(error)
    return mods or [Mod(id=_guessed_id(path), location=path, problem=problem)]


def _age(mod: Mod) -> tuple[object, ...]:
    try:
        return 1, parse_version(mod.version)
    except ValueError:
        return (0,)


def _guessed_id(path: Path) -> str:
    name = path.stem if path.suffix.lower() == ".zip" else path.name
    return re.sub(r"[\s,]+", "_", name.strip().lower())


def _in_folder(folder: Path) -> Iterator[Mod]:
    inside = entries(folder)
    if folder.is_file() or any(folded(entry.name) == MANIFEST for entry in inside):
        yield from mods_at(folder)
        return
    for entry in inside:
        if entry.is_dir() or folded(entry.name).endswith(".zip"):
            yield from mods_at(Path(entry))


def _under(folder: Path, depth: int) -> Iterator[Mod]:
    inside = {folded(entry.name): entry for entry in entries(folder)}
    if manifest := inside.get(MANIFEST):
        yield _folder_mod(folder).read_manifest(lambda: _read_manifest(Path(manifest)))
    elif depth:
        for entry in inside.values():
            if entry.is_dir():
                yield from _under(Path(entry), depth - 1)


def _read_manifest(path: Path) -> Document:
    if not path.is_file() or not path.resolve().is_relative_to(path.parent.resolve()):
        raise BadInput("is a link or a device; put the file itself there", Origin(path))
    return Document.read(path)


def _folder_mod(folder: Path) -> Mod:
    names = set()
    for entry in entries(folder):
        names.add(name := folded(entry.name))
        if name in ("campaigns", "mechanics"):
            names |= {f"{name}/{folded(inner.name)}" for inner in entries(Path(entry))}
    return Mod(id=_guessed_id(folder), location=folder, names=frozenset(names))


def _in_zip(path: Path) -> list[Mod]:
    from nyango.engine.modding.archive import open_archive

    mods = []
    with open_archive(path) as archive:
        files = [PurePosixPath(name) for name in sorted(archive.files)]
        manifests = [f for f in files if folded(f.name) == MANIFEST and len(f.parts) <= DEEPEST + 1]
        for manifest in manifests:
            if any(other.parent in manifest.parent.parents for other in manifests):
                continue
            inner = str(manifest).removesuffix(manifest.name)
            names = (folded(n.removeprefix(inner)) for n in archive.files if n.startswith(inner))
            mod = Mod(
                id=_guessed_id(path),
                location=path,
                names=frozenset(names),
                unpack=lambda inner=inner: _unpacked(path, inner),  # type: ignore[misc]
            )
            raw = archive.read(str(manifest), MAX_DOCUMENT_BYTES + 1)
            mods.append(mod.read_manifest(lambda: Document.decode(raw, path / manifest)))  # noqa: B023
    return mods


def _unpacked(path: Path, inner: str) -> Path:
    """A scratch copy that is named after the zip, so that messages still say whose file it is."""
    import shutil
    import tempfile

    from nyango.engine.modding.archive import open_archive

    with open_archive(path) as archive:
        scratch = tempfile.mkdtemp(prefix="nyango-")
        atexit.register(shutil.rmtree, scratch, ignore_errors=True)
        archive.unpack(inner, Path(scratch) / path.name)
    return Path(scratch) / path.name


def _in_packages() -> Iterator[Mod]:
    from importlib.metadata import entry_points

    for point in sorted(entry_points(group="nyango"), key=lambda point: point.name):
        # find_spec imports a dotted name's parents, so it is asked for the top level alone.
        top, *rest = point.module.split(".")
        spec = find_spec(top)
        roots = spec and (spec.submodule_search_locations or [str(spec.origin).removesuffix(".py")])
        target = Path(next(iter(roots)), *rest) if roots else Path(point.module)
        folder = target if target.is_dir() else target.parent
        if not roots or not (rest or target.is_dir()) or not (found := list(_under(folder, 0))):
            problem = (
                f"the entry point {point.name} = {point.value!r} must name a package that holds a "
                f"{MANIFEST}; add one beside its {ENTRY}, and include it in the package's data"
            )
            yield Mod(id=point.name.lower(), location=target, problem=problem)
            continue
        if not target.is_dir():
            found[0].entry = folded(f"{target.name}.py")
        yield found[0]
