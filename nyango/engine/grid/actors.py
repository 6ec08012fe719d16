"""The things that stand on a board."""

from collections.abc import Callable
from typing import Any, Literal, NamedTuple, TypeVar

import attrs

from nyango.engine.core.command import Direction
from nyango.engine.core.plugin import Declaration
from nyango.engine.core.stage import Timer
from nyango.engine.core.state import TRANSIENT, States
from nyango.engine.grid.geometry import Cell
from nyango.engine.grid.kinds import Body, Item, Kind, Status

T = TypeVar("T")


class Pose(NamedTuple):
    """A clip that is shown in place of the usual one, between two ticks."""

    clip: str = ""
    since: int = 0
    until: int = 0


@attrs.define(eq=False, on_setattr=attrs.setters.NO_OP)
class Actor:
    """The cat, an enemy, or anything else that moves. Change it through the world's verbs."""

    id: int
    """Unique within the stage. The cat's is 0."""
    kind: Body
    cell: Cell
    """It changes halfway through a step, so that a touch looks like one."""
    hp: int = 1
    """Hit points; for the cat, lives."""
    facing: Direction = Direction.DOWN
    heading: Cell | None = None
    """The cell that it has claimed and is about to enter."""
    plan: Timer | None = attrs.field(default=None, repr=False)
    """What it is busy with. A stun or a halt cancels it."""
    steerable: bool = False
    """Whether it is on an ordinary step of the player's, which the player may still change."""
    since: int = 0
    """The tick on which its latest move began."""
    until: int = 0
    """The tick on which that move ends."""
    spare: int = 0
    """How far its last step overshot a whole tick, in 256ths."""
    pushes: int = 0
    """How many pushes it has made."""
    stunned_until: int = 0
    stuns: dict[str, int] = attrs.Factory(dict)
    """The tick on which its latest stun ends, by cause."""
    statuses: dict[Status, tuple[int, int | None]] = attrs.Factory(dict)
    """Each with the ticks on which it began and will end."""
    states: States = attrs.Factory(States)
    """Its `@state` instances by class. Set or pop one to start it afresh."""
    gone: bool = False
    """It has been defeated or removed. A timer should look at this first."""
    tags: frozenset[str] = attrs.field(default=frozenset(), metadata=TRANSIENT)
    mind: Callable[..., object] | None = attrs.field(default=None, metadata=TRANSIENT)
    """An enemy's `Behaviour.think`."""
    sprite: str = attrs.field(default="", metadata=TRANSIENT)
    """Its sheet, which may be changed. It only changes how the actor looks."""
    gait: str = attrs.field(default="walk", metadata=TRANSIENT)
    """The clip of its latest step, such as `walk` or `roll`."""
    pose: Pose = attrs.field(default=Pose(), metadata=TRANSIENT)
    """What `world.pose` last gave it: the `clip` that shows `until` a tick."""
    origin: tuple[float, float] = attrs.field(default=(0, 0), metadata=TRANSIENT)
    airborne: bool = attrs.field(default=False, metadata=TRANSIENT)
    """Whether its latest move is a hop."""
    hit_at: int = attrs.field(default=-1000, metadata=TRANSIENT)
    """The tick on which it last lost hit points."""

    def state(self, cls: type[T]) -> T:
        """This actor's instance of a `@state` class."""
        return self.states[cls]  # type: ignore[no-any-return]

    @property
    def busy(self) -> bool:
        """Whether it is moving or occupied."""
        return bool(self.plan)

    def is_under(self, tag: str) -> bool:
        """Returns whether it has a status with this tag."""
        for status in self.statuses:  # noqa: SIM110  A generator takes four times as long.
            if tag in status.tags:
                return True
        return False

    def position(self, now: float) -> tuple[float, float]:
        """Returns where it is drawn, in cells."""
        x, y = self.heading or self.cell
        if now >= self.until:
            return x, y
        left = (self.until - now) / (self.until - self.since) if now > self.since else 1.0
        from_x, from_y = self.origin
        return x + (from_x - x) * left, y + (from_y - y) * left


@attrs.frozen(eq=False, repr=False)
class Behaviour(Declaration):
    """Decides what an enemy does next, each time that it has nothing to do."""

    think: Callable[[Any, Actor], object]
    """It is given the `World` and the enemy."""


@attrs.define(eq=False)
class Pickup:
    """An item on the floor."""

    kind: Item
    cell: Cell
    since: int
    """The tick on which it appeared."""
    vanishes: int | None = None
    """The tick on which it will go, if ever."""


class Hit(NamedTuple):
    """A request to take hit points."""

    target: Actor
    amount: int
    cause: str
    """The id of the mechanic or the enemy that deals it."""
    source: Actor | None = None
    """Who deals it: a body that rolls, an enemy, or the cat."""
    streak: int = 1
    """Which defeat of one attack this would be: 2 for the second."""
    direction: Direction | None = None
    """The way that the blow travels, if it has one."""


class Attempt(NamedTuple):
    """Something that is about to happen, and that the hook `refuse_attempt` can stop."""

    what: Literal["push", "pickup", "hurt", "hit"]
    """The cat is `hurt`, and an enemy is `hit`."""
    cell: Cell
    kind: Kind | None
    """What is pushed, picked up or hit. When the cat is hurt, it is the enemy, if any."""
    actor: Actor
    """Who pushes, picks up, or would lose hit points."""
    cause: str = ""
    """As in a `Hit`."""


class Drop(NamedTuple):
    """An answer to `drop_chance`. The chance is from 0 to 1."""

    item: Item
    chance: float
