"""A burst of speed in a straight line. It gives no protection."""

from nyango import (
    Ability,
    Actor,
    Control,
    HudItem,
    Leeway,
    Outlook,
    World,
    hookimpl,
    setting,
    settings,
    state,
    ticks,
)

ICON = "icon.dash"
DASH = Control(
    "dash", keys=("LSHIFT", "RSHIFT", "X", "K"), buttons=("b",), icon=ICON, tags=("burst",)
)


@settings
class Settings:
    cells: int = setting(3, "The longest dash.", least=1, most=128)
    speed: float = setting(12.0, "Cells a second.", least=1, most=30)
    rest_ms: int = setting(1500, "The rest after a dash.")


@state
class Rest:
    until: int = 0


@hookimpl
def on_control(world: World, control: str) -> bool | None:
    cat = world.cat
    if control != DASH.id or world.tick < world.state(Rest).until:
        return None
    direction = world.pad.held or cat.facing
    if not world.can_enter(cat, cat.cell.step(direction)):
        return None
    world.effect("fx.puff", cat.cell)
    world.sound("dash")
    cat.facing = direction
    dash_step(world, cat, world.settings(Settings).cells)
    return True


def dash_step(world: World, cat: Actor, cells: int) -> None:
    config = world.settings(Settings)
    if cells:
        world.move(cat, cat.facing, config.speed, dash_step, cells - 1, gait="dash")
    world.state(Rest).until = world.tick + ticks(config.rest_ms)


@hookimpl
def hud(world: World) -> HudItem | None:
    left = world.state(Rest).until - world.tick
    if left <= 0:
        return None
    return HudItem(
        "button", fraction=1 - left / ticks(world.settings(Settings).rest_ms), control=DASH.id
    )


@hookimpl
def bot_abilities(world: World) -> dict[Control, Ability | None]:
    resting = world.tick < world.state(Rest).until
    return {DASH: None if resting else Ability("burst", world.settings(Settings).cells)}


def widen(world: World, outlook: Outlook) -> None:
    outlook.cat_speed = max(outlook.cat_speed, world.settings(Settings).speed)


LEEWAY = Leeway("dash", widen)
