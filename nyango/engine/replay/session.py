"""Plays one run, a command at a time, and records it as it goes."""

from typing import Any

from nyango.engine.core.command import GIVE_UP, IDLE, Command
from nyango.engine.core.mode import Mode, begin_stage, end_stage
from nyango.engine.core.rules import Rules
from nyango.engine.core.stage import Run, Stage
from nyango.engine.files.messages import tr
from nyango.engine.replay.hashing import fingerprint
from nyango.engine.replay.opening import Opening
from nyango.engine.replay.tape import Tape

CHECK_EVERY = 600
"""Ticks between the state hashes of a recording. It is part of the replay format."""
MOST_EMPTY_STAGES = 100


class Session:
    """A run in play, with its present stage and its tape."""

    def __init__(self, mode: Mode, run: Run, ticks: int = 0) -> None:
        self.mode = mode
        self.run = run
        self.ticks = ticks
        self.rules = run.allowed
        """The rules that it began with. `run.allowed` lacks any mod that has been dropped since."""
        self.tape = Tape({ticks: Opening.of(run)}, reads=run.reads)
        self._stage: Stage | None = None
        self.command = IDLE
        self.mid_tick = False
        """Left true by an error or Ctrl-C within a tick. No tape leads to such a state."""

    @classmethod
    def start(cls, rules: Rules, mode: Mode, seed: int, stage: int = 1) -> "Session":
        return cls(mode, Run(rules=rules, seed=seed, stage=stage))

    @property
    def stage(self) -> Stage:
        """The stage in play, or the one that has just ended."""
        return self._stage or self.begin_stage()

    @property
    def begun(self) -> bool:
        return self._stage is not None

    @property
    def between_stages(self) -> bool:
        return not self.over and (self._stage is None or self._stage.outcome != "playing")

    @property
    def over(self) -> bool:
        return self.run.outcome != "playing"

    def begin_stage(self, ready: Stage | None = None) -> Stage:
        """Builds the stage that the run has reached. `step` does so itself when it needs to.

        `ready` is that very stage, built beforehand from a copy of the run.
        """
        self.tape.openings[self.ticks] = Opening.of(self.run)
        self._stage = ready or begin_stage(self.mode, self.run)
        self.run = self._stage.run
        self.run.reads = self.tape.reads
        self._settle(self._stage)
        return self._stage

    def step(self, command: Command) -> None:
        stage = self._stage
        if stage is None or stage.outcome != "playing":
            stage = self.playable_stage()
            if self.over:
                return
        if command is not self.command and command != self.command:
            self.tape.commands.append((self.ticks, command))
            self.command = command
        self.mid_tick = True
        if GIVE_UP in command.pressed:
            stage.outcome = "lost"
        else:
            stage.step(command)
        if stage.outcome != "playing":
            self._settle(stage)
        if (self.ticks + 1) % CHECK_EVERY == 0:
            self.tape.checks[self.ticks + 1] = self.hash()[:8]
        self.ticks += 1
        self.mid_tick = False

    def playable_stage(self) -> Stage:
        """Returns the stage that the next command will go to, and begins it if need be."""
        if self._stage and self._stage.outcome == "playing":
            return self._stage
        for _ in range(MOST_EMPTY_STAGES):
            if not self.between_stages:
                return self.stage
            self.begin_stage()
        raise RecursionError(
            tr("{count} stages in a row ended as they began", count=MOST_EMPTY_STAGES)
        )

    def drop(self, plugin_id: str) -> None:
        """Plays on without a plugin."""
        self.tape.drops.append((self.ticks, plugin_id))
        self.run.drop(plugin_id)
        if stage := self._stage:
            was_playing = stage.outcome == "playing"
            stage.switch_rules(stage.rules.without([plugin_id]))
            if was_playing:
                self._settle(stage)

    def hash(self) -> str:
        """Returns a hash of the game's state, which does not depend on how the code keeps it."""
        stage, run = self.stage, self.run
        stage.check()
        if self.rules.has_code:
            self.full_hash()  # State that no recording could hold is a fault of its mod's.
        progress = stage.number, stage.tick, stage.lead_in, stage.outcome, run.score, run.outcome
        return fingerprint(progress, stage.draws(), run.draws(), stage.hashed_state())

    def full_hash(self) -> str:
        """Returns a hash of all that the code keeps, to compare runs of the same code."""
        return fingerprint(self.stage, ignoring=self.rules.cosmetic)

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
            end_stage(self.mode, stage)
