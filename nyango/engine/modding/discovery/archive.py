"""Reads and unpacks mods' zip files, which are untrusted."""

import os
import re
import shutil
import stat
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import NamedTuple

from nyango.engine.files.errors import BadInput, Origin
from nyango.engine.files.messages import reason_of, recognised, tr
from nyango.engine.modding.discovery.mod import MAX_FILES, is_junk, too_many_files
from nyango.engine.modding.discovery.scratch import scratch_folder

MAX_ARCHIVE_BYTES = 200 << 20
MAX_UNPACKED_BYTES = 400 << 20
# A zip's directory is read whole before its entries can be counted, so its size is checked first.
_MAX_DIRECTORY_BYTES = MAX_FILES * 1000
_DEVICE = re.compile(r"(con|conin\$|conout\$|prn|aux|nul|com[1-9¹²³]|lpt[1-9¹²³]) *(\.|$)", re.I)
_UTF8_FLAG = 0x800
# In Shift-JIS and its like, a letter's second byte may look like ASCII, and even like a backslash.
_FOREIGN_LETTER = re.compile(rb"[\x81-\xfe][\x40-\xfe]|[\x80-\xff]")
_UNWRITABLE = re.compile(r'[:*?"<>|\x01-\x1f]' if os.name == "nt" else ":")
_LONGEST_ESCAPED = 120


class Zip(NamedTuple):
    """A zip file, which may have been taken out of another."""

    file: Path
    shown: Path
    """Where messages say that it is."""
    outermost: Path


class Allowance:
    """What is left of the limits, which a zip shares with the zips inside it."""

    def __init__(self) -> None:
        self._bytes, self._files = MAX_UNPACKED_BYTES, MAX_FILES

    def spend(self, archive: "Archive") -> None:
        self._bytes -= archive.size
        self._files -= len(archive.files)
        if self._bytes < 0:
            message = tr(
                "unpacks to over {most} MB; make it smaller", most=MAX_UNPACKED_BYTES >> 20
            )
            raise BadInput(message, Origin(archive.source.outermost))
        if self._files < 0:
            raise too_many_files(archive.source.outermost)


class Archive:
    """An open zip. `files` are its entries by path, all checked to stay inside it."""

    def __init__(self, source: Zip, zip_file: zipfile.ZipFile) -> None:
        self.source, self._zip = source, zip_file
        self.size = sum(entry.file_size for entry in zip_file.infolist())
        self.files: dict[str, zipfile.ZipInfo] = {}
        for entry in zip_file.infolist():
            # Some Windows tools write backslashes.
            name = _name_of(entry).replace("\\", "/")
            parts = [part for part in name.split("/") if part not in ("", ".")]
            if re.match(r"/|[A-Za-z]:", name) or any(not part.strip(". ") for part in parts):
                raise _outside(source.shown, name)
            if parts and not name.endswith("/") and not any(map(is_junk, parts)):
                self.files["/".join(map(_writable, parts))] = entry

    def check(self, names: Iterable[str]) -> None:
        """Refuses entries that cannot be unpacked safely. The others may be anything."""
        for name in names:
            entry, path = self.files[name], self.source.shown
            if stat.S_ISLNK(entry.external_attr >> 16):
                raise _outside(path, name)
            if any(map(_DEVICE.match, name.split("/"))):
                message = tr(
                    "holds {name}, which Windows takes for a device; rename it",
                    name=repr(name[:80]),
                )
                raise BadInput(message, Origin(path))
            # Other methods are unpacked with no bound on memory, whatever size they declare.
            if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                message = tr(
                    "is not packed with Deflate, the usual way; unzip it and use the folder"
                )
                raise BadInput(message, Origin(path))

    def read(self, name: str, most: int) -> bytes:
        self.check([name])
        with self._zip.open(self.files[name]) as file:
            return file.read(most)

    def unpack(self, names: frozenset[str], target: Path) -> None:
        """Writes these files under `target`. zipfile stops at each entry's declared size."""
        chosen = {name: entry for name, entry in self.files.items() if name in names}
        self.check(chosen)
        for name, entry in chosen.items():
            (target / name).parent.mkdir(parents=True, exist_ok=True)
            with self._zip.open(entry) as source, (target / name).open("wb") as file:
                shutil.copyfileobj(source, file)


def unpacked(source: Zip, names: frozenset[str], inner: str = "") -> Path:
    """Returns the folder `inner` in a temporary copy of these files of a zip."""
    status = source.file.stat()
    return _unpacked(source, names, (status.st_mtime_ns, status.st_size)) / inner


@cache
def _unpacked(source: Zip, names: frozenset[str], version: object) -> Path:
    with open_archive(source, Allowance()) as archive:
        archive.unpack(names, folder := scratch_folder(source.outermost.name))
    return folder


@contextmanager
def open_archive(source: Zip, allowance: Allowance) -> Iterator[Archive]:
    file, path, _ = source
    try:
        if not file.is_file():
            raise BadInput(tr("is no zip file or folder; check the path"), Origin(path))
        if file.stat().st_size > MAX_ARCHIVE_BYTES:
            raise BadInput(
                tr("is over {most} MB; make it smaller", most=MAX_ARCHIVE_BYTES >> 20), Origin(path)
            )
        if _directory_size(file) > _MAX_DIRECTORY_BYTES:
            raise too_many_files(path)
        with zipfile.ZipFile(file) as zip_file:
            allowance.spend(archive := Archive(source, zip_file))
            yield archive
    except (zipfile.BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError) as error:
        message = tr(
            "is no readable zip ({reason}); download it again, or unzip it and use the folder",
            reason=recognised(error),
        )
        raise BadInput(message, Origin(path)) from None
    except RuntimeError:
        raise BadInput(tr("needs a password; unzip it and use the folder"), Origin(path)) from None
    except OSError as error:
        message = tr(
            "cannot be unpacked ({reason}); check the path and the free space",
            reason=reason_of(error),
        )
        raise BadInput(message, Origin(path)) from None


def _name_of(entry: zipfile.ZipInfo) -> str:
    """Returns an entry's name, with `%` codes for the bytes of one that is not UTF-8.

    The Finder writes UTF-8 and Explorer the system's code page, and neither says so. The names
    that a mod must have are ASCII, so the code page need not be guessed.
    """
    name = entry.orig_filename.partition("\0")[0]
    if entry.flag_bits & _UTF8_FLAG:
        return name
    raw = name.encode("cp437")  # It undoes zipfile's own reading.
    try:
        return raw.decode()
    except UnicodeDecodeError:
        escaped = _FOREIGN_LETTER.sub(lambda letter: _codes(letter[0]).encode(), raw).decode()
        return re.sub(r"[^/\\]+", lambda part: _shortened(part[0]), escaped)


def _shortened(part: str) -> str:
    """Keeps a name that its `%` codes have tripled within what file systems allow."""
    if len(part) <= _LONGEST_ESCAPED:
        return part
    return f"{part[:60]}{zlib.crc32(part.encode()):08X}{part[-12:]}"


def _writable(part: str) -> str:
    """Escapes what cannot be in a file's name. On Windows, a colon names a drive or a stream."""
    return _UNWRITABLE.sub(lambda letter: _codes(letter[0].encode()), part)


def _codes(raw: bytes) -> str:
    return "".join(f"%{byte:02X}" for byte in raw)


def _directory_size(path: Path) -> int:
    """Returns the size that a zip's end record gives for its directory."""
    with path.open("rb") as file:
        file.seek(max(0, path.stat().st_size - 66_000))
        tail = file.read()
    end = tail.rfind(b"PK\x05\x06")
    size = int.from_bytes(tail[end + 12 : end + 16], "little") if end >= 0 else 0
    return 0 if size == 0xFFFFFFFF else size


def _outside(path: Path, name: str) -> BadInput:
    message = tr(
        "holds {name}, which could lead outside it; zip the mod's own files only",
        name=repr(name[:80]),
    )
    return BadInput(message, Origin(path))
