"""Packs a folder as a zip or a tar archive."""

import tarfile
import zipfile
from pathlib import Path


def pack(top: Path, file: Path) -> None:
    """Writes `file`, which unpacks to a folder of `top`'s name. It is whole or not there."""
    file.parent.mkdir(parents=True, exist_ok=True)
    partial = file.with_name(f"{file.name}.part")
    try:
        (_zip if file.suffix == ".zip" else _tar)(top, partial)
        partial.replace(file)
    finally:
        partial.unlink(missing_ok=True)


def _zip(top: Path, file: Path) -> None:
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
        for path in sorted(top.rglob("*")):
            archive.write(path, path.relative_to(top.parent))


def _tar(top: Path, file: Path) -> None:
    with tarfile.open(file, "w:gz") as archive:
        archive.add(top, top.name, filter=_for_anybody)


def _for_anybody(entry: tarfile.TarInfo) -> tarfile.TarInfo:
    """Forgets who built it, and their umask."""
    entry.uid = entry.gid = 0
    entry.uname = entry.gname = ""
    entry.mode = 0o755 if entry.mode & 0o100 else 0o644
    entry.mtime = int(entry.mtime)  # A fraction would cost a header of its own.
    return entry
