from nyango import Control, HudItem, hookimpl

PURR = Control("purr", keys=("C",), buttons=("x",), icon="icon.cat")


@hookimpl
def on_control_release(world, control, ms):
    if control == PURR.id and ms >= 1000:
        for enemy in world.enemies:
            world.stun(enemy, 2000)


@hookimpl
def hud(world):
    if (ms := world.held_ms(PURR.id)) is not None:
        return HudItem("status", ("icon.cat",), fraction=min(ms / 1000, 1))
