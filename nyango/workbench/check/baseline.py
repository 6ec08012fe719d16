"""The game without the mod, which a check compares it with, and a cache of how that went."""

import json
from contextlib import suppress
from functools import cached_property
from hashlib import blake2b
from pathlib import Path

import attrs

import nyango
from nyango.engine.core.mode import Mode
from nyango.engine.core.plugin import Plugin
from nyango.engine.core.rules import Rules
from nyango.engine.files.atomic import write_whole
from nyango.engine.files.folders import cache_folder, home, shipped
from nyango.engine.files.structure import StructureError, structure
from nyango.engine.grid.campaign import Campaign
from nyango.engine.grid.plan import AddedStage, StagePlan
from nyango.engine.modding.discovery.stamps import stamps_at

MOST_CACHED = 2000
_INSERTED = StagePlan()
"""Keeps the place of a stage that a mod inserts, and is never played."""


def rules_without(mod_id: str, rules: Rules, mode: Mode) -> Rules:
    """Returns the rules without a mod, in which every stage still has the same number.

    A board is drawn from its number, so only then do the two sides play the same stages.
    """
    plain = rules.without([mod_id])
    if not isinstance(mode, Campaign):
        return plain
    own = range(1, len(mode.stages) + 1)
    known = []
    for plugin in rules.known:
        known.append(plugin)
        places = tuple(
            attrs.evolve(each, plan=_INSERTED)
            for each in plugin.declarations
            if isinstance(each, AddedStage) and each.replaces not in own
        )
        if places and plugin.id in rules.plugins.keys() - plain.plugins.keys():
            known.append(Plugin(f"{plugin.id}:stages", "data", declarations=places))
    return Rules(known, plain.off, plain.overrides)


def is_inserted(mode: Mode, baseline: Rules, stage: int) -> bool:
    if stage > (mode.length(baseline) or stage):
        return True
    plans = mode.plans(baseline) if isinstance(mode, Campaign) else []
    return bool(plans) and plans[(stage - 1) % len(plans)] is _INSERTED


class BaselineCache:
    """Whether the bot cleared each stage and seed without the mod, which no edit of it changes."""

    def __init__(self) -> None:
        self._path = cache_folder(home()) / "baselines.json"
        self.cleared: dict[str, bool] = {}
        with suppress(OSError, ValueError, RecursionError, StructureError):
            self.cleared = structure(json.loads(self._path.read_bytes()), dict[str, bool])

    def key(self, baseline: Rules, mode: Mode, stage: int, seed: int) -> str:
        """Returns a hash of all that an attempt follows from."""
        plugins = [(plugin.id, plugin.digest) for plugin in baseline.plugins.values()]
        plans = mode.plans(baseline) if isinstance(mode, Campaign) else []
        inserted = [plan is _INSERTED for plan in plans]
        return _digest(self._game, plugins, inserted, mode.id, stage, seed)

    def save(self) -> None:
        latest = dict(list(self.cleared.items())[-MOST_CACHED:])
        with suppress(OSError):
            write_whole(self._path, json.dumps(latest).encode())

    @cached_property
    def _game(self) -> str:
        """A hash that changes with the game's own code and stages, even within one version."""
        stamps = stamps_at(Path(nyango.__file__).parent) | stamps_at(
            shipped("assets") / "campaigns"
        )
        return _digest(sorted(each for each in stamps.items() if not each[0].endswith(".pyc")))


def _digest(*parts: object) -> str:
    return blake2b(ascii(parts).encode(), digest_size=8).hexdigest()
