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
    def lines(table: dict[str, Any]) -> list[str]:
        return [f'"{key}" = {written(value)}' for key, value in table.items()]

    def written(value: object) -> str:
        if isinstance(value, dict):
            return f"{{{', '.join(lines(value))}}}"
        return json.dumps(value, ensure_ascii=False)

    text = "\n".join([*lines({"board": board, **keys}), "[set]", *lines(set or {})])
    return Document(text, "scenario")
