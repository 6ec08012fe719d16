from nyango import HudItem, Step, Tile, hookimpl, setting, settings, state

ICON = "icon.clock"
ALARM = Tile("alarm", glyph="A", tags={"solid"}, sprite=ICON)
SCATTER = Step("alarm", "bodies", lambda draft: draft.scatter(ALARM, 2))


@settings
class Settings:
    rings: int = setting(2, "How often the alarms ring on one stage.", most=9)
    stun_ms: int = setting(3000, "How long enemies stay stunned.")


@state
class Rung:
    times: int = 0


def rings_left(world):
    return world.settings(Settings).rings - world.state(Rung).times


@hookimpl
def on_push(world, pusher, cell):
    if world.tiles[cell] is not ALARM or pusher is not world.cat or not rings_left(world):
        return None
    world.state(Rung).times += 1
    for enemy in world.enemies:
        if enemy.cell.x == cell.x or enemy.cell.y == cell.y:
            world.stun(enemy, world.settings(Settings).stun_ms)
    world.sound("hurry")
    world.effect("fx.burst", cell)
    return True


@hookimpl
def hud(world):
    return HudItem("status", (ICON,), f"x{rings_left(world)}")
