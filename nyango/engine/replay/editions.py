"""The rules that the game and its bundled mods have shipped with, as numbered data files.

A share code is too short to carry its rules, so it names an edition instead.
"""

import json
from functools import cache
from itertools import count
from pathlib import Path

from nyango.engine.files.folders import shipped
from nyango.engine.files.structure import structure
from nyango.engine.replay.rule_set import RuleSet


def edition_path(number: int) -> Path:
    return shipped("assets") / "editions" / f"{number}.json"


@cache
def latest_edition() -> int:
    return next(number for number in count() if not edition_path(number + 1).exists())


@cache
def edition(number: int) -> RuleSet:
    return structure(json.loads(edition_path(number).read_bytes()), RuleSet)
