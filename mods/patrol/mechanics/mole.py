"""A mole tunnels to the cat, safe from all but a stun. It bursts out, and is dazzled for a time."""

from nyango import (
    Actor,
    Behaviour,
    Cell,
    Danger,
    Enemy,
    Hit,
    Sprite,
    Words,
    World,
    Worth,
    hookimpl,
    roam,
    setting,
    settings,
    words,
)

from ..board import of_kind
from ..opponents import attacks
from ..opponents.attacks import SHORTEST_WARNING_MS, Attack
from ..opponents.lanes import stands_for

ICON = "patrol_mole.icon"
SHOT_WORTH = 1500


@settings
class Settings:
    count: int = setting(0, "How many a stage starts with.", most=99)
    hp: int = setting(1, "Hit points.", least=1, most=99)
    speed: float = setting(2.8, "Cells a second; at 0 it neither digs nor attacks.", most=30)
    points: int = setting(900, "For defeating one.", most=1_000_000)
    reach: int = setting(2, "From how many cells away it goes for the cat.", least=1, most=128)
    warning_ms: int = setting(900, "The warning before it bursts out.", least=SHORTEST_WARNING_MS)
    dazzled_ms: int = setting(3200, "How long it then stays above ground.")


def is_buried(world: World, actor: Actor) -> bool:
    return actor.kind is MOLE and not world.is_stunned(actor)


def think(world: World, mole: Actor) -> None:
    config, cat = world.settings(Settings), world.cat.cell
    if world.speed(mole) <= 0:
        return
    if mole.cell.distance(cat) <= config.reach:
        beside = [cell for cell in world.grid.exits[cat].values() if not world.is_solid(cell)]
        attacks.warn(world, mole, [cat, *beside], config.warning_ms, burst_out)
        world.pose(mole, "rumble", config.warning_ms)
        world.sound("patrol_rumble")
    elif way := world.direction_toward(mole, cat, through=("diggable",)):
        if "diggable" in world.tiles[ahead := mole.cell.step(way)].tags:
            world.break_tile(ahead, mole)
        world.move(mole, way, world.speed(mole))
    else:
        roam(world, mole)


def burst_out(world: World, mole: Actor) -> None:
    world.stun(mole, world.settings(Settings).dazzled_ms, cause=MOLE.id)
    world.place(mole, mole.state(Attack).marks[0])
    attacks.strike(world, mole, "fx.dust")
    world.sound("patrol_pop")


BEHAVIOUR = Behaviour("patrol_mole", think)
# Only its bursting out hurts: the cat can walk over its mound.
MOLE = Enemy("patrol_mole", "e", {"harmless"}, stats=Settings, behaviour=BEHAVIOUR.id)


@hookimpl
def veto_damage(world: World, hit: Hit) -> bool:
    return is_buried(world, hit.target)


@hookimpl
def draw_under(world: World) -> list[Sprite]:
    return attacks.draw_marks(world, of_kind(world, MOLE))


@hookimpl
def tip(world: World) -> Words | None:
    is_near = any(world.cat.cell.within(4, mole.cell) for mole in of_kind(world, MOLE))
    return words("patrol.mole.tip") if is_near else None


@hookimpl
def bot_dangers(world: World) -> list[Danger]:
    return attacks.dangers(world, of_kind(world, MOLE))


@hookimpl
def bot_holds_fire(world: World, hit: Hit) -> bool:
    return is_buried(world, hit.target)


@hookimpl
def bot_worth(world: World) -> dict[Cell, Worth]:
    dazzled = (mole for mole in of_kind(world, MOLE) if world.is_stunned(mole))
    return {cell: Worth(SHOT_WORTH) for mole in dazzled for cell in stands_for(world, mole)}
