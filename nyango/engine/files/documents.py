"""Reads the TOML files that people write, with errors that name the file and the line."""

import io
import re
import tomllib
import unicodedata
from collections.abc import Iterator, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any, TypeVar

from nyango.engine.files.errors import BadInput, Origin, Problem, unreadable
from nyango.engine.files.messages import recognised, tr
from nyango.engine.files.structure import StructureError, structure

T = TypeVar("T")
MAX_DOCUMENT_BYTES = 1 << 20
# What a word processor or a Japanese keyboard puts in place of TOML's own punctuation.
_LOOKALIKES = {"“": '"', "”": '"', "‘": "'", "’": "'", "「": '"', "」": '"', "、": ",", "−": "-"}
_KEY = re.compile(r"""\s*+(\[{0,2}+)((?:"[^"]*+"|'[^']*+'|[\w.\-\s])++)[=\]]""")
_CLOSED_TEXT = re.compile(r""""(?:\\.|[^"\\])*+"|'[^']*+'|#.*""")
# tomllib takes quadratic time over a key of very many parts, and no message can show a huge number.
_DOTTED = r"""(?:[\w-]++|"[^"\n]{0,99}+"|'[^'\n]{0,99}+')[ \t]*+\.[ \t]*+"""
_EXCESSIVE = re.compile(rf"(?<![\w-])(?:0[xob]\w{{100}}|(?:{_DOTTED}){{99}})")
_TOO_DEEP = tr("a key or value is nested too deeply or is too long; simplify it")
_SEARCH_LINES = 200


class Document:
    """A parsed TOML file that can say on which line a key stands."""

    def __init__(self, text: str, path: Path | str) -> None:
        self.path = path
        self.text = text
        if excessive := _EXCESSIVE.search(text):
            raise BadInput(_TOO_DEEP, Origin(path, text.count("\n", 0, excessive.start()) + 1))
        try:
            self.data: dict[str, Any] = tomllib.loads(text)
        except tomllib.TOMLDecodeError as error:
            raise self._explain(error) from None
        except (RecursionError, ValueError):
            raise BadInput(_TOO_DEEP, Origin(path)) from None

    @classmethod
    def of(cls, data: dict[str, Any], path: Path | str) -> "Document":
        """Wraps data that is already parsed. Its keys have no line numbers."""
        document = cls("", path)
        document.data = data
        return document

    @classmethod
    def read(cls, path: Path) -> "Document":
        return cls.decode(read_bytes(path), path)

    @classmethod
    def decode(cls, raw: bytes, path: Path) -> "Document":
        return cls(decoded(raw, path), path)

    def as_model(self, model: type[T]) -> T:
        """Returns the whole file as an attrs model, or raises BadInput with every mistake."""
        return self.part_as(self.data, model)

    def part_as(self, data: object, model: type[T], *keys: str | int) -> T:
        """Returns the part of the file that stands under `keys` as an attrs model."""
        try:
            return structure(data, model)
        except StructureError as invalid:
            raise BadInput(
                Problem(message, self.origin(*keys, *path)) for path, message in invalid.found
            ) from None

    def origin(self, *keys: str | int) -> Origin:
        """Returns the line of the key at this path, or of the nearest table that holds it."""
        path = _parts(keys)
        while path and path not in self._lines:
            path = path[:-1]
        line = self._lines.get(path, 0)
        inner = _parts(keys)[len(path) :]
        # Inside an array or an inline table, the first mention of the key is the best guess.
        if line and inner and not inner[-1].isdigit():
            line = self.origin_of(inner[-1], line, line + _SEARCH_LINES).line
        return Origin(self.path, line)

    def origin_of(self, words: str, first_line: int = 1, last_line: int | None = None) -> Origin:
        """Returns the first line, from `first_line` on, that holds `words`."""
        for number, line in enumerate(self._rows[first_line - 1 : last_line], first_line):
            if words in line:
                return Origin(self.path, number)
        return Origin(self.path, first_line)

    @cached_property
    def _rows(self) -> list[str]:
        return self.text.split("\n")

    @cached_property
    def _lines(self) -> dict[tuple[str, ...], int]:
        # tomllib keeps no positions, so headers and keys are found again in the text.
        lines: dict[tuple[str, ...], int] = {}
        counts: dict[tuple[str, ...], int] = {}
        table: tuple[str, ...] = ()
        for number, line in _outside_long_strings(self.text):
            if not (match := _KEY.match(line[:200])):
                continue
            brackets, name = match.groups()
            parts = _parts([name])
            if not brackets:
                path = table + parts
            else:
                table = ()
                for position, part in enumerate(parts, 1):
                    table += (part,)
                    if brackets == "[[" and position == len(parts):
                        counts[table] = counts.get(table, -1) + 1
                    if table in counts:
                        table += (str(counts[table]),)
                path = table
            for length in range(1, len(path) + 1):
                lines.setdefault(path[:length], number)
        return lines

    def _explain(self, error: tomllib.TOMLDecodeError) -> BadInput:
        reason, _, place = str(error).rpartition(" (at ")
        numbers = [int(number) for number in re.findall(r"\d+", place)]
        line, column = numbers or (len(self._rows), 1)
        text = self._rows[line - 1]
        # The parser stumbles well after a wrong closing quote: at the line's end, or the file's.
        suspects = [(line, text[column - 1 : column] + _CLOSED_TEXT.sub("", text[:2000]))]
        if not numbers:
            suspects += [
                (n, row) for n, row in enumerate(self._rows, 1) if row.startswith(("“", "”"))
            ]
        for number, letters in suspects:
            if message := next(filter(None, map(_lookalike, letters)), None):
                return BadInput(message, Origin(self.path, number))
        remedy = tr('write `key = value`, with text in "quotes"')
        if text.startswith("```"):
            remedy = tr("delete the ``` lines, which belong to the page that it was copied from")
        elif "\\" in text:
            remedy = tr("write / in paths, or double each backslash")
        elif "overwrite" in reason or "twice" in reason:
            remedy = tr("give each key and each [table] once")
        message = tr(
            "not valid TOML at column {column}: {reason}; {remedy}",
            column=column,
            reason=recognised(reason),
            remedy=remedy,
        )
        return BadInput(message, Origin(self.path, line))


def read_bytes(path: Path) -> bytes:
    """Reads a file, up to one byte past the size limit."""
    try:
        with path.open("rb") as file:
            return file.read(MAX_DOCUMENT_BYTES + 1)
    except OSError as error:
        raise unreadable(path, error) from None


def decoded(raw: bytes, path: Path) -> str:
    """Returns the text of UTF-8 bytes, with or without a BOM, in any line ending."""
    if len(raw) > MAX_DOCUMENT_BYTES:
        raise BadInput(tr("is larger than 1 MB; split it into smaller files"), Origin(path))
    try:
        return io.TextIOWrapper(io.BytesIO(raw), encoding="utf-8-sig").read()
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        message = tr("is not UTF-8 (it may be Shift-JIS or UTF-16); save it again as UTF-8")
        raise BadInput(message, Origin(path, line)) from None


def flatten(table: dict[str, Any], prefix: str = "") -> dict[str, Any]:
    """Joins nested keys with dots, so that `dog.hp = 3` and `"dog.hp" = 3` mean the same."""
    flat: dict[str, Any] = {}
    for key, value in table.items():
        if isinstance(value, dict) and prefix.count(".") < 8:
            flat |= flatten(value, f"{prefix}{key}.")
        else:
            flat[prefix + key] = value
    return flat


def _lookalike(letter: str) -> str | None:
    """Returns a message if a letter is invisible, or only looks like TOML's punctuation."""
    plain = _LOOKALIKES.get(letter) or unicodedata.normalize("NFKC", letter)
    if unicodedata.category(letter) == "Cf":
        remedy = tr("delete it")
    elif plain != letter and plain == " ":
        remedy = tr("type an ordinary space instead")
    elif plain != letter and plain.isascii():
        remedy = tr("type a plain {plain} instead", plain=plain)
    else:
        return None
    name = unicodedata.name(letter).lower().replace("ideographic", "full-width")
    name = name.replace("fullwidth", "full-width")
    name = "curly quote" if letter in "“”‘’" else name
    return tr(
        "found a {name} ({letter} U+{code}); {remedy}",
        name=recognised(name),
        letter=letter,
        code=f"{ord(letter):04X}",
        remedy=remedy,
    )


def _parts(keys: Sequence[str | int]) -> tuple[str, ...]:
    return tuple(part.strip("\"' \t") for key in keys for part in str(key).split("."))


def _outside_long_strings(text: str) -> Iterator[tuple[int, str]]:
    inside = False
    for number, line in enumerate(text.split("\n"), 1):
        if not inside:
            yield number, line
        inside ^= (line.count('"""') + line.count("'''")) % 2 == 1
