"""Reads and unpacks mods' zip files, which are untrusted."""

import re
import shutil
import stat
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path, PurePosixPath

from nyango.engine.files.errors import BadInput, Origin
from nyango.engine.files.messages import reason_of, recognised, tr
from nyango.engine.modding.discovery.mod import MAX_FILES, is_junk, too_many_files
from nyango.engine.modding.discovery.temporary import scratch_folder

MAX_ARCHIVE_BYTES = 200 << 20
MAX_UNPACKED_BYTES = 400 << 20
# A zip's directory is read whole before its entries can be counted, so its size is checked first.
_MAX_DIRECTORY_BYTES = MAX_FILES * 1000
_DEVICE = re.compile(r"(con|conin\$|conout\$|prn|aux|nul|com[1-9¹²³]|lpt[1-9¹²³]) *(\.|$)", re.I)


class Archive:
    """An open zip. `files` are its entries by path, all checked to stay inside it."""

    def __init__(self, path: Path, zip_file: zipfile.ZipFile) -> None:
        self._zip = zip_file
        self.files: dict[str, zipfile.ZipInfo] = {}
        entries = zip_file.infolist()
        if sum(entry.file_size for entry in entries) > MAX_UNPACKED_BYTES:
            raise BadInput(
                tr("unpacks to over {most} MB; make it smaller", most=MAX_UNPACKED_BYTES >> 20),
                Origin(path),
            )
        for entry in entries:
            # Some Windows tools write backslashes.
            name = entry.filename.replace("\\", "/")
            parts = [part for part in name.split("/") if part not in ("", ".")]
            if name.startswith("/") or any(not part.strip(". ") for part in parts):
                raise _outside(path, name)
            if not parts or name.endswith("/") or any(map(is_junk, parts)):
                continue
            # On Windows, a colon names a drive or a hidden stream.
            if ":" in name or stat.S_ISLNK(entry.external_attr >> 16):
                raise _outside(path, name)
            if any(map(_DEVICE.match, parts)):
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
            self.files["/".join(parts)] = entry
        if len(self.files) > MAX_FILES:
            raise too_many_files(path)

    def read(self, name: str, most: int) -> bytes:
        with self._zip.open(self.files[name]) as file:
            return file.read(most)

    def unpack(self, target: Path) -> None:
        """Writes the files under `target`. zipfile stops at each entry's declared size."""
        for name, entry in self.files.items():
            (target / name).parent.mkdir(parents=True, exist_ok=True)
            with self._zip.open(entry) as source, (target / name).open("wb") as file:
                shutil.copyfileobj(source, file)


def unpacked(path: Path, inner: PurePosixPath) -> Path:
    """Returns a temporary copy of one of a zip's folders."""
    status = path.stat()
    return _unpacked(path, (status.st_mtime_ns, status.st_size)) / inner


@cache
def _unpacked(path: Path, version: object) -> Path:
    with open_archive(path) as archive:
        archive.unpack(folder := scratch_folder(path.name))
    return folder


@contextmanager
def open_archive(path: Path) -> Iterator[Archive]:
    try:
        if not path.is_file():
            raise BadInput(tr("is no zip file or folder; check the path"), Origin(path))
        if path.stat().st_size > MAX_ARCHIVE_BYTES:
            raise BadInput(
                tr("is over {most} MB; make it smaller", most=MAX_ARCHIVE_BYTES >> 20), Origin(path)
            )
        if _directory_size(path) > _MAX_DIRECTORY_BYTES:
            raise too_many_files(path)
        # macOS and Linux tools write UTF-8 names without saying so.
        with zipfile.ZipFile(path, metadata_encoding="utf-8") as zip_file:
            yield Archive(path, zip_file)
    except UnicodeDecodeError:
        raise BadInput(
            tr(
                "has file names that are not UTF-8 (probably Shift-JIS); "
                "zip it again with UTF-8 names (in 7-Zip, give the parameter cu=on), or unzip it "
                "and use the folder"
            ),
            Origin(path),
        ) from None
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
