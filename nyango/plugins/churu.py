"""A line of four brings out churu, which lets the cat knock enemies over by touching them."""

from collections.abc import Callable, Iterator

from nyango import (
    DIRECTIONS,
    TILE_PIXELS,
    Actor,
    Aim,
    Banner,
    Flash,
    Hit,
    Item,
    Leeway,
    Outlook,
    Position,
    Sprite,
    Status,
    Words,
    World,
    Worth,
    hookimpl,
    setting,
    settings,
    state,
    ticks,
    words,
)

REQUIRES = ("align",)
ICON = "churu"
CHURU = Item("churu", glyph="u", tags={"power"})
INVINCIBLE = Status("churu", icon="churu", tags={"invincible"}, music="churu", glow="yellow")
WORTH = {CHURU: Worth(4000, essential=True, line_reward=True)}
LINE = 4
WARNING_MS = 2000
BLINK_TICKS = ticks(500)


@settings
class Settings:
    invincible_ms: int = setting(7000, "How long the cat is invincible.")
    damage: int = setting(1, "Hit points that each contact takes.", most=99)
    daze_ms: int = setting(500, "How long a survivor is stunned after the knock-back.")
    points: int = setting(3000, "For a stage's first line of four.", most=1_000_000)


@state
class Lines:
    made: int = 0


@hookimpl
def claim_line(world: World, line: list[Actor]) -> bool | None:
    if len(line) < LINE:
        return None
    middle = line[len(line) // 2].cell
    lines = world.state(Lines)
    lines.made += 1
    if lines.made == 1:
        world.award(world.settings(Settings).points, "four_line", middle)
    # The churu goes down first, so that no ball lands on it.
    world.drop(CHURU, middle, lasting=True)
    for ball in line:
        world.effect("fx.sparkle", ball.cell)
        world.hop(ball, world.fresh_cell(ball, world.random("churu")) or ball.cell)
    world.sound("four_line")
    world.cue(Banner(words("churu.banner"), ms=900), Flash("yellow", 0.25))
    return True


@hookimpl
def on_pickup(world: World, item: Item) -> None:
    if item is CHURU:
        ms = world.settings(Settings).invincible_ms
        touched_before = INVINCIBLE not in world.cat.statuses and world.touching
        world.give(world.cat, INVINCIBLE, ms)
        world.after(ms - WARNING_MS, warn, world.tick)
        if touched_before:
            on_enemy_contact(world, touched_before)


def warn(world: World, began: int) -> None:
    """Sounds the warning, unless more churu has been eaten since the tick `began`."""
    if world.cat.statuses.get(INVINCIBLE, (None, None))[0] == began:
        world.sound("churu_warning")


@hookimpl
def veto_damage(world: World, hit: Hit) -> bool:
    return INVINCIBLE in hit.target.statuses


@hookimpl
def on_enemy_contact(world: World, enemy: Actor) -> None:
    cat, config = world.cat, world.settings(Settings)
    if INVINCIBLE not in cat.statuses or enemy.cell != cat.cell:
        return
    world.damage(enemy, config.damage, "churu", cat)
    if enemy.gone:
        return
    away = cat.facing if cat.busy else enemy.facing.opposite
    world.stun(enemy, config.daze_ms, cause="churu")
    for direction in sorted(DIRECTIONS, key=lambda way: (way is not away, way is away.opposite)):
        if world.place(enemy, enemy.cell.step(direction), ms=120):
            # Landing where the cat is about to be would make two contacts of one collision.
            if enemy.cell == cat.heading:
                world.place(enemy, enemy.cell.step(direction), ms=120)
            break


@hookimpl
def draw_over(world: World, now: float) -> Iterator[Sprite]:
    if INVINCIBLE in world.cat.statuses:
        x, y = (cells * TILE_PIXELS for cells in world.cat.position(now))
        yield Sprite("fx.burst", x, y)
        if now % BLINK_TICKS < BLINK_TICKS * 0.7:
            # On the top row there is no room overhead.
            yield Sprite("churu", x, y - 24) if y >= 24 else Sprite("churu", x + 16, y - 8)


@hookimpl
def points_left(world: World) -> dict[str, int]:
    could = not world.state(Lines).made and len(world.tagged("alignable")) >= LINE
    return {"four_line": world.settings(Settings).points * could}


@hookimpl
def tip(world: World) -> Words | None:
    if any(pickup.kind is CHURU for pickup in world.items.values()):
        return words("tip.churu")
    return words("tip.four") if world.tick > ticks(22_000) and world.tagged("alignable") else None


@hookimpl
def bot_worth() -> dict[Item, Worth]:
    return WORTH


def widen(world: World, outlook: Outlook) -> None:
    lying = world.grid.mask(cell for cell, pickup in world.items.items() if pickup.kind is CHURU)
    is_at_hand = bool(lying & outlook.cat) or INVINCIBLE in world.cat.statuses
    if could_come := outlook.could_line_up(LINE):
        outlook.let_hop(world.tagged("alignable"))
    if (is_at_hand or could_come) and any(outlook.places[e] & outlook.cat for e in world.enemies):
        outlook.harm |= outlook.cat
        outlook.luck = True
        outlook.unpredicted |= is_at_hand


def avoid(world: World, start: Position) -> Callable[[Position], bool] | None:
    """A line of four clears nothing, and hops apart at random."""
    return (lambda position: position.has_line(LINE)) if start.balls.bit_count() >= LINE else None


SOLVING = [Aim("churu", avoid=avoid), Leeway("churu", widen)]
