"""Caches which table each score belongs in. It can all be worked out again from the scores."""

import json
from contextlib import suppress
from pathlib import Path

import attrs

from nyango.engine.files.atomic import write_whole
from nyango.engine.files.structure import StructureError, structure, unstructure

MOST_RULE_SETS = 100


@attrs.frozen
class FolderInfo:
    """What is known of a folder of scores, all of which were played under the same rules."""

    key: str
    """The key of those rules. A folder that an earlier release made has another name."""
    choices: str
    tables: list[str] | None = None
    """The keys of today's rules for those choices, and of those rules under today's code."""


@attrs.define
class TableCache:
    """What is known of one profile's folders and scores."""

    folders: dict[str, FolderInfo] = attrs.Factory(dict)
    answers: dict[str, dict[str, bool]] = attrs.Factory(dict)
    """For each key of some rules, whether each run plays out the same under them."""

    @classmethod
    def read(cls, path: Path) -> "TableCache":
        with suppress(OSError, ValueError, RecursionError, StructureError):
            return structure(json.loads(path.read_bytes()), cls)
        return cls()

    def encode(self) -> bytes:
        latest = dict(list(self.answers.items())[-MOST_RULE_SETS:])
        return json.dumps(unstructure(attrs.evolve(self, answers=latest))).encode()


def store(path: Path, content: bytes) -> None:
    with suppress(OSError):
        write_whole(path, content)
