"""A lantern ghost follows the other enemies, and nothing hurts those that stand in its light."""

from collections.abc import Iterator

from nyango import (
    TILE_PIXELS,
    Actor,
    Behaviour,
    Enemy,
    Hit,
    Panel,
    Sprite,
    Words,
    World,
    chase,
    hookimpl,
    setting,
    settings,
    words,
)

from ..board import of_kind

ICON = "patrol_lantern.icon"


@settings
class Settings:
    count: int = setting(0, "How many a stage starts with.", most=99)
    hp: int = setting(1, "Hit points.", least=1, most=99)
    speed: float = setting(2.6, "Cells a second.", most=30)
    points: int = setting(1200, "For defeating one.", most=1_000_000)
    reach: int = setting(2, "How many cells its light extends on every side.", most=128)


def can_be_shielded(actor: Actor) -> bool:
    return "enemy" in actor.tags and actor.kind is not LANTERN and "boss" not in actor.tags


def lit_lanterns(world: World) -> list[Actor]:
    """Returns those that shine. A stun puts one out."""
    return [lantern for lantern in of_kind(world, LANTERN) if not world.is_stunned(lantern)]


def is_shielded(world: World, actor: Actor) -> bool:
    reach = world.settings(Settings).reach
    lights = lit_lanterns(world) if can_be_shielded(actor) else ()
    return any(lantern.cell.within(reach, actor.cell) for lantern in lights)


def think(world: World, lantern: Actor) -> None:
    """Follows the enemy that is nearest to the cat, and hunts by itself once it is with one."""
    cat = world.cat.cell
    wards = [actor.cell for actor in world.actors if can_be_shielded(actor)]
    ward = min(wards, key=cat.distance, default=cat)
    chase(world, lantern, cat if lantern.cell.within(1, ward) else ward)


BEHAVIOUR = Behaviour("patrol_lantern", think)
LANTERN = Enemy("patrol_lantern", "L", stats=Settings, behaviour=BEHAVIOUR.id)


@hookimpl
def veto_damage(world: World, hit: Hit) -> bool:
    return is_shielded(world, hit.target)


@hookimpl
def draw_under(world: World, now: float) -> Iterator[Panel]:
    reach = world.settings(Settings).reach
    side = (2 * reach + 1) * TILE_PIXELS
    for lantern in lit_lanterns(world):
        x, y = ((cells - reach) * TILE_PIXELS for cells in lantern.position(now))
        # The light stops at the board's edge.
        left, top = max(x, 0), max(y, 0)
        right = min(x + side, world.grid.width * TILE_PIXELS)
        bottom = min(y + side, world.grid.height * TILE_PIXELS)
        yield Panel("patrol_light", left, top, round(right - left), round(bottom - top))


@hookimpl
def draw_over(world: World, now: float) -> Iterator[Sprite]:
    for actor in world.actors if lit_lanterns(world) else ():
        if is_shielded(world, actor):
            x, y = (cells * TILE_PIXELS for cells in actor.position(now))
            yield Sprite("patrol_fx.shield", x, y)


@hookimpl
def tip(world: World) -> Words | None:
    shields = lit_lanterns(world) and any(is_shielded(world, actor) for actor in world.actors)
    return words("patrol.lantern.tip") if shields else None


@hookimpl
def bot_holds_fire(world: World, hit: Hit) -> bool:
    return is_shielded(world, hit.target)
