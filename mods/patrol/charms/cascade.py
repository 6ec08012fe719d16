"""The charms that are worn on a stage, and how one sets off the next.

All that follows from one action shares a `Cascade`, which sets off no more charms once it has
`MOST_LINKS`. Whatever a charm sends out carries its `Act`, so that it gets the credit later.
"""

from typing import NamedTuple

import attrs

from nyango import Actor, Cell, Direction, Effect, World, state

from .charm import Rule
from .pouch import Deed, Pouch, Record
from .rows import Event, Power

MOST_LINKS = 24
CHIMES = 6
ICON_MS = 320
"""An icon shows whole for this long, and fades for as long again."""
TRAIL_MS = 140
"""How long a link takes, so that the eye can follow a cascade."""


@attrs.define(eq=False)
class Worn:
    """A held charm, for the length of a stage."""

    record: Record
    icon: str
    rule: Rule | None
    power: Power
    number: int
    """Its power's, at its level."""
    count: int = 0
    """Events toward its trigger's `every`, or toward its power's next use."""
    rests_until: int = 0
    lit_at: int = -1000
    results: dict[str, int] = attrs.Factory(dict)
    """How often it has had each result."""


@attrs.define(eq=False)
class Cascade:
    links: int = 0
    """How often charms have gone off, or are about to."""
    icons: list[str] = attrs.Factory(list)
    """Those that have, in turn."""
    latest: int = 0
    """The tick on which the last did."""


class Act(NamedTuple):
    """One use of a charm or, with none, something that the player did."""

    cascade: Cascade
    worn: Worn | None = None
    depth: int = 0
    """How many charms lead up to it, its own included."""
    cell: Cell | None = None

    def credit(self, deed: Deed, count: int = 1) -> None:
        if self.worn:
            self.worn.record.add(deed, count)


class Moment(NamedTuple):
    """Something that has happened, and that a trigger may be waiting for."""

    event: Event
    cell: Cell
    direction: Direction
    act: Act
    enemy: Actor | None = None
    cause: str = ""
    size: int = 0
    """The cells of a roll, or which defeat of one attack it is."""


@state
class Wearing:
    charms: list[Worn] = attrs.Factory(list)
    causes: dict[Cell, tuple[int, Act]] = attrs.Factory(dict)
    """The act that has pushed or broken each cell, and on which tick."""
    shown: Cascade | None = None
    """The latest cascade of more than one charm."""


def wearing(world: World) -> list[Worn]:
    return world.state(Wearing).charms


def power(world: World, name: Power) -> Worn | None:
    """Returns the charm that gives a power, if one is worn."""
    return next((worn for worn in wearing(world) if worn.power == name), None)


def fresh_act() -> Act:
    return Act(Cascade())


def note_cause(world: World, cell: Cell, act: Act) -> None:
    """Notes which act pushes or crumbles a cell, for the hook that hears of it on this tick."""
    world.state(Wearing).causes[cell] = world.tick, act


def cause_at(world: World, cell: Cell) -> Act:
    noted = world.state(Wearing).causes.get(cell)
    return noted[1] if noted and noted[0] == world.tick else fresh_act()


def show_use(world: World, worn: Worn, cell: Cell, before: Act) -> Act:
    """Counts a use of a charm and shows it at `cell`, with a trail from the one that caused it."""
    cascade, pouch = before.cascade, world.run.state(Pouch)
    act = Act(cascade, worn, before.depth + 1, cell)
    act.credit("used")
    # Charms that go off together stand side by side, below the points that rise from there.
    beside = 15 * sum(other.lit_at == world.tick for other in wearing(world))
    x, y = cell.pixels
    icon = Effect(worn.icon, x + beside, y + 12, ms=ICON_MS)
    world.cue(icon, icon._replace(fade=True, delay_ms=ICON_MS))
    world.sound(f"patrol_charm_{min(act.depth, CHIMES)}", 0.8)
    if before.cell:
        trail(world, "patrol_charm_fx.link", before.cell, cell)
    worn.lit_at = cascade.latest = world.tick
    if len(cascade.icons) < MOST_LINKS:
        cascade.icons.append(worn.icon)
    if (link := len(cascade.icons)) > 1:
        world.state(Wearing).shown = cascade
    pouch.longest_cascade = max(pouch.longest_cascade, link)
    world.emit("on_charm", charm=worn.record.charm, link=link)
    return act


def trail(world: World, sprite: str, start: Cell, end: Cell) -> None:
    """Plays a clip at every half cell along a straight line."""
    steps = 2 * max(abs(end.x - start.x), abs(end.y - start.y))
    (x, y), (far_x, far_y) = start.pixels, end.pixels
    for step in range(1, steps + 1):
        share = step / steps
        spot = x + (far_x - x) * share, y + (far_y - y) * share
        world.cue(Effect(sprite, *spot, delay_ms=round(60 * share)))
