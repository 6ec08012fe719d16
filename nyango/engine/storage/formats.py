"""Versioned JSON, read strictly and within limits."""

import json
import zlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from nyango.engine.kernel.errors import BadInput, Origin
from nyango.engine.kernel.structure import Misfit, structure

T = TypeVar("T")
MAX_BYTES = 8 << 20
MAX_VALUES = 50_000
MAX_DEPTH = 50
_GZIP = 31  # zlib's name for the gzip container, whose checksum catches damage


class Damaged(BadInput):
    def __init__(self, path: Path, kind: str, error: Exception) -> None:
        self.reason = str(error)[:200]
        message = f"is damaged, or is no {kind} file ({self.reason}); use another copy"
        super().__init__(message, Origin(path))


class TooNew(BadInput):
    pass


class TooLarge(ValueError):
    pass


class Format(NamedTuple):
    name: str
    compressed: bool = False
    upgrades: tuple[Callable[[dict[str, Any]], dict[str, Any]], ...] = ()
    """The first turns the content of version 1 into that of version 2, and so on."""

    @property
    def version(self) -> int:
        return 1 + len(self.upgrades)

    def encode(self, content: dict[str, Any]) -> bytes:
        """Raises TooLarge rather than give what `read` would refuse."""
        whole = {"format": f"nyango-{self.name}", "version": self.version, **content}
        if self.compressed:
            text = json.dumps(whole, separators=(",", ":"))
        else:
            text = json.dumps(whole, ensure_ascii=False, indent=2) + "\n"
        raw = _within_limits(text.encode(errors="replace"))
        return zlib.compress(raw, level=9, wbits=_GZIP) if self.compressed else raw

    def read(self, path: Path, model: type[T]) -> T:
        """Raises Damaged, TooNew or OSError."""
        with path.open("rb") as file:
            raw = file.read(MAX_BYTES + 1)
        try:
            content = _parsed(self._unpacked(raw))
            if not isinstance(content, dict) or content.pop("format", "") != f"nyango-{self.name}":
                raise ValueError("it holds something else")
            version = content.pop("version", None)
            if type(version) is not int or version < 1:
                raise ValueError("its version must be a whole number from 1")
            if version > self.version:
                message = f"this {self.name} file is from a newer Nyango; update the game to use it"
                raise TooNew(message, Origin(path))
            for upgrade in self.upgrades[version - 1 :]:
                content = upgrade(content)
            return structure(content, model)
        except (ValueError, LookupError, TypeError, Misfit) as error:
            raise Damaged(path, self.name, error) from None

    def _unpacked(self, raw: bytes) -> bytes:
        if not self.compressed:
            return _within_limits(raw)
        stream = zlib.decompressobj(_GZIP)
        try:
            unpacked = _within_limits(stream.decompress(raw, MAX_BYTES + 1))
        except zlib.error:
            raise ValueError("it does not unpack") from None
        if not stream.eof:
            raise ValueError("it ends too soon")
        return unpacked


def _within_limits(raw: bytes) -> bytes:
    if len(raw) > MAX_BYTES:
        raise TooLarge(f"it holds more than {MAX_BYTES >> 20} MB")
    if raw.count(b",") > MAX_VALUES:
        raise TooLarge(f"it holds more than {MAX_VALUES:,} values")
    return raw


def _parsed(raw: bytes) -> object:
    with suppress(RecursionError):
        content = json.loads(raw)
        if _depth(content) <= MAX_DEPTH:
            return content
    raise TooLarge("it is nested too deeply")


def _depth(value: object) -> int:
    parts = list(value.values()) if isinstance(value, dict) else value
    return 1 + max(map(_depth, parts), default=0) if isinstance(parts, list) else 0
