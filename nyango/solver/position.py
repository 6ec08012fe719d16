"""A board reduced to the masks that decide where a push leads."""

from collections.abc import Callable, Collection, Iterable, Iterator
from functools import cache, partial
from itertools import chain
from math import inf
from typing import NamedTuple

import attrs

from nyango.engine.core.command import Direction
from nyango.engine.core.plugin import Declaration
from nyango.engine.core.rules import Rules
from nyango.engine.grid.actors import Actor
from nyango.engine.grid.generation.draft import Draft
from nyango.engine.grid.geometry import Cell, Grid, Push
from nyango.engine.grid.kinds import CAT, Enemy
from nyango.engine.grid.masks import in_sight, lined_up, singles
from nyango.engine.grid.settings import BoardSettings
from nyango.engine.grid.world import World
from nyango.engine.modding.built_in import built_in_plugins
from nyango.solver.preview import Preview

SHORTEST_LINE = 3


@attrs.frozen(eq=False, repr=False)
class Prediction(Declaration):
    """Tells the solver what the cat's push does to a `ball` or to a `pile`, which is its id.

    With none, the solver takes it that such things cannot be pushed.
    """

    ends_at: Callable[["Position", int, Direction], int]
    """Returns where the thing in a cell ends up, or 0 if it is gone. Both cells are masks."""
    straight: bool = False
    """A ball goes straight on until it is blocked or steered. That lets the solver skip work."""
    strikes: Callable[["Position", int, Direction], tuple[int, int]] | None = None
    """Where enemies stand still, returns both where a ball ends up and the cells that it hits."""
    hits_to_fell: Callable[[World, Actor], int] | None = None
    """Returns how many such hits fell an enemy. With no `strikes`, the solver fells none."""


@attrs.frozen(eq=False, repr=False)
class Aim(Declaration):
    """Tells the solver of a way to clear a stage, or of positions to keep out of.

    Each function is given the world and its `Position`. It returns a function of the positions that
    follow, or None if it does not apply to this stage.
    """

    pushes_left: Callable[[World, "Position"], Callable[["Position"], float] | None] | None = None
    """Is 0 where the stage is cleared. Elsewhere it is the least that a clear could take: 1 will
    do, and one push must never lower it by more than 1.
    """
    avoid: Callable[[World, "Position"], Callable[["Position"], bool] | None] | None = None
    """Is true where something follows that the solver cannot predict."""


def is_still(world: World, enemy: Actor) -> bool:
    """Returns whether an enemy stays in its cell, as it only stands or has no speed."""
    kind = enemy.kind
    if not isinstance(kind, Enemy):
        return True
    return kind.behaviour == "stand" or world.settings(kind.stats).speed == 0


class PushModel(NamedTuple):
    """What a position's pushes are predicted by."""

    ball: Prediction | None
    pile: Prediction | None
    steering: int = 0
    preview: Preview | None = None
    aims: tuple[tuple[str, Callable[["Position"], float]], ...] = ()
    avoided: tuple[Callable[["Position"], bool], ...] = ()

    @classmethod
    def of(cls, rules: Rules, steering: int = 0, preview: Preview | None = None) -> "PushModel":
        predictions = rules.table(Prediction)
        return cls(predictions.get("ball"), predictions.get("pile"), steering, preview)

    def with_aims(self, world: World, start: "Position") -> "PushModel":
        declared = world.rules.table(Aim).values()
        measures = ((a.id, a.pushes_left and a.pushes_left(world, start)) for a in declared)
        aims = tuple((name, measure) for name, measure in measures if measure)
        avoided = tuple(test for aim in declared if aim.avoid and (test := aim.avoid(world, start)))
        return self._replace(aims=aims, avoided=avoided)


@cache
def _standard_model() -> PushModel:
    return PushModel.of(Rules(built_in_plugins()))


def _after_hits(still: tuple[int, ...], hit: int) -> tuple[int, ...]:
    layers = zip(still, (*still[1:], 0), strict=True)
    return tuple(left for now, tough in layers if (left := now & ~hit | tough & hit))


class Position(NamedTuple):
    """A board as the solver sees it, moving enemies aside.

    A ball is a body tagged `alignable`, and a pile is a solid tile tagged `diggable`.
    """

    grid: Grid
    floor: int
    """Where a ball or the cat could be."""
    piles: int
    balls: int
    pinned: int
    """The balls that cannot be pushed."""
    reach: int
    """Where the cat can walk. Its very cell makes no difference."""

    model: PushModel
    still: tuple[int, ...] = ()
    """The enemies that stand still: all of them, then those that survive one hit, and so on."""

    @classmethod
    def of(
        cls,
        grid: Grid,
        solid: int,
        piles: int,
        balls: int,
        pinned: int,
        cat: int,
        model: PushModel | None = None,
    ) -> "Position":
        """Returns the position with these masks. By default the built-in mechanics predict it."""
        model, free = model or _standard_model(), grid.everywhere & ~solid
        piles, pinned = piles & solid if model.pile else 0, pinned if model.ball else balls
        return cls(grid, free | balls, piles, balls, pinned, grid.flood(cat, free), model)

    @classmethod
    def in_play(cls, world: World, aims: bool = True) -> "Position":
        """Returns the board as it now stands. Ask while the balls are at rest.

        It is quicker without `aims`, which only `pushes_left` and `is_cleared` need.
        """
        grid, balls, steering = world.grid, world.tagged("alignable"), world.mask("steering")
        pinned = (
            ball.cell for ball in balls if "rollable" not in ball.tags or ball.is_under("pinned")
        )
        model = PushModel.of(world.rules, steering, Preview(world) if steering else None)
        still = [enemy for enemy in world.enemies if is_still(world, enemy)]
        # The cat keeps out of the cells in which it would be hurt.
        harmful = grid.mask(enemy.cell for enemy in still if "harmless" not in enemy.tags)
        position = cls.of(
            grid,
            solid=world.solid_tiles | world.solid_bodies | harmful,
            piles=world.mask("diggable"),
            balls=grid.mask(ball.cell for ball in balls),
            pinned=grid.mask(pinned),
            cat=grid.bit[world.cat.cell],
            model=model,
        )
        if still and model.ball and model.ball.strikes and model.ball.hits_to_fell:
            hits = {enemy.cell: model.ball.hits_to_fell(world, enemy) for enemy in still}
            layers = ([cell for cell in hits if hits[cell] > n] for n in range(max(hits.values())))
            position = position._replace(still=tuple(map(grid.mask, layers)))
        return position._replace(model=model.with_aims(world, position)) if aims else position

    @classmethod
    def in_draft(cls, draft: Draft) -> "Position":
        """Returns a board that is being generated, as `draft.position` does."""
        model, balls = None, draft.mask("alignable")
        if draft.settings(BoardSettings).steered_proofs:
            steering = draft.mask("steering")
            preview = Preview.of_draft(draft) if steering else None
            model = PushModel.of(draft.setup.rules, steering, preview)
        piles, pinned = draft.mask("diggable"), balls & ~draft.mask("rollable")
        return cls.of(draft.grid, draft.solid, piles, balls, pinned, draft.where(CAT), model)

    @property
    def steering(self) -> int:
        """The tiles that are tagged `steering`."""
        return self.model.steering

    @property
    def unpredictable(self) -> int:
        """The cells past which only the prediction knows where a ball goes."""
        ball = self.model.ball
        return self.model.steering if not ball or ball.straight else self.grid.everywhere

    @property
    def standing(self) -> int:
        """The cells of the still enemies."""
        return self.still[0] if self.still else 0

    @property
    def key(self) -> object:
        """A value that is equal for equal positions of one board."""
        return self.floor, self.balls, self.still, self.reach

    @property
    def is_cleared(self) -> bool:
        return self.pushes_left() == 0

    def pushes_left(self) -> float:
        """Returns the least that a clear could take by any `Aim`, which may be infinite."""
        model, least = self.model, inf
        for is_avoided in model.avoided:
            if is_avoided(self):
                return inf
        for _, measure in model.aims:
            if (left := measure(self)) < least:
                least = left
        return least

    def aiming_at(self, ids: Collection[str]) -> "Position":
        """Returns this position with only these aims."""
        aims = tuple(aim for aim in self.model.aims if aim[0] in ids)
        return self._replace(model=self.model._replace(aims=aims))

    def preview(self, ball: int, at: int, cat: int, felled: int = 0) -> tuple[World, Actor]:
        """Returns a world in this position, but with one ball moved, and that ball.

        It is for a `Prediction` to ask the hook `steer` with, and exists where there is `steering`.
        `felled` is the enemies that the ball has knocked over on its way.
        """
        assert self.model.preview
        opened = self.floor | felled
        return self.model.preview.at(self.piles, self.balls ^ ball, at, cat, opened)

    def steer(
        self, ball: int, at: int, cat: int, direction: Direction, felled: int = 0
    ) -> tuple[Cell, object]:
        """Returns the cell `at`, and what the hook `steer` answers there in such a `preview`."""
        preview = self.model.preview
        assert preview
        free = (self.floor | preview.unsolid | felled) & ~self.balls | ball
        key = at, direction, free & self.grid.around(at)
        if known := preview.answers.get(key):
            return known
        world, actor = self.preview(ball, at, cat, felled)
        cell = actor.cell
        answer = world.rules.hooks.steer(world=world, actor=actor, cell=cell, direction=direction)
        if "steady" in world.tiles[cell].tags:
            preview.answers[key] = cell, answer
        return cell, answer

    @property
    def free(self) -> int:
        return self.floor & ~self.balls

    def has_line(self, length: int = SHORTEST_LINE) -> bool:
        """Returns whether at least `length` balls stand side by side."""
        return bool(lined_up(self.grid, self.balls, length))

    def has_loose_line(self) -> bool:
        """Returns whether there is a line other than one that is pinned already."""
        held = self.pinned and lined_up(self.grid, self.pinned, SHORTEST_LINE)
        return lined_up(self.grid, self.balls, SHORTEST_LINE) != held

    def after(self, push: Push) -> "Position | None":
        """Returns where a push leads; None if the cat cannot walk up to it, or it moves nothing."""
        return self.pushed(self.grid.bit[push.at], push.direction)

    def pushed(self, cell: int, direction: Direction) -> "Position | None":
        """Does what `after` does, for a cell that is given as a mask."""
        up, down = self.grid.shifts[direction]
        if not (stand := cell << down >> up & self.reach):
            return None
        if cell & self.piles:
            return self._dug(cell, direction)
        rolled = self._rolled(cell, direction, stand) if cell & self.balls & ~self.pinned else None
        return rolled and rolled._walked()

    def after_all(self, route: Iterable[Push]) -> "Position | None":
        position: Position | None = self
        for push in route:
            position = position and position.after(push)
        return position

    def moves(self) -> Iterator[tuple[Push, "Position"]]:
        """Yields each push that changes something, with where it leads."""
        for cell, way, position in self.outcomes():
            yield Push(self.grid.cell_at(cell), way), position._walked()

    def outcomes(self) -> Iterator[tuple[int, Direction, "Position"]]:
        """Yields the same faster: the pushed cell, the way, and a position not yet walked."""
        reach, movable, piles = self.reach, self.balls & ~self.pinned, self.piles
        ball = self.model.ball
        # A straight roll that is blocked at once goes nowhere, and need not be predicted.
        ahead = self.free | self.standing if ball and ball.straight else -1
        for way, (up, down) in self.grid.shifts.items():
            cells = (movable & ahead << down >> up | piles) & reach << up >> down
            while cell := cells & -cells:
                cells ^= cell
                if cell & movable:
                    if following := self._rolled(cell, way, cell << down >> up):
                        yield cell, way, following
                elif following := self._dug(cell, way):
                    piles ^= cell  # It crumbles alike from every side.
                    yield cell, way, following

    def completes(self, route: Iterable[Push], length: int) -> bool:
        """Returns whether the pushes end in a line of `length`, with no line on the way.

        Three means exactly three, as a longer line may have another effect.
        """
        position = self
        for push in route:
            following = position.after(push)
            if following is None or position.has_loose_line():
                return False
            position = following
        return position.wins(length)

    def wins(self, length: int) -> bool:
        return self.has_line(length) and not (length == SHORTEST_LINE and self.has_line(length + 1))

    def dig_to(
        self, cell: int, spare: int = 0, most: float = inf
    ) -> "tuple[list[Push], Position] | None":
        """Returns the fewest crumbles that let the cat walk to `cell`, none of them `spare`.

        It is None where that takes more than `most`.
        """
        grid, free, piles = self.grid, self.free, self.piles & ~spare
        # Each layer is where one more crumble could take the cat.
        layers = [self.reach]
        while not layers[-1] & cell:
            dug = grid.around(layers[-1]) & piles & ~layers[-1]
            if not dug or len(layers) > most:
                return None
            layers.append(dug if dug & cell else grid.flood(layers[-1] | dug, free))
        tunnel = []
        for nearer in reversed(layers[:-1]):
            if not cell & piles or not grid.around(cell) & nearer:
                pocket = grid.flood(cell, free & ~nearer)
                doors = grid.around(pocket) & piles & grid.around(nearer) & ~nearer
                cell = doors & -doors
            tunnel.append(cell)
        pushes, position = [], self
        for pile in reversed(tunnel):
            way = position._way_into(pile)
            if not (way and (dug_out := position._dug(pile, way))):
                return None
            pushes.append(Push(grid.cell_at(pile), way))
            position = dug_out
        return pushes, position

    def line_within(self, pushes: int) -> bool:
        """Returns whether any `pushes` pushes or fewer, crumbles among them, make a line."""
        if self.has_line():
            return True
        if pushes <= 1:
            return pushes == 1 and self._line_in_one()
        piles, rolls = self.piles & self.grid.around(self.reach), self._rolls()
        if pushes == 2:
            # To matter, a crumble must open the way to a ball, or a ball's way to a gap.
            gaps, turns = self._gaps(), self.unpredictable
            openings = self.grid.around(self.balls | self.free & ~self.reach)
            lanes = in_sight(self.grid, gaps | (turns and turns | self.balls), self.free)
            piles &= gaps and gaps | openings | lanes
            # Most rolls lead nowhere even if the cat can stand anywhere, which saves their floods.
            rolls = (
                each
                for each in rolls
                if each._replace(reach=self.floor & ~each.balls).line_within(1)
            )
        digs = (self._dug(pile, way) for pile in singles(piles) if (way := self._way_into(pile)))
        following = chain(map(Position._walked, rolls), filter(None, digs))
        return any(each.line_within(pushes - 1) for each in following)

    def _way_into(self, cell: int) -> Direction | None:
        """Returns a direction in which the cat can push a cell."""
        for way, (up, down) in self.grid.shifts.items():
            if cell << down >> up & self.reach:
                return way
        return None

    def _rolls(self) -> Iterator["Position"]:
        for way, (up, down) in self.grid.shifts.items():
            for ball in singles(self.balls & ~self.pinned & self.reach << up >> down):
                if rolled := self._rolled(ball, way, ball << down >> up):
                    yield rolled

    def resting_place(self, ball: int, direction: Direction) -> int:
        """Returns where a ball would stop, were the cat behind it to push."""
        prediction, preview = self.model.ball, self.model.preview
        assert prediction
        try:
            if self.still and prediction.strikes:
                return prediction.strikes(self, ball, direction)[0]
            return prediction.ends_at(self, ball, direction)
        except Exception:
            if not (preview and preview.is_draft):
                raise
        # A mod may steer by state that it sets up only as the stage starts.
        plain = self._replace(model=self.model._replace(steering=0, preview=None))
        return plain.resting_place(ball, direction)

    def _rolled(self, ball: int, direction: Direction, stand: int) -> "Position | None":
        """Returns the position after a roll. Its `reach` is only `stand`, until it is `_walked`."""
        grid, floor, piles, balls, pinned, _, model, still = self
        # Only `resting_place` allows for a draft's preview, which may fail.
        if (still or not model.preview) and model.ball and model.ball.strikes:
            rest, hit = model.ball.strikes(self, ball, direction)
        else:
            rest, hit = self.resting_place(ball, direction), 0
        if hit:
            still = _after_hits(still, hit)
            floor |= hit & ~(still[0] if still else 0)
        elif rest == ball:
            return None
        fields = grid, floor, piles, balls ^ ball | rest, pinned, stand, model, still
        return _position(fields)

    def _walked(self) -> "Position":
        grid, floor, piles, balls, pinned, reach, model, still = self
        reach = grid.flood(reach, floor & ~balls)
        return _position((grid, floor, piles, balls, pinned, reach, model, still))

    def _dug(self, pile: int, direction: Direction) -> "Position | None":
        """Returns the position without a pile. None if a push does anything else to that pile."""
        grid, floor, piles, balls, pinned, reach, model, still = self
        if not model.pile or model.pile.ends_at(self, pile, direction):
            return None
        floor |= pile
        reach = grid.flood(reach | pile, floor & ~balls)
        return _position((grid, floor, piles ^ pile, balls, pinned, reach, model, still))

    def _line_in_one(self) -> bool:
        free, movable = self.free, self.balls & ~self.pinned
        gaps = self._gaps() & free
        if gaps and self.unpredictable:
            return any(rolled.has_line() for rolled in self._rolls())
        # A straight roll is found faster backwards, from the gap that it would fill.
        for up, down in self.grid.shifts.values():
            for gap in singles(gaps & ~(free << down >> up)):
                ball = gap
                while ball & free:
                    ball = ball << down >> up
                if (
                    ball & movable
                    and ball << down >> up & self.reach
                    and lined_up(self.grid, self.balls ^ ball | gap, SHORTEST_LINE)
                ):
                    return True
        return False

    def _gaps(self) -> int:
        """Returns the cells in which one more ball would make a line."""
        return self.grid.gaps(self.balls) & (self.floor | self.piles) & ~self.balls


_position: Callable[[tuple[object, ...]], Position] = partial(tuple.__new__, Position)
"""Makes a position from all its fields, in half the time of `Position(...)`."""
