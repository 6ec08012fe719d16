"""Scenarios, for the game's own tests and for modders'."""

import json
from typing import Any

from nyango.engine.core.settings import Value
from nyango.engine.files.documents import Document
from nyango.testing.scenario import Scenario

__all__ = ["Scenario", "scenario"]


def scenario(board: str = "", set: dict[str, Value] | None = None, **keys: Any) -> Scenario:
    """Builds a scenario in Python. It takes a scenario file's `seed`, `enable` and `disable`."""
    return Scenario(as_document(board, set, **keys))


def as_document(board: str, set: dict[str, Value] | None, **keys: Any) -> Document:
    """Returns what a scenario file with these keys would hold."""
    written = {"board": board, **keys, "set": set or {}}
    return Document.of(json.loads(json.dumps(written)), "scenario")  # A file has no tuples.
