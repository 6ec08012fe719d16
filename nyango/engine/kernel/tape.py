"""What happened in a run, as plain data from which it can be played again."""

from functools import cache
from typing import Any

import attrs

from nyango.engine.kernel.command import Command
from nyango.engine.kernel.errors import BadInput
from nyango.engine.kernel.random import Random
from nyango.engine.kernel.rules import Rules
from nyango.engine.kernel.stage import Run
from nyango.engine.kernel.state import STATE_TYPES


@attrs.frozen
class Opening:
    """The run as it was when a stage began. The stage follows from this alone."""

    seed: int
    stage: int
    score: int = 0
    states: dict[str, Any] = attrs.Factory(dict)
    streams: dict[str, int] = attrs.Factory(dict)

    @classmethod
    def of(cls, run: Run) -> "Opening":
        changed = run.states.changed(ignoring=run.rules.cosmetic)
        states = {name: _codec().unstructure(value) for name, value in changed.items()}
        streams = {name: stream.position for name, stream in run.streams.items()}
        return cls(run.seed, run.stage, run.score, states, streams)

    def run(self, rules: Rules) -> Run:
        run = Run(rules=rules, seed=self.seed, stage=self.stage, score=self.score)
        run.streams = {name: Random(position) for name, position in self.streams.items()}
        for name, data in self.states.items():
            owner = name.partition(":")[0]
            if owner and owner not in rules.plugins:
                continue
            try:
                run.states[STATE_TYPES[name]] = _codec().structure(data, STATE_TYPES[name])
            except Exception:
                raise BadInput(
                    f"the saved state {name} does not fit what is installed; go back to the "
                    f"version of {owner or 'the game'} that saved it"
                ) from None
        return run


@attrs.define
class Tape:
    """Everything is dated by the ticks that had passed since the run began."""

    openings: dict[int, Opening] = attrs.Factory(dict)
    commands: list[tuple[int, Command]] = attrs.Factory(list)
    """Each command that differs from the one before."""
    checks: dict[int, str] = attrs.Factory(dict)
    """Hashes of the state."""
    drops: list[tuple[int, str]] = attrs.Factory(list)
    """Mods that were switched off after a fault."""

    @property
    def start(self) -> int:
        return min(self.openings)

    def opening_before(self, tick: int) -> int:
        """When the stage that is in play at `tick` began."""
        return max((began for began in self.openings if began <= tick), default=self.start)

    def until(self, tick: int) -> "Tape":
        """A copy without what came after `tick`."""
        return Tape(
            {began: opening for began, opening in self.openings.items() if began <= tick},
            [change for change in self.commands if change[0] < tick],
            {passed: check for passed, check in self.checks.items() if passed <= tick},
            [drop for drop in self.drops if drop[0] <= tick],
        )

    def since(self, began: int) -> "Tape":
        """A copy that starts with the stage that began at this tick."""
        held = [command for tick, command in self.commands if tick <= began][-1:]
        later = [change for change in self.commands if change[0] > began]
        return Tape(
            {tick: opening for tick, opening in self.openings.items() if tick >= began},
            [(began, command) for command in held] + later,
            {passed: check for passed, check in self.checks.items() if passed > began},
            self.drops[:],
        )


@cache
def _codec() -> Any:
    from cattrs.preconf.json import make_converter

    return make_converter()
