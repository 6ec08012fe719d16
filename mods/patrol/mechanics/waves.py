"""Enemies come in waves: when few are left, those that the stage began with come again."""

from nyango import (
    Actor,
    Banner,
    Cell,
    Enemy,
    Flash,
    HudItem,
    Shake,
    Words,
    World,
    hookimpl,
    setting,
    settings,
    state,
    words,
)

ICON = "icon.enemy"


@settings
class Settings:
    count: int = setting(1, "How many waves a stage has.", least=1, most=99)
    few: int = setting(2, "The next wave comes when only this many enemies are left.", most=99)
    distance: int = setting(6, "How far from the cat it lands, where there is room.", most=250)
    daze_ms: int = setting(1200, "How long it stays still after it has landed.", least=400)


@state
class Waves:
    come: int = 1


@hookimpl
def on_defeat(world: World) -> None:
    config, waves = world.settings(Settings), world.state(Waves)
    left = sum("harmless" not in enemy.tags for enemy in world.enemies)
    if waves.come >= config.count or left > config.few or world.outcome != "playing":
        return
    waves.come += 1
    kinds = [
        kind
        for kind in world.layout.bodies.values()
        if isinstance(kind, Enemy) and "harmless" not in kind.tags and kind in world.rules.declared
    ]
    cells = iter(_landing_places(world))
    for kind in kinds:
        if enemy := next(filter(None, (world.spawn(kind, cell) for cell in cells)), None):
            world.effect("fx.poof", enemy.cell)
            world.stun(enemy, config.daze_ms, cause="wave")
    world.sound("caw")
    key = "patrol.waves.last" if waves.come == config.count else "patrol.waves.next"
    world.cue(Banner(words(key), ms=700, colour="pink"))


@hookimpl(trylast=True)
def claim_line(world: World, line: list[Actor]) -> bool | None:
    """Before the last wave, a line fells the enemies that are there in place of clearing."""
    if world.state(Waves).come >= world.settings(Settings).count:
        return None
    for ball in line:
        world.effect("fx.sparkle", ball.cell)
        world.hop(ball, world.fresh_cell(ball, world.random("waves")) or ball.cell)
    for enemy in world.enemies:
        world.damage(enemy, enemy.hp, "align")
    world.sound("line")
    world.cue(Flash("white", 0.25), Shake(3))
    return True


def _landing_places(world: World) -> list[Cell]:
    """Returns the free cells, first those that are far from the cat and that it can walk to."""
    grid, cat, far = world.grid, world.cat.cell, world.settings(Settings).distance
    free, reach = grid.inside & ~world.solid_tiles & ~world.solid_bodies, world.reachable(cat)
    cells = world.random("waves").shuffled(grid.cells_of(free & ~grid.bit[cat]))
    return sorted(
        cells, key=lambda cell: (-min(cell.distance(cat), far), not grid.bit[cell] & reach)
    )


@hookimpl
def tip(world: World) -> Words | None:
    return words("patrol.waves.tip") if world.state(Waves).come > 1 else None


@hookimpl
def hud(world: World) -> HudItem | None:
    count = world.settings(Settings).count
    reading = words("patrol.waves.hud", n=world.state(Waves).come, count=count)
    return HudItem("status", text=reading) if count > 1 else None
