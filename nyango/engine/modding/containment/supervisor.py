"""Keeps a run going when a mod fails: it is rebuilt to the tick before, without the mod."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import NoReturn, TypeVar

from nyango.engine.core.faults import CONTAINED, Fault, ModFault, blame
from nyango.engine.core.mode import begin_stage
from nyango.engine.core.stage import Stage
from nyango.engine.core.type_checks import conforms, wrong_return
from nyango.engine.files.errors import BadInput
from nyango.engine.files.messages import tr
from nyango.engine.modding.containment.culprit import culprit, fault_of, mods_of
from nyango.engine.replay.playback import Playback
from nyango.engine.replay.session import Session
from nyango.engine.replay.tape import Tape
from nyango.engine.view.drawables import View

T = TypeVar("T")


class ModeLost(ModFault):
    """The mod that failed supplies the mode. The session is still valid, and can be saved."""


class Supervisor:
    """Runs actions on a session, and recovers from mods' faults.

    `session` is replaced after each fault, so do not hold on to it.
    """

    def __init__(self, session: Session, report: Callable[[Fault], object]) -> None:
        self.session = session
        self._report = report

    def attempt(self, action: Callable[[Session], T]) -> T:
        """Does `action`, and again after each recovery. An error that is no mod's is raised.

        It may also be tried on sessions that are thrown away, so it must store nothing.
        """
        while True:
            try:
                return action(self.session)
            except CONTAINED as error:
                session = self.session
                if fault := blame(error, mods_of(session.run.allowed)):
                    self.drop(fault, session.ticks)
                elif fault := self._find_by_replay(error, action):
                    # Nobody knows when the state was corrupted, so the stage begins again.
                    self.drop(fault, session.tape.opening_before(session.ticks))
                else:
                    raise

    def drop(self, fault: Fault, tick: int) -> None:
        """Goes back to `tick`, and plays on without the mod or any that requires it."""
        rules = self.session.run.allowed
        if fault.mod not in rules.plugins:
            raise ModFault(fault)
        if self._supplies_mode(fault.mod):
            self._end(fault, tick)
        left = rules.without([fault.mod]).plugins
        dropped = [name for name in mods_of(rules) if name not in left]
        for back_to in self._rewind_points(tick):
            with suppress(*CONTAINED):
                self.session = self._rebuilt(self._tape(back_to, dropped), back_to)
                break
        else:
            raise ModFault(fault)
        self._report(fault)

    def _supplies_mode(self, mod: str) -> bool:
        return self.session.mode not in self.session.run.allowed.without([mod]).declared

    def _rewind_points(self, tick: int) -> list[int]:
        """Returns `tick`, then the earlier openings in case a mod fails on the way to it."""
        openings = (began for began in self.session.tape.openings if began < tick)
        return [tick, *sorted(openings, reverse=True)]

    def _end(self, fault: Fault, tick: int) -> NoReturn:
        """Goes back to a state that can be saved or, if there is none, to before any stage."""
        start = self.session.tape.start
        for back_to in self._rewind_points(tick):
            tape = self._tape(back_to)
            if back_to > start:
                # Beginning a stage may be what fails, so it stops at the end of the one before.
                tape.openings.pop(back_to, None)
            with suppress(*CONTAINED):
                self.session = self._rebuilt(tape, back_to, checked=back_to > start)
                break
        raise ModeLost(fault)

    def _find_by_replay(
        self, error: BaseException, action: Callable[[Session], object]
    ) -> Fault | None:
        failed, mods = self.session, mods_of(self.session.run.allowed).values()

        def play_without(names: list[str]) -> None:
            tape = failed.tape.until(failed.ticks)
            tape.drops += [(failed.tape.opening_before(failed.ticks), name) for name in names]
            try:
                self.session = trial = self._rebuilt(tape, failed.ticks)
                if not (trial.between_stages or trial.over):
                    trial.step(failed.command)
                action(trial)
            finally:
                self.session = failed

        owner = next((mod for mod in reversed(mods) if failed.mode in mod.declarations), None)
        needed = failed.run.allowed.with_requirements([owner.id] if owner else [])
        found = culprit((mod for mod in mods if mod.id not in needed), play_without)
        # No trial can clear the mode's own mod, though the player's settings may be to blame.
        if owner and not found and not (isinstance(error, BadInput) and failed.rules.overrides):
            return self._wrong_return_of_mode(owner.id) or fault_of(owner, error)
        return fault_of(found, error) if found else None

    def _wrong_return_of_mode(self, mod: str) -> Fault | None:
        """Returns a fault if the mode's `begin` or its stage's `view` returns the wrong type."""
        session = self.session
        opening = session.tape.openings[session.tape.opening_before(session.ticks)]
        with suppress(*CONTAINED):
            begun: object = begin_stage(
                session.mode, opening.run(session.run.allowed, session.tape.reads)
            )
            if not isinstance(begun, Stage):
                return wrong_return(mod, session.mode.begin, begun, tr("a Stage")).fault
            stage = session.stage if session.begun else begun
            if not conforms(view := stage.view(stage.tick), View):
                return wrong_return(mod, stage.view, view, tr("a View of drawables")).fault
        return None

    def _tape(self, tick: int, without: Iterable[str] = ()) -> Tape:
        """Returns the tape up to `tick`, dropping there `without` and the mods dropped later."""
        tape = self.session.tape.until(tick)
        later = (name for when, name in self.session.tape.drops if when > tick)
        tape.drops += [(tick, name) for name in (*later, *without)]
        return tape

    def _rebuilt(self, tape: Tape, tick: int, checked: bool = False) -> Session:
        playback = Playback(self.session.mode, self.session.rules, tape, near=tick)
        playback.play_to(tick)
        if checked:
            playback.session.hash()
        return playback.take_over()
