"""The generator's phases, and the steps that plugins declare for them."""

from collections.abc import Callable, Iterable
from itertools import pairwise

import attrs

from nyango.engine.core.plugin import Declaration
from nyango.engine.grid.generation.draft import Draft


@attrs.frozen(eq=False, repr=False)
class Phase(Declaration):
    """A part of building a board. Its steps run together, and are then checked and tried again."""

    after: str
    """The phase that it comes straight after, or "" to come first."""


@attrs.frozen(eq=False, repr=False)
class Step(Declaration):
    """Adds something to a draft. The steps of one phase run in the plugins' load order."""

    phase: str
    build: Callable[[Draft], object]


PHASES = [
    Phase(name, after)
    for after, name in pairwise(
        ["", "ground", "plot", "streets", "start", "bodies", "enemies", "items"]
    )
]


def in_order(phases: Iterable[Phase]) -> list[str]:
    """Returns the phases' ids in the order in which they run, without any that follows no other."""
    order = [""]
    waiting = list(phases)
    while ready := next((phase for phase in waiting if phase.after in order), None):
        waiting.remove(ready)
        if ready.id not in order:
            order.insert(order.index(ready.after) + 1, ready.id)
    return order[1:]
