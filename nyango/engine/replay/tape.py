"""The events of a run, as plain data from which it can be played again."""

import attrs

from nyango.engine.core.command import Command
from nyango.engine.core.storage import StorageReads
from nyango.engine.replay.opening import Opening

FULL_SPEED = 100


@attrs.define
class Tape:
    """A run's openings, commands, checks and drops, dated in ticks since the run began."""

    openings: dict[int, Opening] = attrs.Factory(dict)
    commands: list[tuple[int, Command]] = attrs.Factory(list)
    """Each command that differs from the one before."""
    checks: dict[int, str] = attrs.Factory(dict)
    """Hashes of the state."""
    drops: list[tuple[int, str]] = attrs.Factory(list)
    """Mods that were switched off after a fault."""
    speed: int = FULL_SPEED
    """The slowest game speed at which any of it was played, in percent, up to `FULL_SPEED`."""
    reads: StorageReads = attrs.Factory(StorageReads)
    """Shared by the run and by every copy of the tape."""
    run_id: str = ""
    """What a player's run is known by, through all of its saves."""

    @property
    def start(self) -> int:
        return min(self.openings)

    def opening_before(self, tick: int) -> int:
        """Returns the tick at which the stage that is in play at `tick` began."""
        return max((began for began in self.openings if began <= tick), default=self.start)

    def until(self, tick: int) -> "Tape":
        """Returns a copy without what came after `tick`."""
        return attrs.evolve(
            self,
            openings={began: opening for began, opening in self.openings.items() if began <= tick},
            commands=[change for change in self.commands if change[0] < tick],
            checks={passed: check for passed, check in self.checks.items() if passed <= tick},
            drops=[drop for drop in self.drops if drop[0] <= tick],
        )

    def since(self, began: int) -> "Tape":
        """Returns a copy that starts with the stage that began at this tick."""
        held = [command for tick, command in self.commands if tick <= began][-1:]
        later = [change for change in self.commands if change[0] > began]
        return attrs.evolve(
            self,
            openings={tick: opening for tick, opening in self.openings.items() if tick >= began},
            commands=[(began, command) for command in held] + later,
            checks={passed: check for passed, check in self.checks.items() if passed > began},
            drops=self.drops[:],
        )
