"""Builds boards from the steps and guarantees that plugins bring."""

from collections import Counter
from collections.abc import Callable, Generator
from contextvars import ContextVar

from nyango.engine.core.random import Random, derive_seed
from nyango.engine.core.steps import finish
from nyango.engine.files.errors import BadInput
from nyango.engine.files.messages import recognised, tr
from nyango.engine.grid.generation.draft import Draft, Guarantee
from nyango.engine.grid.generation.steps import Phase, Step, in_order
from nyango.engine.grid.geometry import USUAL_CELLS, grid_of
from nyango.engine.grid.kinds import WALL
from nyango.engine.grid.layout import Layout
from nyango.engine.grid.plan import Setup
from nyango.engine.grid.settings import BoardSettings

FEWEST_DRAWS = 8
MOST_SCALE = 10
stand_in = ContextVar[Callable[[Setup, int], Layout] | None]("stand_in", default=None)
"""Answers for `generate` while a stage is built `stepwise`."""


def generate(setup: Setup, seed: int) -> Layout:
    """Returns a board that meets every guarantee in force. Raises BadInput where none can."""
    if supply := stand_in.get():
        return supply(setup, seed)
    return finish(generating(setup, seed))


def generating(setup: Setup, seed: int) -> Generator[None, None, Layout]:
    """Does the work of `generate`, and yields after each step."""
    config = setup.settings(BoardSettings)
    grid = grid_of(config.width, config.height)
    steps = setup.rules.table(Step).values()
    streams = {step: Random(derive_seed(seed, setup.rules.first_name(step.id))) for step in steps}
    # A phase stays while its plugin is off, as other plugins may have steps in it.
    declared = (each for plugin in setup.rules.known for each in plugin.declarations)
    phases = in_order(each for each in declared if isinstance(each, Phase))
    blank = Draft(setup, grid)
    blank.put(WALL, grid.everywhere & ~grid.inside)

    failures: Counter[tuple[int, Guarantee]] = Counter()
    # A small board is cheap to draw and hard to fit everything on; a large one is the reverse.
    scale = min(MOST_SCALE, (USUAL_CELLS / len(grid.cells)) ** 3)
    draws = max(FEWEST_DRAWS, round(config.draws * scale))
    for draw in range(draws):
        draft = blank.copy()
        draft.cramped = draw >= min(config.roomy_draws, draws // 2)
        for number, phase in enumerate(phases):
            outcome = yield from _build(draft, phase, streams, config.tries)
            if isinstance(outcome, Guarantee):
                failures[number, outcome] += 1
                break
            draft = outcome
        else:
            return draft.layout()
    raise Ungenerable(setup.number, _explain_failure(failures))


class Ungenerable(BadInput):
    """No board meets the guarantees. `reason` says why, without naming the stage."""

    def __init__(self, stage: int, reason: str) -> None:
        super().__init__(tr("stage {stage} {reason}", stage=stage, reason=reason))
        self.reason = reason

    def __reduce__(self) -> tuple[type[BadInput], tuple[str]]:
        return BadInput, (str(self),)  # A worker process hands it to its parent.


def _explain_failure(failures: Counter[tuple[int, Guarantee]]) -> str:
    # Whatever was passed on the way to the furthest phase is possible, though perhaps barely.
    _, furthest = max(failures, key=lambda failure: (failure[0], failures[failure]))
    _, commonest = max(failures, key=lambda failure: failures[failure])
    text = tr(
        "cannot meet the guarantee {guarantee} with these settings: {advice}",
        guarantee=repr(furthest.id),
        advice=recognised(furthest.advice),
    )
    if commonest is not furthest:
        text = tr(
            "{reason}. It also seldom meets {guarantee}: {advice}",
            reason=text,
            guarantee=repr(commonest.id),
            advice=recognised(commonest.advice),
        )
    return text


def _build(
    start: Draft, phase: str, streams: dict[Step, Random], tries: int
) -> Generator[None, None, Draft | Guarantee]:
    """Runs a phase until its result is sound. Failing that, gives the guarantee in the way."""
    due = [each for each in start.setup.rules.table(Guarantee).values() if each.phase == phase]
    while True:
        draft = start.copy()
        for step, stream in streams.items():
            if step.phase == phase:
                draft.random = stream
                step.build(draft)
                yield
        draft.promised = [*start.promised, *due]
        broken = draft.broken(draft.promised)
        tries -= 1
        if not broken or not tries:
            return broken or draft
