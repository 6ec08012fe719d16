"""The input of one stage, to be played again under any rules and to any tick."""

from typing import NamedTuple

import attrs

from nyango.engine.core.mode import Mode
from nyango.engine.core.rules import Rules
from nyango.engine.replay.opening import Opening
from nyango.engine.replay.playback import Playback
from nyango.engine.replay.session import Session
from nyango.engine.replay.tape import Tape
from nyango.workbench.dev.snapshots import (
    LEAST_REPLAYED,
    SNAPSHOT_EVERY,
    Snapshot,
    Snapshots,
    whole,
)


class StageInput(NamedTuple):
    mode_id: str
    tape: Tape
    end: int
    snapshots: Snapshots

    @classmethod
    def of(cls, session: Session, snapshots: Snapshots) -> "StageInput":
        tape = session.tape.since(session.tape.opening_before(session.ticks))
        return cls(session.mode.id, attrs.evolve(tape, checks={}), session.ticks, snapshots)

    def recent(self, tick: int) -> "StageInput | None":
        """Returns the input from a snapshot on, for another version, if the stage is long."""
        tape = self.snapshots.shortened(self.tape, tick)
        first = tape.openings[tape.start]
        return self._starting(tape, first) if isinstance(first, Snapshot) else None

    def from_the_start(self, rules: Rules) -> "StageInput":
        """Returns the input of the whole stage, with its opening fitted to another version.

        Run state that no longer fits starts afresh.
        """
        tape = whole(self.tape)
        return self._starting(tape, Opening.of(tape.openings[tape.start].run(rules)))

    def _starting(self, tape: Tape, opening: Opening) -> "StageInput":
        """Returns it with no snapshots yet, and with the mods that were dropped back again."""
        tape = Tape({tape.start: opening}, tape.commands[:], reads=tape.reads)
        return self._replace(tape=tape, snapshots=Snapshots())

    def playback(self, rules: Rules, snapshot_every: int = 0) -> Playback:
        mode = rules.find(Mode, self.mode_id)
        return Playback(mode, rules, self.tape, self.tape.start, snapshot_every)

    def play_to(self, tick: int, playback: Playback, rules: Rules) -> None:
        """Plays on to `tick` or the stage's end, taking the snapshots that a reload will need."""
        for stop in range(self.tape.start + SNAPSHOT_EVERY, tick, SNAPSHOT_EVERY):
            if stop > max(playback.session.ticks, tick - LEAST_REPLAYED - SNAPSHOT_EVERY):
                playback.play_to(stop, one_stage=True)
                if self.snapshots.is_due(playback.session):
                    self.snapshots.take(playback.session, self.tape, rules)
        playback.play_to(tick, one_stage=True)

    def played(self, rules: Rules, tick: int) -> Session:
        """Returns a playable session at `tick`, or where the stage ends if that is sooner."""
        playback = self.playback(rules)
        self.play_to(tick, playback, rules)
        session = playback.session
        session.rules = rules
        session.stage.cues.clear()
        return session
