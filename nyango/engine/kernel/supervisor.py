"""Keeps a run going when a mod fails: it is rebuilt to the tick before, without the mod."""

from collections.abc import Callable
from typing import TypeVar

from nyango.engine.kernel.errors import BadInput, Origin
from nyango.engine.kernel.faults import CONTAINED, Fault, blame, describe
from nyango.engine.kernel.playback import Playback
from nyango.engine.kernel.plugin import Plugin
from nyango.engine.kernel.session import Session
from nyango.engine.kernel.tape import Tape

T = TypeVar("T")


class ModeLost(Exception):
    """The mode itself depends on the mod that failed. The session is sound, and can be saved."""

    def __init__(self, fault: Fault) -> None:
        super().__init__(str(fault))
        self.fault = fault


class Supervisor:
    """`session` is replaced after each fault, so do not hold on to it."""

    def __init__(self, session: Session, report: Callable[[Fault], object]) -> None:
        self.session = session
        self._report = report

    def attempt(self, action: Callable[[Session], T]) -> T:
        """Does `action`, and again after each recovery. An error that is no mod's is raised."""
        while True:
            try:
                return action(self.session)
            except CONTAINED as error:
                self._recover(error, action)

    def _recover(self, error: BaseException, action: Callable[[Session], object]) -> None:
        session = self.session
        mods = {p.id: p for p in session.run.rules.plugins.values() if p.kind in ("data", "code")}
        if not mods:
            raise error
        opening = session.tape.opening_before(session.ticks)
        fault, tick = blame(error, mods), session.ticks
        if fault is None:
            # No line of a mod was running, so one left the state unsound some time earlier.
            fault, tick = self._find_by_trial(error, list(mods.values()), action), opening
        if self._supplies_mode(fault.mod):
            self._end(fault, tick, opening)
        try:
            self.session = self._rebuilt(self._tape(tick, fault.mod), tick)
        except CONTAINED:
            # A mod that fails afresh on the way back costs the stage's progress, and no more.
            self.session = self._rebuilt(self._tape(opening, fault.mod), opening)
        self._report(fault)

    def _supplies_mode(self, mod: str) -> bool:
        return self.session.mode not in self.session.run.rules.without([mod]).declared

    def _end(self, fault: Fault, tick: int, opening: int) -> None:
        for back_to in (tick, opening):
            try:
                self.session = self._rebuilt(self.session.tape.until(back_to), back_to)
                break
            except CONTAINED:
                continue
        raise ModeLost(fault)

    def _find_by_trial(
        self, error: BaseException, mods: list[Plugin], action: Callable[[Session], object]
    ) -> Fault:
        """The mod without which this stage's input plays through."""
        session = self.session
        opening = session.tape.opening_before(session.ticks)
        # Code before data, and the mode's own last, as no trial can clear that one.
        suspects = sorted(mods, key=lambda mod: (self._supplies_mode(mod.id), mod.kind))
        message = str(error) if isinstance(error, BadInput) else describe(error)
        for mod in suspects:
            tape = session.tape.until(session.ticks)
            tape.drops.append((opening, mod.id))
            try:
                if not self._supplies_mode(mod.id):
                    action(self._rebuilt(tape, session.ticks))
                elif isinstance(error, BadInput) and session.rules.overrides:
                    break
            except CONTAINED:
                continue
            return Fault(mod.id, Origin(mod.source), message)
        raise error

    def _tape(self, tick: int, without: str) -> Tape:
        tape = self.session.tape.until(tick)
        tape.drops.append((tick, without))
        return tape

    def _rebuilt(self, tape: Tape, tick: int) -> Session:
        playback = Playback(self.session.mode, self.session.rules, tape, near=tick)
        playback.play_to(tick)
        return playback.take_over()
