"""Changes the text of a TOML file, keeping its comments, its order and its unknown keys."""

import re
import tomllib
from collections.abc import Callable, Mapping, MutableMapping, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import Any

import tomlkit

Table = MutableMapping[str, Any]
Edit = Callable[[Table], object]
_HEADING = re.compile(r"""\s*\[\[?\s*["']?([\w-]+)["']?\s*(\.[^\]]+)?\]\]?\s*(#.*)?$""")


@lru_cache(maxsize=32)
def data_of(text: str) -> Mapping[str, Any]:
    return tomllib.loads(text)


def stages_of(text: str) -> Sequence[Mapping[str, Any]]:
    return data_of(text).get("stage", ())  # type: ignore[no-any-return]


def edited(text: str, edit: Edit) -> str:
    document = tomlkit.parse(text)
    edit(document)
    return document.as_string()


def put(table: Table, key: str, value: object) -> None:
    """Sets a key, or with an empty value removes it. A list keeps the lines that stay in it."""
    if not value:
        table.pop(key, None)
    elif isinstance(value, list) and key in table:
        for gone in [each for each in table[key] if each not in value]:
            table[key].remove(gone)
        table[key].extend([each for each in value if each not in table[key]])
    elif key == "board":
        rows = str(value).replace("\\", "\\\\").replace('"', '\\"')
        table[key] = tomlkit.value(f'"""\n{rows}"""')
    else:
        table[key] = value


def put_dotted(table: Table, key: str, value: object) -> bool:
    """Sets or, with None, removes `a.b` however it is nested. Returns whether it was there."""
    for name in list(table):
        head = f"{name.lower()}."
        if name.lower() == key:
            if value is None:
                del table[name]
            else:
                table[name] = value
            return True
        is_above = key.startswith(head) and isinstance(table[name], dict)
        if is_above and put_dotted(table[name], key.removeprefix(head), value):
            return True
    return False


def put_setting(row: Table, key: str, value: object) -> None:
    """Gives a setting this value on a stage or, with None, no value of the stage's own."""
    for operation in ("add", "multiply"):
        put_dotted(row.get(operation, {}), key, None)
    if not put_dotted(row.get("set", {}), key, value) and value is not None:
        if "set" not in row:
            row["set"] = tomlkit.inline_table()
        row["set"][key] = value
    for operation in ("set", "add", "multiply"):
        if operation in row and not row[operation]:
            del row[operation]


def stage_text(row: Mapping[str, Any]) -> str:
    """Writes a new `[[stage]]`."""

    def fill(document: Table) -> None:
        stage = document["stage"][0]
        for key, value in row.items():
            if key == "set" and value:
                stage[key] = tomlkit.inline_table()
                stage[key].update(value)
            else:
                put(stage, key, value)

    return edited("[[stage]]\n", fill)


def with_stage_edited(text: str, index: int, edit: Edit) -> str:
    parts = _Parts.of(text)
    if not parts:
        return edited(text, lambda document: edit(document["stage"][index]))
    # One stage alone parses quickly, and a new key cannot land under the next one's comment.
    parts.stages[index] = edited(parts.stages[index], lambda part: edit(part["stage"][0]))
    return parts.text()


def with_stages(text: str, order: Sequence[int | Mapping[str, Any]]) -> str:
    """Returns the file with these stages: each an index of one that it has, or a new row."""
    if parts := _Parts.of(text):
        old = parts.stages
        parts.stages = [old[each] if isinstance(each, int) else stage_text(each) for each in order]
        return parts.text()

    def arrange(document: Table) -> None:
        old = stages_of(text)
        document["stage"].clear()
        document["stage"].extend(old[each] if isinstance(each, int) else each for each in order)

    return edited(text, arrange)


class _Parts:
    """A file cut into its `[[stage]]` tables, each with the comment above it, and the rest."""

    def __init__(self, text: str) -> None:
        lines = text.splitlines(keepends=True)
        self.stages: list[str] = []
        self._between = [""]
        cuts = [(0, False), *_cuts(lines), (len(lines), False)]
        for (start, is_stage), (end, _) in pairwise(cuts):
            part = "".join(lines[start:end])
            if is_stage:
                self.stages.append(part.rstrip("\n") + "\n")
                self._between.append(part[len(self.stages[-1]) :])
            else:
                self._between[-1] += part

    @classmethod
    def of(cls, text: str) -> "_Parts | None":
        """Returns None where the stages are written in another way, such as in an array."""
        parts = cls(text)
        try:
            found = [row for part in parts.stages for row in tomllib.loads(part)["stage"]]
        except (tomllib.TOMLDecodeError, KeyError):
            return None
        return parts if found and found == stages_of(text) else None

    def text(self) -> str:
        head, *gaps, tail = self._between
        count = len(self.stages) - 1
        gaps = [*gaps[:count], *["\n"] * (count - len(gaps)), "".join(gaps[count:]).lstrip() + tail]
        return head + "".join(stage + gap for stage, gap in zip(self.stages, gaps, strict=True))


def _cuts(lines: Sequence[str]) -> list[tuple[int, bool]]:
    """Returns the line at which each top table begins, and whether that is a stage."""
    cuts, is_in_text, comment = [], False, None
    for number, line in enumerate(lines):
        heading = None if is_in_text else _HEADING.match(line)
        if heading and not (heading[1] == "stage" and heading[2]):
            # A comment on the very first line is about the file.
            cuts.append((comment or number, heading[1] == "stage"))
        if not is_in_text and line.lstrip().startswith("#"):
            comment = number if comment is None else comment
        else:
            comment = None
            is_in_text ^= (line.count('"""') + line.count("'''")) % 2 == 1
    return cuts
