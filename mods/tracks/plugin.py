"""Ice, conveyors and warps redirect whatever rolls over them."""

from nyango import (
    DIRECTIONS,
    Actor,
    Cell,
    Direction,
    Draft,
    Leeway,
    Outlook,
    Step,
    Tile,
    Words,
    World,
    hookimpl,
    setting,
    settings,
    words,
)

from . import laying

TAGS = {"steering", "steady"}
ICE = Tile("ice", glyph="~", tags=TAGS)
WARP = Tile("warp", glyph="@", tags=TAGS)
ARROWS = {Direction.UP: "^", Direction.DOWN: "v", Direction.LEFT: "<", Direction.RIGHT: ">"}
CONVEYORS = [Tile(f"conveyor_{way}", ARROWS[way], TAGS, f"conveyor.{way}") for way in DIRECTIONS]
HEADINGS = dict(zip(CONVEYORS, DIRECTIONS, strict=True))
RIGHT_OF = {
    Direction.UP: Direction.RIGHT,
    Direction.RIGHT: Direction.DOWN,
    Direction.DOWN: Direction.LEFT,
    Direction.LEFT: Direction.UP,
}


@settings
class Settings:
    conveyors: int = setting(4, "Conveyors on a stage.", most=99)
    ponds: int = setting(2, "Patches of ice on a stage.", most=99)
    warps: int = setting(2, "Warps on a stage. Each leads to the next.", most=99)
    skating: float = setting(1.5, "How many times as fast walkers are on ice.", least=0.1, most=4)


@hookimpl
def steer(world: World, actor: Actor, cell: Cell, direction: Direction) -> Direction | Cell | None:
    """Turns or warps a ball. Previews and the solver ask too, so it changes nothing."""
    tile = world.tiles[cell]
    if tile is WARP:
        return far_end(world, cell)
    if tile is ICE:
        return skid(world, actor, cell, direction)
    return HEADINGS.get(tile)


def far_end(world: World, cell: Cell) -> Cell:
    warps = list(world.grid.cells_of(world.layers[WARP]))
    return warps[(warps.index(cell) + 1) % len(warps)]


def skid(world: World, ball: Actor, cell: Cell, direction: Direction) -> Direction | None:
    """Returns the way that a blocked ball turns on ice: to its right, or else its left."""
    for way in (direction, RIGHT_OF[direction], RIGHT_OF[direction].opposite):
        ahead = cell.step(way)
        # In a preview, the ball still fills the cell that it is to start from.
        if not world.is_solid(ahead) or world.actor_at(ahead) is ball:
            return None if way is direction else way
    return None


@hookimpl
def speed_factor(world: World, actor: Actor) -> float | None:
    return world.settings(Settings).skating if world.tiles[actor.cell] is ICE else None


@hookimpl
def on_enter(world: World, actor: Actor, cell: Cell) -> None:
    if "rollable" in actor.tags and world.tiles[cell] is WARP:
        world.sound("warp")
        world.effect("fx.sparkle", cell)
        world.effect("fx.sparkle", far_end(world, cell))


@hookimpl
def tip(world: World) -> Words | None:
    return words("tracks.tip") if world.mask("steering") and world.cat.pushes else None


def lay_tracks(draft: Draft) -> None:
    config = draft.settings(Settings)
    for _ in range(config.conveyors):
        laying.conveyor(draft, HEADINGS)
    draft.scatter(WARP, config.warps, among=laying.open_ground(draft))
    for _ in range(config.ponds):
        laying.pond(draft, ICE)


LAYING = Step("tracks", "items", lay_tracks)


def widen(world: World, outlook: Outlook) -> None:
    """A ball that gets to any track may go on to wherever the ground, or a warp, leads."""
    warps = world.layers.get(WARP, 0)
    for ball in world.tagged("rollable"):
        if outlook.places[ball] & world.mask("steering"):
            outlook.places[ball] |= warps if outlook.places[ball] & warps else 0
            outlook.let_walk(ball)
            outlook.harm |= outlook.places[ball]
    if world.layers.get(ICE, 0) & outlook.cat:
        outlook.luck = True  # A skating cat may overtake a ball.


LEEWAY = Leeway("tracks", widen)
