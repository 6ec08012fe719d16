"""A burst of speed in a straight line. It gives no protection.

A cat with a status tagged `tireless` needs no rest between dashes.
"""

from nyango import (
    Ability,
    Actor,
    Cell,
    Control,
    Direction,
    HudItem,
    Leeway,
    Outlook,
    World,
    hookimpl,
    hookspec,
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


@hookspec
def on_dash(world: World, cell: Cell) -> None:
    """Fact: the cat has begun a dash from `cell`, the way that it faces."""


@hookspec
def on_dash_end(world: World) -> None:
    """Fact: a dash has run its length, or has been stopped."""


@hookspec(firstresult=True)
def on_dash_blocked(world: World, direction: Direction) -> bool | None:
    """Action: something solid is next in a dash's way. Return True if you have dealt with it.

    The dash goes on if the way is then open.
    """


def rest_left(world: World) -> int:
    """Returns the ticks until the cat can dash again."""
    return 0 if world.cat.is_under("tireless") else max(0, world.state(Rest).until - world.tick)


@hookimpl
def on_control(world: World, control: str) -> bool | None:
    cat = world.cat
    if control != DASH.id or rest_left(world):
        return None
    direction = world.pad.held or cat.facing
    start = cat.cell
    if not makes_way(world, direction):
        return None
    world.effect("fx.puff", start)
    world.sound("dash")
    cat.facing = direction
    world.emit("on_dash", cell=start)
    dash_step(world, cat, world.settings(Settings).cells)
    return True


def makes_way(world: World, direction: Direction) -> bool:
    is_open = world.can_enter(world.cat, world.cat.cell.step(direction))
    return is_open or bool(world.rules.hooks.on_dash_blocked(world=world, direction=direction))


def dash_on(world: World, cat: Actor, cells: int) -> None:
    dash_step(world, cat, cells if cells and makes_way(world, cat.facing) else 0)


def dash_step(world: World, cat: Actor, cells: int) -> None:
    config = world.settings(Settings)
    if not (cells and world.move(cat, cat.facing, config.speed, dash_on, cells - 1, gait="dash")):
        world.emit("on_dash_end")
    world.state(Rest).until = world.tick + ticks(config.rest_ms)


@hookimpl
def hud(world: World) -> HudItem | None:
    if not (left := rest_left(world)):
        return None
    return HudItem(
        "button", fraction=1 - left / ticks(world.settings(Settings).rest_ms), control=DASH.id
    )


@hookimpl
def bot_abilities(world: World) -> dict[Control, Ability | None]:
    return {DASH: None if rest_left(world) else Ability("burst", world.settings(Settings).cells)}


def widen(world: World, outlook: Outlook) -> None:
    outlook.cat_speed = max(outlook.cat_speed, world.settings(Settings).speed)


LEEWAY = Leeway("dash", widen)
