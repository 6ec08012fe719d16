"""Scenarios, for the game's own tests and for modders'."""

import json
from typing import Any

from nyango.engine.kernel.documents import Document
from nyango.engine.kernel.settings import Change, Value
from nyango.engine.modding.catalogue import Catalogue
from nyango.testing.scenario import Scenario

__all__ = ["Scenario", "scenario"]


def scenario(board: str, set: dict[str, Value] | None = None, **keys: Any) -> Scenario:
    """A scenario built in Python. It takes a scenario file's `seed`, `enable` and `disable`."""
    lines = [
        f"{key} = {json.dumps(value, ensure_ascii=False)}"
        for key, value in {"board": board, **keys}.items()
    ]
    changes = [Change(key, value) for key, value in (set or {}).items()]
    return Scenario(Document("\n".join(lines), "scenario"), Catalogue(), changes=changes)
