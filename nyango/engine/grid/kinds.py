"""The kinds of thing that a plugin can declare for a board."""

from collections.abc import Iterable
from typing import Protocol

import attrs

from nyango.engine.core.plugin import Declaration


def _tags(tags: Iterable[str]) -> frozenset[str]:
    return frozenset([tags] if isinstance(tags, str) else tags)


@attrs.frozen(eq=False, repr=False)
class Kind(Declaration):
    """What tiles, items and bodies have in common."""

    glyph: str = ""
    """Its letter on a text board."""
    tags: frozenset[str] = attrs.field(default=frozenset(), converter=_tags)
    """What other plugins may know of it."""
    sprite: str = attrs.Factory(lambda kind: kind.id, takes_self=True)
    """By default, the sheet that is named after its id."""


@attrs.frozen(eq=False, repr=False)
class Tile(Kind):
    """A kind of ground.

    One tagged `solid` blocks the way, and one tagged `wall` stands on a wall.
    """


@attrs.frozen(eq=False, repr=False)
class Item(Kind):
    """Something to pick up."""

    sound: str = attrs.Factory(lambda kind: kind.id, takes_self=True)
    """Played as it is taken. By default, the sound that is named after its id."""


@attrs.frozen(eq=False, repr=False)
class Body(Kind):
    """Something that moves from cell to cell. One tagged `solid` blocks the cat too."""


class EnemyStats(Protocol):
    """The fields that an enemy's `@settings` class must have."""

    @property
    def count(self) -> int: ...
    @property
    def hp(self) -> int: ...
    @property
    def speed(self) -> float: ...
    @property
    def points(self) -> int: ...


@attrs.frozen(eq=False, repr=False, kw_only=True)
class Enemy(Body):
    """A body that hurts the cat, unless tagged `harmless`. The generator places `count` of them."""

    stats: type[EnemyStats]
    """A `@settings` class with at least `count`, `hp`, `speed` and `points`."""
    behaviour: str = "chase"
    """The id of a `Behaviour`."""


@attrs.frozen(eq=False, repr=False)
class Status(Declaration):
    """Something that an actor holds or is under. The cat's timed ones show on the HUD."""

    icon: str = ""
    tags: frozenset[str] = attrs.field(default=frozenset(), converter=_tags)
    music: str = ""
    """Replaces the stage's music while the cat has it."""
    glow: str = ""
    """A colour for the screen's edge while the cat has it."""


FLOOR = Tile("floor", ".", sprite="")
WALL = Tile("wall", "#", {"solid", "wall"}, sprite="")
CAT = Body("cat", "P", {"cat"})
