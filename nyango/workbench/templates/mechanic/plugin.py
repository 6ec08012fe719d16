"""A hiss stuns the enemies near the cat, which then needs to get its breath back."""

from nyango import Control, HudItem, World, hookimpl, setting, settings, state, ticks

ICON = "icon.cat"
HISS = Control("hiss", keys=("C",), buttons=("x",), icon=ICON)


@settings
class Settings:
    reach: int = setting(2, "How many cells the hiss carries.", most=16)
    stun_ms: int = setting(1500, "How long enemies stay stunned.")
    rest_ms: int = setting(5000, "The rest between hisses.", least=100)


@state
class Breath:
    back_at: int = 0


@hookimpl
def on_control(world: World, control: str) -> bool | None:
    config, breath = world.settings(Settings), world.state(Breath)
    if control != HISS.id or world.tick < breath.back_at:
        return None
    breath.back_at = world.tick + ticks(config.rest_ms)
    for enemy in world.enemies:
        if world.cat.cell.within(config.reach, enemy.cell):
            world.stun(enemy, config.stun_ms)
    world.sound("meow")
    world.effect("fx.puff", world.cat.cell)
    return True


@hookimpl
def hud(world: World) -> HudItem | None:
    left = world.state(Breath).back_at - world.tick
    rest = ticks(world.settings(Settings).rest_ms)
    return HudItem("button", fraction=1 - left / rest, control=HISS.id) if left > 0 else None
