"""A board that is being generated, and the guarantees that it must meet."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

import attrs

from nyango.engine.core.plugin import Declaration
from nyango.engine.core.random import Random
from nyango.engine.grid.geometry import Grid, Push
from nyango.engine.grid.kinds import CAT, FLOOR, Body, Enemy, Item, Kind, Tile
from nyango.engine.grid.layout import Layout
from nyango.engine.grid.plan import Setup

T = TypeVar("T")


@attrs.frozen(eq=False, repr=False)
class Guarantee(Declaration):
    """Something that is true of every board, from the end of its phase onwards."""

    phase: str
    holds: Callable[["Draft"], object]
    advice: str = "change the settings that it depends on"
    """Which settings to change if no board meets it. `translated` adds its Japanese."""


@attrs.define(eq=False, on_setattr=attrs.setters.NO_OP)
class Draft:
    """A board that is being generated. Every set of cells here is a mask."""

    setup: Setup
    grid: Grid
    cramped: bool = False
    """Several draws have failed, so steps should ask for no more room than they need."""
    random: Random = attrs.Factory(lambda: Random(0))
    """The running step's own stream."""
    layers: dict[Kind, int] = attrs.Factory(dict)
    """Where each kind of tile, body and item lies. Change it with `put`."""
    solid: int = 0
    kept: int = 0
    """Cells that a proof relies on. Later steps leave their tiles alone, and do not block them."""
    blueprint: int = 0
    """The cells that a street plan means to open, if there is one. Routes keep to them."""
    posts: list[Callable[["Draft"], int]] = attrs.Factory(list)
    """Each finds an area that should get an enemy, once the time has come to place them."""
    routes: dict[str, list[Push]] = attrs.Factory(dict)
    promised: Sequence[Guarantee] = ()
    """The guarantees of the phases that are over."""

    def settings(self, cls: type[T]) -> T:
        return self.setup.settings(cls)

    def where(self, kind: Kind) -> int:
        return self.layers.get(kind, 0)

    def mask(self, tag: str) -> int:
        """Returns the cells that hold something with this tag.

        Every enemy counts as tagged `enemy`.
        """
        found, enemies = 0, tag == "enemy"
        for kind, cells in self.layers.items():
            if tag in kind.tags or (enemies and isinstance(kind, Enemy)):
                found |= cells
        return found

    @property
    def free(self) -> int:
        """The inside cells with nothing solid in them."""
        return self.grid.inside & ~self.solid

    @property
    def empty(self) -> int:
        """The plain floor with nothing on it."""
        taken = 0
        for kind, cells in self.layers.items():
            if kind is not FLOOR:
                taken |= cells
        return self.grid.inside & ~taken

    @property
    def reach(self) -> int:
        """Where the cat can walk without pushing."""
        return self.grid.flood(self.where(CAT), self.free)

    @property
    def position(self) -> Any:
        """The draft as the solver sees it: a `Position`."""
        return self.setup.rules.direct["draft_position"](self)

    def near(self, cells: int, distance: int) -> int:
        """Returns all within a Manhattan `distance` of any of `cells`."""
        return self.grid.near(cells, distance)

    def near_rim(self, distance: int) -> int:
        return self.near(self.grid.everywhere & ~self.grid.inside, distance)

    def pick(self, cells: int, *wishes: int) -> int:
        """Returns one of `cells` at random, or 0 if there is none.

        Each wish narrows them, if it can.
        """
        for wish in wishes:
            cells = cells & wish or cells
        if not cells:
            return 0
        above = self.random.below(cells.bit_count())
        digits_below = f"{cells:b}".split("1", above + 1)[-1]
        return 1 << len(digits_below)

    def put(self, kind: Kind, cells: int) -> None:
        """Fills cells, unchecked. It replaces tiles, bodies or items, whichever it is itself."""
        family = Tile if isinstance(kind, Tile) else Body if isinstance(kind, Body) else Item
        for other, held in self.layers.items():
            if held & cells and isinstance(other, family):
                self.layers[other] = held & ~cells
        self.layers[kind] = self.where(kind) | cells
        self.solid = self.mask("solid")

    def try_put(self, kind: Kind, cells: int) -> bool:
        """Puts it only if that breaks nothing `promised`. A body or item clears a solid tile."""
        before = dict(self.layers), self.solid
        if not isinstance(kind, Tile):
            self.put(FLOOR, cells & self.solid)
        self.put(kind, cells)
        # What blocks nobody leaves every proof as it was.
        harmless = self.solid == before[1] and not cells & self.solid
        if harmless or not self.broken(self.promised):
            return True
        self.layers, self.solid = before
        return False

    def scatter(self, kind: Kind, fewest: int, most: int | None = None, among: int = -1) -> int:
        """Puts some of a kind on empty floor, as far as there is room, and says where.

        They go apart, where the cat can walk if possible, and break nothing that is promised.
        """
        count = fewest if most is None else self.random.between(min(fewest, most), most)
        room = self.empty & among
        if isinstance(kind, Tile) or "solid" in kind.tags:
            room &= ~self.kept
        reach, placed, crowded = self.reach, 0, self.near(self.where(CAT), 2)
        while placed.bit_count() < count and (cell := self.pick(room, reach, ~crowded)):
            room ^= cell
            if self.try_put(kind, cell):
                placed |= cell
                crowded |= self.near(cell, 3)
        return placed

    def broken(self, guarantees: Sequence[Guarantee]) -> Guarantee | None:
        """Returns the first of these that does not hold."""
        return next((each for each in guarantees if not each.holds(self)), None)

    def copy(self) -> "Draft":
        return attrs.evolve(
            self, layers=dict(self.layers), posts=list(self.posts), routes=dict(self.routes)
        )

    def layout(self) -> Layout:
        layout = Layout(self.grid, dict.fromkeys(self.grid.cells, FLOOR), {}, {}, self.routes)
        for kind, cells in self.layers.items():
            for cell in self.grid.cells_of(cells):
                if isinstance(kind, Tile):
                    layout.tiles[cell] = kind
                elif isinstance(kind, Body):
                    layout.bodies[cell] = kind
                elif isinstance(kind, Item):
                    layout.items[cell] = kind
        return layout
