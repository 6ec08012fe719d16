"""The data of a grid stage, and the queries on it. The world's verbs work on this."""

from typing import Any, Literal

import attrs

from nyango.engine.core.command import Direction
from nyango.engine.core.plugin import Control
from nyango.engine.core.stage import Stage
from nyango.engine.core.state import TRANSIENT
from nyango.engine.core.time import millis, ticks
from nyango.engine.files.errors import BadInput, unknown
from nyango.engine.grid.actors import Actor, Pickup, Pose
from nyango.engine.grid.geometry import Cell, Grid
from nyango.engine.grid.kinds import Tile
from nyango.engine.grid.layout import Layout, board_text
from nyango.engine.grid.plan import StagePlan
from nyango.engine.view.cues import Effect, Popup


@attrs.define(on_setattr=attrs.setters.NO_OP)
class Pad:
    """The input that has not had its effect yet."""

    held: Direction | None = None
    """The direction that the player holds."""
    tapped: Direction | None = None
    """A direction that was tapped, and is still to be walked. Set it to None to forget it."""
    tapped_until: int = 0
    presses: dict[str, int] = attrs.Factory(dict)
    """Each control, with the last tick on which it still counts."""
    down: dict[str, int] = attrs.Factory(dict)
    """Each control that is held, with the tick on which it went down."""
    step_ticks: int = 0
    """How long the latest step takes from one cell to the next."""


@attrs.define(eq=False, kw_only=True, on_setattr=attrs.setters.NO_OP)
class WorldState(Stage):
    """A `World` without its verbs."""

    plan: StagePlan = attrs.field(metadata=TRANSIENT)
    """The stage's row."""
    layout: Layout = attrs.field(metadata=TRANSIENT, repr=False)
    """The board as it began."""
    grid: Grid = attrs.field(metadata=TRANSIENT, repr=False)
    cat: Actor = attrs.field(init=False)
    actors: list[Actor] = attrs.Factory(list)
    """All but the cat, oldest first."""
    items: dict[Cell, Pickup] = attrs.Factory(dict)
    """What lies on the floor. `items.pop(cell)` takes one away, and it has no effect."""
    layers: dict[Tile, int] = attrs.Factory(dict)
    """Where each kind of tile lies, as a mask."""
    spawned: int = 0
    touching: Actor | None = None
    """The enemy that is in the cat's cell, once `on_enemy_contact` has told of it."""
    grace_until: int = 0
    stopped_at: int | None = None
    """The tick on which the clock was stopped, while it stands still."""
    stopped_for: int = 0
    refused: dict[object, int] = attrs.Factory(dict)
    """The attempts that are being refused. Clear it to have each asked about again."""
    pad: Pad = attrs.Factory(Pad)

    # Look-ups that follow from the fields above.
    tiles: dict[Cell, Tile] = attrs.field(factory=dict, metadata=TRANSIENT, repr=False)
    """Every cell's ground. Change it with `set_tile`."""
    solid_tiles: int = attrs.field(default=0, metadata=TRANSIENT)
    """A mask of the cells whose tile is solid."""
    solid_bodies: int = attrs.field(default=0, metadata=TRANSIENT)
    """A mask of those that a solid body fills."""
    claims: dict[Cell, Actor] = attrs.field(factory=dict, metadata=TRANSIENT, repr=False)
    """Who stands in each cell or is stepping into it, the cat aside."""

    tile_poses: dict[Tile, Pose] = attrs.field(factory=dict, metadata=TRANSIENT)
    """What `pose` last gave each kind of tile: the `clip` that shows `until` a tick."""
    drawn: dict[object, Any] = attrs.field(factory=dict, metadata=TRANSIENT, repr=False)

    @property
    def enemies(self) -> list[Actor]:
        """A new list, so enemies may come and go while you loop over it."""
        return self.tagged("enemy")

    def tagged(self, tag: str) -> list[Actor]:
        """Returns the actors with this tag, the cat aside."""
        return [actor for actor in self.actors if tag in actor.tags]

    def actor_at(self, cell: Cell) -> Actor | None:
        """Returns who stands in a cell, the cat aside."""
        actor = self.claims.get(cell)
        return actor if actor and actor.cell == cell else None

    def is_solid(self, cell: Cell) -> bool:
        """Returns whether a solid tile or body fills the cell, or it lies off the board."""
        bit = self.grid.bit.get(cell)
        return bit is None or bool(bit & (self.solid_tiles | self.solid_bodies))

    def held_ms(self, control: str) -> float | None:
        """Returns for how long the player has held a control down, or None while it is up."""
        if control in self.pad.down:
            return millis(self.tick - self.pad.down[control])
        if control not in self.rules.table(Control):
            declared = (each for plugin in self.rules.known for each in plugin.declarations)
            if control not in (known := [c.id for c in declared if isinstance(c, Control)]):
                raise BadInput(unknown("control", str(control), known))
        return None

    def is_stunned(self, actor: Actor) -> bool:
        return self.tick < actor.stunned_until

    @property
    def elapsed(self) -> int:
        """Ticks of play, less those for which time was stopped."""
        return (self.tick if self.stopped_at is None else self.stopped_at) - self.stopped_for

    def stop_time(self, stopped: bool) -> None:
        """Stops or restarts `elapsed`. Everything goes on moving."""
        self.stopped_for = self.tick - self.elapsed
        self.stopped_at = self.tick if stopped else None

    def award(self, points: int, reason: str, cell: Cell | None = None) -> None:
        """Adds to the score. With a cell, the points pop up there."""
        if points:
            self.add_points(points, reason)
            self.emit("on_points", points=points, reason=reason)
            if cell:
                x, y = cell.pixels
                self.cue(Popup(f"{points:+}", x + 8, y, "yellow" if points >= 800 else "white"))

    def finish(self, outcome: Literal["cleared", "lost"], ending: str) -> None:
        """Ends the stage. Only the first call counts."""
        if self.outcome == "playing":
            self.outcome, self.ending = outcome, ending
            self.emit("on_stage_end")

    def effect(self, sprite: str, cell: Cell, ms: int = 0) -> None:
        """Plays a clip at a cell, once or for `ms`."""
        self.cue(Effect(sprite, *cell.pixels, ms))

    def pose(self, subject: Actor | Tile, clip: str, ms: float) -> None:
        """Shows another clip of an actor's sheet, or of every tile of one kind, for a while."""
        pose = Pose(clip, self.tick, self.tick + ticks(ms))
        if isinstance(subject, Tile):
            self.tile_poses[subject] = pose
        else:
            subject.pose = pose

    def rows(self) -> list[str]:
        """Returns the board as text."""
        return board_text(
            self.grid,
            self.tiles.items(),
            ((cell, pickup.kind) for cell, pickup in self.items.items()),
            ((actor.cell, actor.kind) for actor in (*self.actors, self.cat)),
        )
