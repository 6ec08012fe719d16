"""Works out whether a stage can be cleared, a few milliseconds on each frame."""

import time
from collections.abc import Iterator

from nyango.engine.core.faults import CONTAINED, blame
from nyango.engine.core.time import millis
from nyango.engine.files.errors import BadInput
from nyango.engine.replay.inputs import Inputs
from nyango.engine.view.drawables import Words, words
from nyango.solver.solve import Answer, Solver
from nyango.workbench.editor.clears import Result, commands_of
from nyango.workbench.editor.excerpt import Playable, world_of

WORK_S = 0.003
TICKS_A_SLICE = 30


def problem_of(error: BaseException) -> str:
    """Returns the message for bad input or a mod's fault, and raises any other error."""
    if not (fault := blame(error)) and not isinstance(error, BadInput):
        raise error
    return str(fault or error)


class StageCheck:
    """Plays the author's clear again, if there is one, and then asks the solver."""

    def __init__(self, playable: Playable, clear: Inputs | None) -> None:
        self.playable, self.clear = playable, clear
        self.best: Result | None = None
        """What the author's clear really comes to."""
        self.answer: Answer | None = None
        self.problem = ""
        self.has_replayed = self.is_done = False
        self._slices = self._run()

    def work(self) -> None:
        """Works for a small part of a frame. The verdict does not depend on how it is cut up."""
        due = time.perf_counter() + WORK_S
        try:
            self.is_done = not any(time.perf_counter() > due for _ in self._slices)
        except CONTAINED as error:
            self.problem, self.is_done, self.has_replayed = problem_of(error), True, True

    def finish_replay(self) -> None:
        while not self.has_replayed:
            self.work()

    @property
    def is_solved(self) -> bool:
        return bool(self.answer and self.answer.verdict == "solved")

    @property
    def can_be_watched(self) -> bool:
        return self.is_solved or bool(self.best)

    @property
    def mark(self) -> str:
        """One word for the verdict. A solution that sets enemies aside is no proof of a clear."""
        answer = self.answer
        if answer and self.is_solved and not answer.set_aside:
            return "proved"
        if self.best:
            return "cleared"
        if not answer:
            return "unknown" if self.is_done else "thinking"
        return "likely" if self.is_solved else answer.verdict

    @property
    def icon(self) -> str:
        return f"editor_icon.{self.mark}"

    @property
    def headline(self) -> Words:
        return words(f"editor.mark.{self.mark}")

    @property
    def par(self) -> Words | str:
        if not (self.answer and self.is_solved):
            return ""
        key = "editor.par" if self.answer.fewest else "editor.par_at_most"
        return words(key, pushes=self.answer.pushes)

    @property
    def reason(self) -> Words | str:
        return self.problem or (self.answer.words if self.answer else "")

    def _run(self) -> Iterator[None]:
        if self.clear:
            session = self.playable.session()
            world = world_of(session)
            for command in commands_of(self.clear):
                if world.outcome != "playing":
                    break
                session.step(command)
                if session.ticks % TICKS_A_SLICE == 0:
                    yield
            self.best = Result.of(session)
        self.has_replayed = True
        yield
        world = self.playable.world()
        yield
        solver = Solver(world)
        yield
        while (answer := solver.step()) is None:
            yield
        self.answer = answer


def result_words(result: Result) -> Words:
    return words("editor.result", score=result.score, seconds=f"{millis(result.ticks) / 1000:.1f}")
