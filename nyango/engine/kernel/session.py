"""Plays one run, a command at a time, and records it as it goes."""

import copy
from typing import Any, NamedTuple

import attrs

from nyango.engine.kernel.command import IDLE, Command
from nyango.engine.kernel.mode import Mode
from nyango.engine.kernel.rules import Rules
from nyango.engine.kernel.stage import Run, Stage
from nyango.engine.kernel.state import fingerprint

CHECK_EVERY = 600
"""Ticks between the state hashes of a recording."""


class Opening(NamedTuple):
    """The run as it was when a stage began, from which that stage can be begun again."""

    tick: int
    run: Run


@attrs.define
class Tape:
    """What happened in a run. Ticks are counted from its start."""

    commands: list[tuple[int, Command]] = attrs.Factory(list)
    """Each command that differs from the one before, with the ticks that had passed by then."""
    checks: dict[int, str] = attrs.Factory(dict)
    drops: list[tuple[int, str]] = attrs.Factory(list)
    """Mods that were switched off after a fault, with the ticks that had passed by then."""


class Session:
    def __init__(self, mode: Mode, run: Run, ticks: int = 0) -> None:
        self.mode = mode
        self.run = run
        self.ticks = ticks
        self.tape = Tape()
        self.first = self.opening = Opening(ticks, copy.deepcopy(run))
        self._stage: Stage | None = None
        self._last_command = IDLE

    @classmethod
    def start(cls, rules: Rules, mode: Mode, seed: int, stage: int = 1) -> "Session":
        return cls(mode, Run(rules=rules, seed=seed, stage=stage))

    @property
    def stage(self) -> Stage:
        """The stage in play, or the one that has just ended."""
        return self._stage or self.begin_stage()

    @property
    def over(self) -> bool:
        return self.run.outcome != "playing"

    def begin_stage(self) -> Stage:
        """Builds the stage that the run has reached. `step` does so itself when it needs to."""
        self.opening = Opening(self.ticks, copy.deepcopy(self.run))
        self._stage = self.mode.begin(self.run)
        self._settle(self._stage)
        return self._stage

    def step(self, command: Command) -> None:
        stage = self._stage
        if stage is None or stage.outcome != "playing":
            stage = self.playable_stage()
            if self.over:
                return
        if command is not self._last_command and command != self._last_command:
            self.tape.commands.append((self.ticks, command))
            self._last_command = command
        stage.step(command)
        if stage.outcome != "playing":
            self._settle(stage)
        if (self.ticks + 1) % CHECK_EVERY == 0:
            self.tape.checks[self.ticks + 1] = self.hash()[:8]
        self.ticks += 1

    def playable_stage(self) -> Stage:
        """The stage that the next command will go to."""
        stage = self.stage
        while stage.outcome != "playing" and not self.over:
            stage = self.begin_stage()
        return stage

    def drop(self, plugin_id: str) -> None:
        """Plays on without a plugin."""
        self.tape.drops.append((self.ticks, plugin_id))
        rules = self.run.rules.without([plugin_id])
        self.run.states.forget(frozenset(self.run.rules.plugins) - frozenset(rules.plugins))
        self.run.rules = rules
        if self._stage:
            self._stage.switch_rules(rules)

    def hash(self) -> str:
        return fingerprint(self.stage)

    def summary(self) -> dict[str, Any]:
        return {
            "outcome": self.run.outcome,
            "stage": self.stage.number,
            "score": self.run.score,
            "ticks": self.ticks,
            "hash": self.hash(),
            "dropped": [plugin_id for _, plugin_id in self.tape.drops],
        }

    def _settle(self, stage: Stage) -> None:
        if stage.outcome != "playing":
            self.mode.advance(self.run, stage)
