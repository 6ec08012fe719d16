"""The input of one stage, to be played again under any rules and to any tick."""

from typing import NamedTuple

import attrs

from nyango.engine.core.mode import Mode
from nyango.engine.core.rules import Rules
from nyango.engine.replay.opening import Opening
from nyango.engine.replay.playback import Playback
from nyango.engine.replay.session import Session
from nyango.engine.replay.tape import Tape


class StageInput(NamedTuple):
    mode_id: str
    tape: Tape
    end: int

    @classmethod
    def of(cls, session: Session) -> "StageInput":
        tape = session.tape.since(session.tape.opening_before(session.ticks))
        return cls(session.mode.id, attrs.evolve(tape, checks={}), session.ticks)

    def for_version(self, rules: Rules) -> "StageInput":
        """Returns the same input, with its opening fitted to these rules.

        Mods that were dropped are back, and run state that no longer fits starts afresh.
        """
        began = self.tape.start
        opening = Opening.of(self.tape.openings[began].run(rules))
        return self._replace(
            tape=Tape({began: opening}, self.tape.commands[:], reads=self.tape.reads)
        )

    def playback(self, rules: Rules, snapshot_every: int = 0) -> Playback:
        mode = rules.find(Mode, self.mode_id)
        return Playback(mode, rules, self.tape, self.tape.start, snapshot_every)

    def played(self, rules: Rules, tick: int) -> Session:
        """Returns a playable session at `tick`, or where the stage ends if that is sooner."""
        playback = self.playback(rules)
        playback.play_to(tick, one_stage=True)
        session = playback.session
        session.rules = rules
        session.stage.cues.clear()
        return session
