"""Plays a tape again, for replays, Continue and the recovery from a mod's fault."""

import copy
from bisect import bisect_right
from operator import itemgetter

from nyango.engine.core.command import IDLE
from nyango.engine.core.mode import Mode
from nyango.engine.core.rules import Rules
from nyango.engine.replay.session import CHECK_EVERY, Session
from nyango.engine.replay.tape import Tape


class Playback:
    """Plays a tape, from the opening of the stage that is in play at `near`.

    With `snapshot_every`, it keeps copies of the session, so that seeking in a long stage is quick.
    """

    def __init__(
        self, mode: Mode, rules: Rules, tape: Tape, near: int = 0, snapshot_every: int = 0
    ) -> None:
        self.mode, self.rules, self.tape = mode, rules, tape
        self.differs: tuple[int, int] | None = None
        """The first stretch of ticks in which the state turned out unlike the tape's."""
        self.agreed = 0
        """The last tick at which it was seen to be alike."""
        self._snapshot_every = snapshot_every
        self.snapshots_from = 0
        """The tick before which it keeps none."""
        self.session: Session
        self._snapshots: dict[int, Session] = {}
        self.open(self._start_before(near))

    def play_to(self, tick: int, linger: bool = False, one_stage: bool = False) -> None:
        """Plays on until `tick`.

        With `linger`, a stage that ends on that very tick stays, for its end to be seen. With
        `one_stage`, it stops early where the present stage ends.
        """
        session, commands = self.session, self.tape.commands
        scope = session.stage if one_stage else session.run
        events = sorted([*self.tape.openings, *(when for when, _ in self.tape.drops), tick])
        while session.ticks < tick and scope.outcome == "playing" and not session.over:
            now = session.ticks
            index = bisect_right(commands, now, key=itemgetter(0))
            command = commands[index - 1][1] if index else IDLE
            # Run straight on to the next tick at which the tape has an entry.
            stop = min(
                events[bisect_right(events, now)],
                now - now % CHECK_EVERY + CHECK_EVERY,
                commands[index][0] if index < len(commands) else tick,
            )
            step = session.step
            for _ in range(stop - now):
                step(command)
                if scope.outcome != "playing":
                    break
            self._check_tick(begin=not (linger or one_stage))

    def jump_toward(self, tick: int) -> None:
        """Moves, without playing, to the latest known state at or before `tick`."""
        opening = self._start_before(tick)
        snapshot = max((taken for taken in self._snapshots if taken <= tick), default=-1)
        if max(opening, snapshot) <= self.session.ticks <= tick:
            return
        if snapshot > opening:
            self.session = copy.deepcopy(self._snapshots[snapshot])
        else:
            self.open(opening)

    def take_over(self) -> Session:
        """Returns the session with the tape so far, for live play to go on from here."""
        session = self.session
        session.rules, session.tape = self.rules, self.tape.until(session.ticks)
        session.command = session.tape.commands[-1][1] if session.tape.commands else IDLE
        return session

    def open(self, tick: int) -> None:
        """Starts afresh from the opening that the tape has at this tick."""
        earlier = [drop for drop in self.tape.drops if drop[0] < tick]
        rules = self.rules.without(plugin_id for _, plugin_id in earlier)
        opening = self.tape.openings[tick]
        self.session = Session(self.mode, opening.run(rules, self.tape.reads), tick)
        if stage := opening.stage_in_play(self.mode, self.session.run):
            self.session.begin_stage(stage)
            self.session.tape.openings[tick] = opening
        self.session.tape.drops = earlier
        self.agreed = tick
        self._check_tick(begin=False)

    def _start_before(self, tick: int) -> int:
        """Returns the tick of the latest opening up to `tick` whose state fits the code."""
        openings = self.tape.openings
        earlier = sorted((began for began in openings if began <= tick), reverse=True)
        fitting = (began for began in earlier if not openings[began].unmatched_state(self.rules))
        return next(fitting, self.tape.start)

    def _check_tick(self, begin: bool) -> None:
        session, now = self.session, self.session.ticks
        if now in session.tape.checks and now in self.tape.checks:
            self._compare(session.tape.checks[now] == self.tape.checks[now])
        for when, plugin_id in self.tape.drops:
            if when == now:
                session.drop(plugin_id)
        if now in self.tape.openings and now > session.tape.start and not session.between_stages:
            self._compare(alike=False)
        elif begin and (taped := self.tape.openings.get(now)):
            session.playable_stage()
            played = session.tape.openings.get(now)
            self._compare(bool(played and taped.agrees_with(played, session.run.allowed)))
        every = self._snapshot_every
        if every and now % every == 0 and now >= self.snapshots_from and now not in self._snapshots:
            session.tape.commands.clear()
            session.tape.checks.clear()
            self._snapshots[now] = copy.deepcopy(session)

    def _compare(self, alike: bool) -> None:
        if not alike:
            self.differs = self.differs or (self.agreed, self.session.ticks)
        elif not self.differs:
            self.agreed = self.session.ticks
