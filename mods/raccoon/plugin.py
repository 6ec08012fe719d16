"""A raccoon catches a ball that it sees coming and pushes it back, which leaves it winded.

Between rallies it goes after the ball that the cat last pushed, and shoves it out of place.
"""

from nyango import (
    DIRECTIONS,
    Actor,
    Behaviour,
    Cell,
    Direction,
    Enemy,
    Hit,
    Leeway,
    Outlook,
    Words,
    World,
    chase,
    hookimpl,
    hookspec,
    setting,
    settings,
    state,
    words,
)

__all__ = ["RACCOON", "Settings"]


@hookspec
def raccoon_shove(world: World, raccoon: Actor) -> None:
    """Fact: a raccoon has pushed what it faced, and is winded."""


@settings
class Settings:
    count: int = setting(1, "How many a stage starts with.", most=999)
    hp: int = setting(1, "Hit points.", least=1, most=99)
    speed: float = setting(3.0, "Cells a second.", most=30)
    points: int = setting(1500, "For defeating one.", most=1_000_000)
    wind_up_ms: int = setting(500, "The warning before it pushes a ball.", least=1)
    winded_ms: int = setting(1800, "How long it is helpless afterwards.")


@state
class Mischief:
    ball: Actor | None = None
    """The ball that the cat last pushed, until a raccoon has pushed it too."""


def think(world: World, raccoon: Actor) -> None:
    ball = world.state(Mischief).ball
    if not ball or ball.busy or ball.gone or not go_for_ball(world, raccoon, ball.cell):
        chase(world, raccoon)


BEHAVIOUR = Behaviour("raccoon", think)
RACCOON = Enemy("raccoon", glyph="r", stats=Settings, behaviour=BEHAVIOUR.id)


def go_for_ball(world: World, raccoon: Actor, ball: Cell) -> bool:
    """Heads for the nearest side from which the ball can roll, and returns whether there is one."""
    for way in sorted(DIRECTIONS, key=lambda way: raccoon.cell.distance(ball.step(way, -1))):
        behind = ball.step(way, -1)
        if world.is_solid(behind) or world.is_solid(ball.step(way)):
            continue
        if raccoon.cell == behind:
            wind_up(world, raccoon, way)
            return True
        if step := world.direction_toward(raccoon, behind):
            return world.move(raccoon, step, world.speed(raccoon))
    return False


def wind_up(world: World, raccoon: Actor, way: Direction) -> None:
    ms = world.settings(Settings).wind_up_ms
    raccoon.facing = way
    world.occupy(raccoon, ms, shove, way)
    world.pose(raccoon, "brace", ms)
    world.effect("fx.alert", raccoon.cell, ms)
    world.sound("raccoon_chitter")


def shove(world: World, raccoon: Actor, way: Direction) -> None:
    world.state(Mischief).ball = None
    world.push(raccoon, way)
    world.stun(raccoon, world.settings(Settings).winded_ms, cause="raccoon")
    world.pose(raccoon, "push", 250)
    world.emit("raccoon_shove", raccoon=raccoon)


@hookimpl
def on_pushed(world: World, pusher: Actor, cell: Cell) -> None:
    ball = world.actor_at(cell)
    if pusher is world.cat and ball and "rollable" in ball.tags:
        world.state(Mischief).ball = ball


@hookimpl
def veto_damage(world: World, hit: Hit) -> bool:
    """Catches a ball by stopping its hit. It then comes to rest, and `on_rest` sends it back."""
    target = hit.target
    rolled = bool(hit.direction and hit.source and "rollable" in hit.source.tags)
    from_behind = hit.direction is target.facing
    return target.kind is RACCOON and rolled and not from_behind and not world.is_stunned(target)


@hookimpl
def on_rest(world: World, actor: Actor) -> None:
    catcher = world.actor_at(actor.cell.step(actor.facing))
    is_ready = catcher and catcher.kind is RACCOON and not world.is_stunned(catcher)
    if catcher and is_ready and "rollable" in actor.tags:
        wind_up(world, catcher, actor.facing.opposite)


@hookimpl
def tip(world: World) -> Words | None:
    winded = any(each.kind is RACCOON and world.is_stunned(each) for each in world.actors)
    return words("raccoon.tip") if winded else None


@hookimpl
def bot_holds_fire(world: World, hit: Hit) -> bool:
    """A ball that it has caught goes nowhere, however often the bot pushes it."""
    is_beside = hit.source is not None and hit.source.cell.distance(hit.target.cell) == 1
    return is_beside and veto_damage(world, hit)


def widen(world: World, outlook: Outlook) -> None:
    """Once a raccoon can get at a ball, it may push it where the cat never could."""
    for raccoon in (
        enemy for enemy in world.enemies if enemy.mind is think or enemy.kind is RACCOON
    ):
        beside = world.grid.around(outlook.places[raccoon])
        if any(outlook.places[ball] & beside for ball in world.tagged("rollable")):
            outlook.unbounded = True
            outlook.unpredicted |= world.speed(raccoon) == 0


LEEWAY = Leeway("raccoon", widen)
