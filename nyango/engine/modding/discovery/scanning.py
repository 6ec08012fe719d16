"""Finds mods in folders and zips, without importing any."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path, PurePosixPath

from nyango.engine.assets.library import folded
from nyango.engine.files.documents import MAX_DOCUMENT_BYTES, Document, read_bytes
from nyango.engine.files.errors import BadInput, Origin
from nyango.engine.files.messages import tr
from nyango.engine.modding.discovery.archive import open_archive, unpacked
from nyango.engine.modding.discovery.mod import Mod, entries, is_copy, is_folder
from nyango.engine.modding.discovery.reading import read_manifest
from nyango.engine.modding.manifest.models import MANIFEST

DEEPEST = 2
REMOVED_MODS = "removed-mods"
"""Where replaced and removed copies are kept, in the data folder."""
NO_MANIFEST = tr(
    "has no {manifest} at its root or within two folders; add one (not {manifest}.txt)",
    manifest=MANIFEST,
)
_ID_LINE = re.compile(rb"^[^\w\n#]{0,20}id[^\w\n]{1,20}([A-Za-z][\w-]{0,47})", re.MULTILINE)


def mods_at(path: Path) -> list[Mod]:
    """Returns the mods in a folder or zip, at least one. Each may have a `problem`."""
    path = path.absolute()
    try:
        mods = list(mods_under(path, DEEPEST) if path.is_dir() else _in_zip(path))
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


def _in_zip(path: Path) -> Iterator[Mod]:
    def read(manifest: Path) -> bytes:
        return archive.read(manifest.relative_to(path).as_posix(), MAX_DOCUMENT_BYTES + 1)

    with open_archive(path) as archive:
        originals = (name for name in archive.files if not is_copy(name, archive.files))
        files = sorted(map(PurePosixPath, originals), key=lambda file: (len(file.parts), file))
        manifests: dict[PurePosixPath, PurePosixPath] = {}
        for file in files:
            is_manifest = folded(file.name) == MANIFEST and len(file.parts) <= DEEPEST + 1
            if is_manifest and manifests.keys().isdisjoint(file.parents):
                manifests[file.parent] = file
        names: dict[PurePosixPath, set[str]] = {root: set() for root in manifests}
        for file in files:
            for root in names.keys() & file.parents[-DEEPEST - 1 :]:
                names[root].add(folded(str(file.relative_to(root))))
        for root, manifest in manifests.items():
            mod = Mod(
                id=_guessed_id(path),
                location=path,
                names=frozenset(names[root]),
                unpack=partial(unpacked, path, root),
                in_bundle=len(manifests) > 1,
            )
            yield _with_manifest(mod, path / manifest, read)
