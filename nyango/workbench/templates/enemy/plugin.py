"""A mouse that wanders until the cat comes near. Its picture is the sheet named after it."""

from nyango import Actor, Behaviour, Enemy, HudItem, World, chase, hookimpl, roam, setting, settings

ICON = "my_mod"


@settings
class Settings:
    # Every enemy has these four.
    count: int = setting(1, "How many a stage starts with.", most=99)
    hp: int = setting(1, "Hit points.", least=1, most=99)
    speed: float = setting(3.0, "Cells a second.", most=30)
    points: int = setting(600, "For defeating one.", most=1_000_000)
    sight: int = setting(4, "It gives chase within this many cells.", most=99)


def think(world: World, mouse: Actor) -> None:
    """Called whenever it has nothing to do."""
    if mouse.cell.distance(world.cat.cell) <= world.settings(Settings).sight:
        chase(world, mouse)
    else:
        roam(world, mouse)


WATCHFUL = Behaviour("my_mod", think)
MOUSE = Enemy("my_mod", glyph="e", stats=Settings, behaviour=WATCHFUL.id)


@hookimpl
def hud(world: World) -> HudItem | None:
    left = sum(enemy.kind is MOUSE for enemy in world.enemies)
    return HudItem("status", (ICON,), f"x{left}") if left else None
