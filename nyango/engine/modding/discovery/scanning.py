"""Finds mods in folders and zips, without importing any."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path, PurePosixPath

from nyango.engine.assets.library import folded
from nyango.engine.files.documents import MAX_DOCUMENT_BYTES, Document, read_bytes
from nyango.engine.files.errors import BadInput, Origin
from nyango.engine.files.messages import tr
from nyango.engine.modding.discovery.archive import Allowance, Archive, Zip, open_archive, unpacked
from nyango.engine.modding.discovery.manifest_reader import read_manifest
from nyango.engine.modding.discovery.mod import Mod, entries, is_copy, is_folder
from nyango.engine.modding.manifest.models import MANIFEST

DEPTHS = (2, 4)
"""How many folders down mods are sought. Beside a nearer mod, a deeper one is only an example."""
DEEPEST = DEPTHS[-1]
MOST_WRAPPERS = 2
"""How many zips may lie round a mod's own."""
REMOVED_MODS = "removed-mods"
"""Where replaced and removed copies are kept, in the data folder."""
NO_MANIFEST = tr(
    "has no {manifest} at its root or within four folders; add one (not {manifest}.txt)",
    manifest=MANIFEST,
)
_ID_LINE = re.compile(rb"^[^\w\n#]{0,20}id[^\w\n]{1,20}([A-Za-z][\w-]{0,47})", re.MULTILINE)


def mods_at(path: Path) -> list[Mod]:
    """Returns the mods in a folder or zip, at least one. Each may have a `problem`."""
    path = path.absolute()
    try:
        mods = _in_folder(path) if path.is_dir() else _in_zip(Zip(path, path, path), Allowance())
        problem = str(BadInput(NO_MANIFEST, Origin(path)))
    except BadInput as error:
        mods, problem = [], str(error)
    return mods or [Mod(id=_guessed_id(path), location=path, problem=problem)]


def _guessed_id(path: Path) -> str:
    name = path.stem if path.suffix.lower() == ".zip" else path.name
    return re.sub(r"[\s,.]+", "_", name.strip().lower())


def mods_in(folder: Path) -> Iterator[Mod]:
    inside = entries(folder)
    if folder.is_file() or any(folded(entry.name) == MANIFEST for entry in inside):
        yield from mods_at(folder)
        return
    # Of equal versions the later is used, and a zip must not hide the folder it was packed from.
    for entry in sorted(inside, key=is_folder):
        if is_folder(entry) or folded(entry.name).endswith(".zip"):
            yield from mods_at(Path(entry))


def mods_under(folder: Path, depth: int) -> Iterator[Mod]:
    inside = {folded(entry.name): entry for entry in entries(folder)}
    if manifest := inside.get(MANIFEST):
        yield _with_manifest(folder_mod(folder), folder / manifest.name, _read_file)
    elif depth:
        for entry in inside.values():
            if is_folder(entry):
                yield from mods_under(Path(entry), depth - 1)


def _with_manifest(mod: Mod, path: Path, read: Callable[[Path], bytes]) -> Mod:
    def document() -> Document:
        raw = read(path)
        try:
            return Document.decode(raw, path)
        except BadInput:
            # It must still be found by the id that players and other mods know.
            if written := _ID_LINE.search(raw.replace(b"\0", b"")):
                mod.id = written[1].decode().lower()
            raise

    return read_manifest(mod, document)


def _read_file(path: Path) -> bytes:
    leads_out = path.is_symlink() and not path.resolve().is_relative_to(path.parent.resolve())
    if leads_out or not path.is_file():
        raise BadInput(tr("is a link or a device; put the file itself there"), Origin(path))
    return read_bytes(path)


def folder_mod(folder: Path) -> Mod:
    names = set()
    for entry in entries(folder):
        name = folded(entry.name)
        if not is_folder(entry):
            names.add(name)
        elif name in ("campaigns", "mechanics"):
            names |= {f"{name}/{folded(inner.name)}" for inner in entries(Path(entry))}
    return Mod(id=_guessed_id(folder), location=folder, names=frozenset(names))


def _in_folder(folder: Path) -> list[Mod]:
    return next(filter(None, (list(mods_under(folder, depth)) for depth in DEPTHS)), [])


def _in_zip(source: Zip, allowance: Allowance, wrappers: int = 0) -> list[Mod]:
    """Returns a zip's mods or, if it has none, those of the zips in it."""
    with open_archive(source, allowance) as archive:
        originals = (name for name in archive.files if not is_copy(name, archive.files))
        files = sorted(map(PurePosixPath, originals), key=lambda file: (len(file.parts), file))
        manifests = next(filter(None, (_manifests(files, depth) for depth in DEPTHS)), {})
        mods = list(_in_archive(archive, files, manifests))
    zips = [] if mods else [str(file) for file in files if folded(file.suffix) == ".zip"]
    if zips and wrappers == MOST_WRAPPERS:
        message = tr("has zips within zips too many times over; unzip it first")
        raise BadInput(message, Origin(source.outermost))
    wanted = frozenset(zips)
    for name in zips:
        inner = Zip(unpacked(source, wanted) / name, source.shown / name, source.outermost)
        mods += _in_zip(inner, allowance, wrappers + 1)
    for mod in mods:
        mod.in_bundle = len(mods) > 1
    return mods


def _manifests(files: list[PurePosixPath], depth: int) -> dict[PurePosixPath, PurePosixPath]:
    """Returns each mod's manifest by its folder. `files` begin with the shallowest."""
    manifests: dict[PurePosixPath, PurePosixPath] = {}
    for file in files:
        is_manifest = folded(file.name) == MANIFEST and len(file.parts) <= depth + 1
        if is_manifest and manifests.keys().isdisjoint(file.parents):
            manifests[file.parent] = file
    return manifests


def _in_archive(
    archive: Archive, files: list[PurePosixPath], manifests: dict[PurePosixPath, PurePosixPath]
) -> Iterator[Mod]:
    def roots_of(file: PurePosixPath) -> set[PurePosixPath]:
        return manifests.keys() & file.parents[-DEEPEST - 1 :]

    def read(manifest: Path) -> bytes:
        return archive.read(manifest.relative_to(source.shown).as_posix(), MAX_DOCUMENT_BYTES + 1)

    source = archive.source
    own = [name for name in archive.files if roots_of(PurePosixPath(name))]
    archive.check(own)
    names: dict[PurePosixPath, set[str]] = {root: set() for root in manifests}
    for file in files:
        for root in roots_of(file):
            names[root].add(folded(str(file.relative_to(root))))
    unpack = partial(unpacked, source, frozenset(own))
    for root, manifest in manifests.items():
        mod = Mod(
            id=_guessed_id(source.outermost),
            location=source.outermost,
            names=frozenset(names[root]),
            unpack=partial(unpack, str(root)),
        )
        yield _with_manifest(mod, source.shown / manifest, read)
