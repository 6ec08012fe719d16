"""What a tag means for any enemy that has it."""

from collections.abc import Callable, Iterable

import attrs

from nyango.engine.core.plugin import Declaration
from nyango.engine.grid.actors import Actor
from nyango.engine.grid.generation.draft import Draft
from nyango.engine.grid.world import World


@attrs.frozen(eq=False, repr=False)
class Trait(Declaration):
    """Changes how every enemy with one tag chases, or where it starts. Its id is that tag."""

    pushes_through: Callable[[World, Actor], Iterable[str]] | None = None
    """Returns the tags of the solid tiles that the enemy pushes its way through as it chases."""
    starts_in: Callable[[Draft], int] | None = None
    """Returns the cells, as a mask, in which the generator may place it."""
