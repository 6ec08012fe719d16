"""Versioned JSON files that are replaced whole or not at all."""

import json
import os
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, BinaryIO, NamedTuple, TypeVar

from nyango.engine.kernel.errors import BadInput, Origin
from nyango.engine.kernel.structure import Misfit, structure

T = TypeVar("T")
MAX_STORED_BYTES = 32 << 20
_GZIP = 31  # zlib's name for the gzip container, whose checksum catches damage


class Damaged(BadInput):
    pass


class TooNew(BadInput):
    pass


class Format(NamedTuple):
    name: str
    version: int
    compressed: bool = False

    def encode(self, content: dict[str, Any]) -> bytes:
        whole = {"format": f"nyango-{self.name}", "version": self.version, **content}
        if not self.compressed:
            return json.dumps(whole, ensure_ascii=False, indent=2).encode(errors="replace") + b"\n"
        return zlib.compress(json.dumps(whole, separators=(",", ":")).encode(), wbits=_GZIP)

    def read(self, path: Path, model: type[T]) -> T:
        """Raises Damaged, TooNew or OSError."""
        with path.open("rb") as file:
            raw = file.read(MAX_STORED_BYTES + 1)
        try:
            content = json.loads(self._unpacked(raw))
            if not isinstance(content, dict) or content.pop("format", "") != f"nyango-{self.name}":
                raise ValueError("it holds something else")
            version = content.pop("version", None)
            if type(version) is not int or version < 1:
                raise ValueError("it has no version")
            if version > self.version:
                message = f"this {self.name} file is from a newer Nyango; update the game to use it"
                raise TooNew(message, Origin(path))
            return structure(content, model)
        except (ValueError, RecursionError, zlib.error, Misfit) as error:
            raise self.damaged(path, error) from None

    def damaged(self, path: Path, reason: object) -> Damaged:
        message = f"is damaged, or is no {self.name} file ({str(reason)[:200]}); use another copy"
        return Damaged(message, Origin(path))

    def _unpacked(self, raw: bytes) -> bytes:
        complete = True
        if self.compressed:
            stream = zlib.decompressobj(_GZIP)
            raw, complete = stream.decompress(raw, MAX_STORED_BYTES + 1), stream.eof
        if len(raw) > MAX_STORED_BYTES:
            raise ValueError(f"it holds more than {MAX_STORED_BYTES >> 20} MB")
        if not complete:
            raise ValueError("it ends too soon")
        return raw


def unique() -> str:
    return os.urandom(4).hex()


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """After a crash or an error, the file is as it was or as it should be, and nothing between."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{unique()}.partial")
    try:
        with partial.open("xb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def write_whole(path: Path, content: bytes) -> None:
    with replacing(path) as file:
        file.write(content)
