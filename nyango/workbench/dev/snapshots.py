"""Copies of a long stage, one a minute, from which a reload can go on."""

from contextlib import suppress

import attrs

from nyango.engine.core.faults import CONTAINED
from nyango.engine.core.mode import Mode, begin_stage
from nyango.engine.core.rules import Rules
from nyango.engine.core.stage import Run, Stage
from nyango.engine.core.time import ticks
from nyango.engine.replay.opening import Opening
from nyango.engine.replay.session import Session
from nyango.engine.replay.tape import Tape
from nyango.workbench.dev.carrying import CarriedStage

SNAPSHOT_EVERY = ticks(60_000)
LEAST_REPLAYED = ticks(120_000)
"""A reload plays at least this much of a stage again."""
MOST_SNAPSHOTS = 10


@attrs.frozen(kw_only=True)
class Snapshot(Opening):
    """Starts a tape in the middle of a stage. Its other fields are those of the stage's opening."""

    carried: CarriedStage
    earlier: Tape
    """The stage's input up to here."""

    def __deepcopy__(self, memo: object) -> "Snapshot":
        return self

    def stage_in_play(self, mode: Mode, run: Run) -> Stage:
        return self.carried.under(begin_stage(mode, run))


def whole(tape: Tape) -> Tape:
    """Returns a stage's tape from its real opening, even if it starts at a snapshot."""
    first = tape.openings[tape.start]
    if not isinstance(first, Snapshot):
        return tape
    return attrs.evolve(first.earlier, commands=first.earlier.commands + tape.commands)


class Snapshots:
    """Those that lie on the way to the present tick, by their ticks."""

    def __init__(self) -> None:
        self._taken: dict[int, Snapshot | None] = {}

    def is_due(self, session: Session) -> bool:
        latest = max([session.tape.opening_before(session.ticks), *self._taken])
        is_sound = session.stage.outcome == "playing" and not session.tape.drops
        return session.ticks - latest >= SNAPSHOT_EVERY and is_sound

    def take(self, session: Session, tape: Tape, rules: Rules) -> None:
        """Copies a session's stage, to which this tape has led under these rules."""
        earlier, self._taken[session.ticks] = whole(tape).until(session.ticks), None
        opening = earlier.openings[earlier.start]
        with suppress(*CONTAINED):  # A reload then goes back further.
            opened = begin_stage(session.mode, opening.run(rules, tape.reads))
            self._taken[session.ticks] = Snapshot(
                **attrs.asdict(opening, recurse=False),
                carried=CarriedStage(session.stage, opened),
                earlier=earlier,
            )
        self._taken = dict([*self._taken.items()][-MOST_SNAPSHOTS:])

    def forget_after(self, tick: int) -> None:
        self._taken = {when: each for when, each in self._taken.items() if when <= tick}

    def shortened(self, tape: Tape, tick: int) -> Tape:
        """Returns a stage's tape from the latest snapshot that is well before `tick`, if any."""
        for when, snapshot in reversed(self._taken.items()):
            if snapshot and tape.start < when <= tick - LEAST_REPLAYED:
                return attrs.evolve(tape.since(when), openings={when: snapshot})
        return tape
