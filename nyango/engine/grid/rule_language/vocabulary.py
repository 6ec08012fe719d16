"""The three tables that rules are written from. A code mod extends them by declaring more rows."""

from collections.abc import Callable
from typing import Any, NamedTuple

import attrs

from nyango.engine.core.plugin import Declaration
from nyango.engine.grid.actors import Actor
from nyango.engine.grid.geometry import Cell
from nyango.engine.grid.kinds import Kind
from nyango.engine.grid.rule_language.amounts import Amount
from nyango.engine.grid.world import World


class Moment(NamedTuple):
    """What an event tells conditions and results."""

    world: World
    cell: Cell
    kind: Kind | None = None
    """What it happened to: the enemy, the item or the tile."""
    actor: Actor | None = None
    """Who did it, or the enemy that it happened to."""
    cause: str = ""
    number: int = 0
    """What rules call the event's `count`."""

    def value(self, amount: Amount) -> float:
        """Returns what a written amount comes to now."""
        return amount.value(self.world, self.number)


@attrs.frozen(eq=False, repr=False)
class Event(Declaration):
    """A word for `when`. `describe` takes arguments of the fact `hook`, and may return None."""

    hook: str
    describe: Callable[..., Moment | None]


@attrs.frozen(eq=False, repr=False)
class Term(Declaration):
    function: Callable[[Moment, Any], object]
    """Its docstring is its entry in the reference."""
    takes: Any
    """What its value is read as: `int`, `float`, `str`, `bool`, `Amount`, `Comparison`, a kind of
    declaration such as `Item` (written as its id), or an attrs class of those (written as a table).
    """


class Condition(Term):
    """A key for `if`. `function(moment, value)` says whether it holds."""


class Result(Term):
    """A key for `then`. `function(moment, value)` does it."""
