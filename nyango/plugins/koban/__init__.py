"""A gold koban unlocks a bonus stage, with treasure along the lanes and under the sand."""

from collections.abc import Iterator

import attrs

from nyango import (
    DIRECTIONS,
    Actor,
    Cell,
    Drop,
    HudItem,
    Item,
    Kind,
    Leeway,
    Outlook,
    Popup,
    Random,
    Run,
    Sprite,
    StagePlan,
    World,
    Worth,
    clock_text,
    derive_seed,
    hookimpl,
    millis,
    setting,
    settings,
    state,
    ticks,
    words,
)
from nyango.plugins.koban.layouts import LAYOUTS, board

ICON = "koban"
KOBAN = Item("koban", glyph="k", tags={"prize"})
COIN = Item("coin", glyph="$", tags={"prize", "treasure"}, sprite="treasure.coin", sound="treasure")
GEM = Item("gem", glyph="*", tags={"prize", "treasure"}, sprite="treasure.gem", sound="treasure")
BONUS = StagePlan(
    place="bonus",
    interlude="bonus",
    note=words("koban.note"),
    peaceful=True,
    disable=("align", "clock", "nail", "fishbone"),
)
WORTH: dict[Item | Cell, Worth] = {
    KOBAN: Worth(500, prize=True),
    COIN: Worth(100, prize=True, rolled=True),
    GEM: Worth(100, prize=True, rolled=True),
}
BURIED_WORTH = Worth(250)


@settings
class Settings:
    drop_rate: float = setting(0.05, "The chance that a crow or the like drops one.", most=1)
    heavy_drop_rate: float = setting(0.25, "The same for a dog, or any `heavy` enemy.", most=1)
    bonus_ms: int = setting(20_000, "How long the bonus stage lasts.", least=1000)
    coin_points: int = setting(50, "For each coin along a lane.", most=1_000_000)
    gem_points: int = setting(200, "For each gem under the sand.", most=1_000_000)
    gems: int = setting(12, "How many gems are buried.", most=999)
    layout: str = setting(
        "generated",
        "The board of the bonus stage that follows; `any` deals the drawn ones in turn.",
        choices=("generated", "any", *LAYOUTS),
    )


@state
class Ticket:
    held: bool = False


@state
class Venue:
    """The `layout` of the stage on which the koban was found, as the bonus stage has no row."""

    layout: str = "generated"


@state
class Buried:
    cells: list[Cell] = attrs.Factory(list)


@hookimpl
def drop_chance(world: World, enemy: Actor) -> Drop:
    config = world.settings(Settings)
    return Drop(KOBAN, config.heavy_drop_rate if "heavy" in enemy.tags else config.drop_rate)


@hookimpl
def can_pick_up(actor: Actor, item: Item) -> bool | None:
    return True if "treasure" in item.tags and "rollable" in actor.tags else None


@hookimpl
def on_pickup(world: World, item: Item, cell: Cell) -> None:
    config = world.settings(Settings)
    if item is KOBAN:
        world.run.state(Ticket).held = True
        world.run.state(Venue).layout = config.layout
        x, y = cell.pixels
        world.cue(Popup(words("koban.popup"), x + 8, y, "yellow"))
    elif item in (COIN, GEM):
        world.award(config.coin_points if item is COIN else config.gem_points, "treasure", cell)


@hookimpl
def interlude(run: Run) -> StagePlan | None:
    if not run.state(Ticket).held:
        return None
    name = run.state(Venue).layout
    if name == "any":
        deck = Random(derive_seed(run.seed, "koban")).shuffled(LAYOUTS)
        name = deck[run.stage % len(deck)]
    if name not in LAYOUTS:
        return BONUS
    random = Random(derive_seed(run.seed, run.stage, name))
    glyphs = {kind.glyph for kind in run.rules.table(Kind).values()}
    return attrs.evolve(BONUS, board=board(name, random, glyphs), by="koban")


@hookimpl
def on_stage_start(world: World) -> None:
    if world.plan.interlude != BONUS.interlude:
        return
    world.run.state(Ticket).held = False
    config, grid, random = world.settings(Settings), world.grid, world.random("koban")
    world.after(config.bonus_ms, time_up)
    floor = [cell for cell in grid.cells if not world.is_solid(cell) and cell != world.cat.cell]
    if not world.plan.board:
        lay_coins(world, floor)
    beside_floor = world.mask("diggable") & grid.around(grid.mask(floor))
    world.state(Buried).cells = random.shuffled(grid.cells_of(beside_floor))[: config.gems]


def lay_coins(world: World, floor: list[Cell]) -> None:
    lanes = [cell for ball in world.tagged("rollable") for cell in longest_lane(world, ball.cell)]
    # With nothing to roll, the coins lie scattered instead.
    for cell in lanes or world.random("koban").shuffled(floor)[:40]:
        if cell not in world.items and cell != world.cat.cell:
            world.drop(COIN, cell, lasting=True)


def longest_lane(world: World, start: Cell) -> list[Cell]:
    lanes: list[list[Cell]] = [[]]
    for direction in DIRECTIONS:
        if world.grid.bit.get(start.step(direction.opposite), 0) & world.grid.inside:
            lane: list[Cell] = []
            while not world.is_solid(cell := start.step(direction, len(lane) + 1)):
                lane.append(cell)
            lanes.append(lane)
    return max(lanes, key=len)


@hookimpl
def on_tile_break(world: World, cell: Cell) -> None:
    buried = world.state(Buried).cells
    if cell in buried:
        buried.remove(cell)
        world.drop(GEM, cell, lasting=True)


def ticks_left(world: World) -> int:
    return ticks(world.settings(Settings).bonus_ms) - world.tick


def time_up(world: World) -> None:
    world.finish("cleared", "bonus")


@hookimpl
def draw_over(world: World, now: float) -> Iterator[Sprite]:
    """Draws a glint on each pile that hides a gem."""
    for cell in world.state(Buried).cells:
        age_ms = (millis(now) + 377 * cell.x + 211 * cell.y) % 900
        yield Sprite("fx.burst", *cell.pixels, age_ms=age_ms, scale=0.5)


@hookimpl
def hud(world: World) -> HudItem | None:
    if world.plan.interlude == BONUS.interlude:
        left = ticks_left(world)
        return HudItem("right", ("icon.clock",), clock_text(left), urgent=left <= ticks(5000))
    return HudItem("status", ("koban",)) if world.run.state(Ticket).held else None


@hookimpl
def bot_time_left(world: World) -> int | None:
    return ticks_left(world) if world.plan.interlude == BONUS.interlude else None


@hookimpl
def bot_worth(world: World) -> dict[Item | Cell, Worth]:
    return WORTH | dict.fromkeys(world.state(Buried).cells, BURIED_WORTH)


def widen(world: World, outlook: Outlook) -> None:
    if world.plan.interlude == BONUS.interlude:
        outlook.ways.add("bonus")


LEEWAY = Leeway("koban", widen)
