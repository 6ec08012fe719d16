"""Works out whether a stage can be cleared, a few milliseconds on each frame."""

from collections.abc import Iterator

from nyango.engine.core.faults import CONTAINED, blame
from nyango.engine.core.time import millis
from nyango.engine.files.errors import BadInput
from nyango.engine.replay.inputs import Inputs
from nyango.engine.view.drawables import Words, words
from nyango.solver.solve import Answer, Solver
from nyango.workbench.editor.clears import Result, commands_of
from nyango.workbench.editor.excerpt import Playable, world_of

SLICES_A_FRAME = 4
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

    def work(self, slices: int = SLICES_A_FRAME) -> None:
        try:
            for _ in range(slices):
                self.is_done = next(self._slices, True)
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

    def _run(self) -> Iterator[bool]:
        if self.clear:
            session = self.playable.session()
            world = world_of(session)
            for command in commands_of(self.clear):
                if world.outcome != "playing":
                    break
                session.step(command)
                if session.ticks % TICKS_A_SLICE == 0:
                    yield False
            self.best = Result.of(session)
        self.has_replayed = True
        solver = Solver(self.playable.world())
        yield False
        while (answer := solver.step()) is None:
            yield False
        self.answer = answer


def result_words(result: Result) -> Words:
    return words("editor.result", score=result.score, seconds=f"{millis(result.ticks) / 1000:.1f}")
