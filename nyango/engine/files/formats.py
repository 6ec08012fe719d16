"""Versioned JSON, read within limits."""

import json
import re
import zlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from nyango.engine.files.edited_json import Table, pop_all, table_of
from nyango.engine.files.errors import BadInput, Origin
from nyango.engine.files.messages import clipped, recognised, tr
from nyango.engine.files.structure import StructureError, structure

T = TypeVar("T")
MAX_BYTES = 8 << 20
MAX_VALUES = 250_000
MAX_DEPTH = 50
_GZIP = 31  # zlib's name for the gzip container, whose checksum catches damage


class Damaged(BadInput):
    """A file does not parse, or does not hold what its format requires."""

    def __init__(self, path: Path, kind: str, error: Exception | str) -> None:
        self.reason = clipped(recognised(error), 200)
        message = tr(
            "is damaged, or is no {kind} file ({reason}); use another copy",
            kind=recognised(kind),
            reason=self.reason,
        )
        super().__init__(message, Origin(path))


class TooNew(BadInput):
    """A file is from a newer version of the game."""


class TooLarge(ValueError):
    """Content exceeds the limit on size, values or nesting."""


class Format(NamedTuple):
    """A kind of versioned JSON file, with the upgrades from its earlier versions."""

    name: str
    compressed: bool = False
    upgrades: tuple[Callable[[dict[str, Any]], dict[str, Any]], ...] = ()
    """The first turns the content of version 1 into that of version 2, and so on."""

    @property
    def version(self) -> int:
        return 1 + len(self.upgrades)

    def encode(self, content: dict[str, Any]) -> bytes:
        """Returns the file's bytes. Raises TooLarge for content that `read` would refuse."""
        whole = {"format": f"nyango-{self.name}", "version": self.version, **content}
        if _depth(whole) > MAX_DEPTH:
            raise TooLarge(tr("it is nested too deeply"))
        if self.compressed:
            text = json.dumps(whole, separators=(",", ":"))
        else:
            text = json.dumps(whole, ensure_ascii=False, indent=2) + "\n"
        raw = _within_limits(text.encode(errors="replace"))
        return zlib.compress(raw, level=9, wbits=_GZIP) if self.compressed else raw

    def read(self, path: Path, model: type[T]) -> T:
        """Reads and upgrades a file into a model. Raises Damaged, TooNew or OSError."""
        try:
            content = _parsed(self._unpacked(path))
            if not isinstance(content, dict) or content.pop("format", "") != f"nyango-{self.name}":
                raise ValueError(tr("it holds something else"))
            version = content.pop("version", None)
            if type(version) is not int or version < 1:
                raise ValueError(tr("its version must be a whole number from 1"))
            return structure(self._upgraded(content, version, path), model)
        except (ValueError, LookupError, TypeError, StructureError) as error:
            raise Damaged(path, self.name, error) from None

    def read_edited(self, path: Path) -> tuple[Table, list[str]]:
        """Returns a file's unchecked entries, and the mistakes in its `format` and `version`.

        Raises Damaged, TooNew or OSError.
        """
        try:
            content = _parsed(self._unpacked(path), table_of)
            if not isinstance(content, dict):
                raise ValueError(tr("line 1: it must start with {{"))
            names, versions = pop_all(content, "format"), pop_all(content, "version")
            # However it is written, a newer version must not be taken for this one.
            version = max(filter(None, map(_number, versions)), default=self.version)
            problems = [
                tr("{key} should be {wanted}", key=repr(key), wanted=json.dumps(wanted))
                for key, written, wanted in (
                    ("format", names, f"nyango-{self.name}"),
                    ("version", versions, version),
                )
                if repr(written) != repr([wanted])
            ]
            return self._upgraded(content, version, path), problems
        except (ValueError, LookupError, TypeError) as error:
            raise Damaged(path, self.name, _with_line(error)) from None

    def _upgraded(self, content: Table, version: int, path: Path) -> Table:
        if version > self.version:
            message = tr(
                "this {kind} file is from a newer Nyango; update the game to use it",
                kind=recognised(self.name),
            )
            raise TooNew(message, Origin(path))
        for upgrade in self.upgrades[version - 1 :]:
            content = upgrade(content)
        return content

    def _unpacked(self, path: Path) -> bytes:
        with path.open("rb") as file:
            raw = file.read(MAX_BYTES + 1)
        if not self.compressed:
            return _within_limits(raw)
        stream = zlib.decompressobj(_GZIP)
        try:
            unpacked = _within_limits(stream.decompress(raw, MAX_BYTES + 1))
        except zlib.error:
            raise ValueError(tr("it does not unpack")) from None
        if not stream.eof:
            raise ValueError(tr("it ends too soon"))
        return unpacked


def _within_limits(raw: bytes) -> bytes:
    if len(raw) > MAX_BYTES:
        raise TooLarge(tr("it holds more than {most} MB", most=MAX_BYTES >> 20))
    if raw.count(b",") > MAX_VALUES:
        raise TooLarge(tr("it holds more than {most_values} values", most_values=f"{MAX_VALUES:,}"))
    return raw


def _number(written: object) -> int:
    """Returns the whole number that a value starts with, in quotes or not, or else 0."""
    digits = re.match(r"\s*(\d+)", str(written))
    return int(digits[1]) if digits else 0


def _with_line(error: Exception) -> str:
    if isinstance(error, UnicodeDecodeError):
        line = error.object.count(b"\n", 0, error.start) + 1
        return tr("line {line}: it is not UTF-8; save it again as UTF-8", line=line)
    if not isinstance(error, json.JSONDecodeError):
        return str(error)
    before = error.doc[: error.pos].rstrip()
    # Before Python 3.13, the bracket after such a comma gets the blame.
    if before.endswith(",") and error.doc.startswith(("}", "]"), error.pos):
        line = before.count("\n") + 1
        return tr("line {line}: remove the comma after the last entry", line=line)
    return tr(
        "line {line}: {reason}",
        line=error.lineno,
        reason=recognised(error.msg.removesuffix(" at").removesuffix(" starting")),
    )


def _parsed(raw: bytes, make_table: Callable[[Any], Table] | None = None) -> object:
    with suppress(RecursionError):
        content = json.loads(raw, object_pairs_hook=make_table)
        if _depth(content) <= MAX_DEPTH:
            return content
    raise TooLarge(tr("it is nested too deeply"))


def _depth(value: object) -> int:
    parts = list(value.values()) if isinstance(value, dict) else value
    return 1 + max(map(_depth, parts), default=0) if isinstance(parts, list | tuple) else 0
