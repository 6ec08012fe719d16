"""Judges a run as it is played."""

from collections import deque
from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import date

from nyango.engine.core.command import Command
from nyango.engine.core.faults import CONTAINED_IN_GENERATOR
from nyango.engine.replay.playback import Playback
from nyango.engine.replay.rule_set import RuleSet
from nyango.engine.replay.session import Session
from nyango.medals.judge import Judge
from nyango.medals.replaying import play_to
from nyango.medals.watcher import Watcher


class LiveRun:
    """Gives a session its ticks, and tells `announce` of the medals that they earn.

    What came before in a continued save, or before a mod's fault, is first played again unseen.
    """

    def __init__(
        self, judge: Judge, rule_set: RuleSet, announce: Callable[[list[str]], None]
    ) -> None:
        self._judge, self._rule_set, self._announce = judge, rule_set, announce
        self._session: Session | None = None
        self._watcher: Watcher | None = None
        """There is none while it is catching up."""
        self._behind: Iterator[None] = iter(())
        self._reached = 0

    def follow(self, session: Session) -> None:
        """Catches up with the session by one step, if it is behind."""
        if session is not self._session:
            self._session, self._watcher, self._reached = session, None, 0
            self._behind = self._catch_up(session)
        next(self._behind, None)

    def step(self, session: Session, command: Command) -> None:
        self.follow(session)
        if not (watcher := self._watcher):
            session.step(command)
            return
        watcher.listen(session.playable_stage())
        session.step(command)
        watcher.hear()
        if len(watcher.reached) > self._reached:
            self._reached = len(watcher.reached)
            self.save()

    def save(self) -> None:
        if self._watcher:
            self._announce(self._judge.enter_progress(self._watcher, date.today().isoformat()))

    def finish(self, name: str) -> None:
        """Counts the run, which is stored under `name`, as it has ended or been given up."""
        deque(self._behind, maxlen=0)
        if self._watcher and self._session:
            self.save()
            self._judge.enter_run(self._watcher, self._session.tape.run_id, name)

    def _catch_up(self, session: Session) -> Iterator[None]:
        tape = session.tape
        watcher = self._judge.watcher(session, self._rule_set, tape, tape.run_id)
        if session.ticks > tape.start:
            with suppress(*CONTAINED_IN_GENERATOR):  # The live run has got past this.
                playback = Playback(session.mode, session.rules, tape)
                yield from play_to(playback, watcher, lambda: session.ticks)
                if playback.session.ticks == session.ticks and not playback.differs:
                    watcher.move_to(session.stage)
                    self._watcher = watcher
        else:
            self._watcher = watcher
