"""Follows one run a tick at a time, and works out its statistics and its medals' progress."""

import inspect
import math
import operator
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial
from typing import Any, cast

from nyango.engine.core.stage import Stage
from nyango.engine.core.time import TICKS_PER_SECOND
from nyango.engine.grid.actors import Actor
from nyango.engine.grid.geometry import Cell
from nyango.engine.grid.rule_language import built_in_words as built_in
from nyango.engine.grid.rule_language.amounts import LARGEST, Comparison
from nyango.engine.grid.rule_language.rule import Clause
from nyango.engine.grid.rule_language.vocabulary import Event, Moment
from nyango.engine.grid.world import World
from nyango.medals.feats import STAGE_END, Feat, Trigger
from nyango.medals.readings import Reading
from nyango.medals.rows import Keeping

KEEP: dict[Keeping, Callable[[int, int], int]] = {"sum": operator.add, "most": max, "least": min}
_MILESTONES = ("run_start", "stage_start", STAGE_END, "stage_clear", "run_end")
"""The events that every mode has. No fact stands behind them."""
_GRID_ONLY = (built_in.cat_has, built_in.is_holding)


def add_to(kept: dict[str, int], key: str, amount: int, keep: Keeping) -> None:
    kept[key] = KEEP[keep](kept[key], amount) if key in kept else amount


class Watcher:
    """Call `listen` before each tick and `hear` after it, so a feat sees the end of its tick.

    `totals` are the profile's statistics without this run.
    """

    def __init__(
        self,
        statistics: Iterable[Feat],
        medals: Iterable[Feat],
        readings: Mapping[str, Reading],
        totals: Mapping[str, int],
    ) -> None:
        self.progress: dict[str, int] = {}
        """The best amount of each medal."""
        self.reached: list[str] = []
        """The medals whose goals have been met, in that order."""
        self.counts: dict[str, int] = {}
        """Each statistic, for the run."""
        self.keeping: dict[str, Keeping] = {}
        self._readings, self._totals = readings, totals
        self._on_stage: dict[str, int] = {}
        self._last_tick: dict[str, int] = {}
        self._tally: dict[str, int] = {}
        self._stage: Stage | None = None
        self._waiting: dict[str, list[Callable[[Moment], None]]] = defaultdict(list)
        # Statistics come first, so that a medal finds its own event counted.
        for feat in statistics:
            self.keeping[feat.entry.key] = feat.entry.row.keep
            if feat.reset:
                self._waiting[feat.reset.event].append(partial(self._reset, feat, feat.reset))
            self._waiting[feat.trigger.event].append(partial(self._count, feat))
        for feat in medals:
            self._waiting[feat.trigger.event].append(partial(self._advance, feat))
        self._events: dict[str, list[tuple[Event, list[str]]]] = defaultdict(list)
        for event in built_in.EVENTS:
            if event.id in self._waiting and event.id not in _MILESTONES:
                self._events[event.hook].append((event, inspect.getfullargspec(event.describe)[0]))

    def listen(self, stage: Stage) -> None:
        """Turns to the stage that is about to take a tick."""
        if stage is self._stage:
            return
        self._on_stage, self._last_tick, self._tally = {}, {}, {}
        self._stage, stage.log = stage, []
        if stage.run.on_first_stage:
            self._tell("run_start", _plain(stage))
        self._tell("stage_start", _plain(stage))

    def move_to(self, stage: Stage) -> None:
        """Goes on with another copy of the run, which has come to the same tick."""
        if self._stage and self._stage.outcome == "playing":
            self._stage, stage.log = stage, []

    def hear(self) -> None:
        stage = self._stage
        assert stage and stage.log is not None
        for fact, details in stage.log:
            self._hear_fact(stage, fact, details)
        stage.log.clear()
        if not isinstance(stage, World) and stage.tally != self._tally:
            for moment in self._new_points(stage):
                self._tell("points", moment)
        if stage.outcome != "playing":
            self._tell(STAGE_END, _plain(stage, stage.outcome))
            if stage.outcome == "cleared":
                self._tell("stage_clear", _plain(stage, stage.ending))
            if stage.run.outcome != "playing":
                self._tell("run_end", _plain(stage, stage.run.outcome))

    def _hear_fact(self, stage: Stage, fact: str, details: dict[str, Any]) -> None:
        if isinstance(stage, World):
            for event, names in self._events.get(fact, ()):
                if moment := event.describe(*(details.get(name, stage) for name in names)):
                    self._tell(event.id, moment)
        if fact in self._waiting:
            self._tell(fact, _from_details(stage, details.values()))

    def _new_points(self, stage: Stage) -> Iterator[Moment]:
        """Yields what a stage off the grid has scored, as it tells of that by no fact."""
        before, self._tally = self._tally, dict(stage.tally)
        for reason, points in self._tally.items():
            if change := points - before.get(reason, 0):
                yield _plain(stage, reason)._replace(number=change)

    def _tell(self, event: str, moment: Moment) -> None:
        for listener in self._waiting.get(event, ()):
            listener(moment)

    def _reset(self, feat: Feat, trigger: Trigger, moment: Moment) -> None:
        if self._fires(feat, trigger, moment):
            self._on_stage.pop(feat.entry.key, None)

    def _count(self, feat: Feat, moment: Moment) -> None:
        if self._fires(feat, feat.trigger, moment):
            key, amount = feat.entry.key, self._amount(feat, moment)
            add_to(self._on_stage, key, amount, self.keeping[key])
            add_to(self.counts, key, amount, self.keeping[key])
            self._last_tick[key] = moment.world.tick

    def _advance(self, feat: Feat, moment: Moment) -> None:
        key, goal = feat.entry.key, feat.entry.row.goal
        if (best := self.progress.get(key, 0)) < goal and self._fires(feat, feat.trigger, moment):
            if (amount := min(self._amount(feat, moment), goal)) > best:
                self.progress[key] = amount
            if amount == goal:
                self.reached.append(key)

    def _amount(self, feat: Feat, moment: Moment) -> int:
        return math.floor(feat.amount.given(partial(self._read, feat, moment)))

    def _fires(self, feat: Feat, trigger: Trigger, moment: Moment) -> bool:
        for clause in trigger.conditions:
            if not self._holds(feat, clause, moment):
                return False
        return not any(self._holds(feat, clause, moment) for clause in trigger.exceptions)

    def _holds(self, feat: Feat, clause: Clause, moment: Moment) -> bool:
        if isinstance(clause.value, Comparison):
            return clause.value.given(partial(self._read, feat, moment), moment.number)
        if clause.term.function in _GRID_ONLY and not isinstance(moment.world, World):
            return False
        return bool(clause.term.function(moment, clause.value))

    def _read(self, feat: Feat, moment: Moment, name: str) -> float:
        if reading := self._readings.get(name):
            return reading(moment)
        span, _, statistic = name.partition(".")
        key = feat.entry.resolve(statistic, feat.statistics)
        if span == "ago":
            last = self._last_tick.get(key)
            return LARGEST if last is None else (moment.world.tick - last) / TICKS_PER_SECOND
        if span == "total" and key in self._totals:
            total = self._totals[key]
            return KEEP[self.keeping[key]](total, self.counts[key]) if key in self.counts else total
        return (self._on_stage if span == "stage" else self.counts).get(key, 0)


def _plain(stage: Stage, cause: str = "") -> Moment:
    """Returns a moment at the cat's cell. Off the grid, only what every stage has is read of it."""
    cell = stage.cat.cell if isinstance(stage, World) else Cell(0, 0)
    return Moment(cast(World, stage), cell, cause=cause)


def _from_details(stage: Stage, details: Iterable[object]) -> Moment:
    """Returns a plugin's own fact as a moment, by the first detail of each type."""
    moment = _plain(stage)
    for detail in reversed([*details]):
        if isinstance(detail, Actor):
            moment = moment._replace(cell=detail.cell, kind=detail.kind, actor=detail)
        elif isinstance(detail, str):
            moment = moment._replace(cause=detail)
        elif isinstance(detail, int):
            moment = moment._replace(number=detail)
    return moment
