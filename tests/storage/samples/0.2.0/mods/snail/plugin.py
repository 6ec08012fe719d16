from nyango import Behaviour, Enemy, HudItem, chase, hookimpl, setting, settings, state, ticks

ICON = "snail"


@settings
class Settings:
    # Every enemy needs these four.
    count: int = setting(1, "How many a stage starts with.", most=99)
    hp: int = setting(2, "Hit points.", least=1, most=99)
    speed: float = setting(1.2, "Cells a second.", most=30)
    points: int = setting(800, "For defeating one.", most=1_000_000)
    hide_ms: int = setting(3000, "How long it hides after a hit.")


@state
class Shell:
    until: int = 0


def is_hiding(world, actor):
    return actor.kind is SNAIL and world.tick < actor.state(Shell).until


def think(world, snail):
    """Called whenever it has nothing to do."""
    if not is_hiding(world, snail):
        chase(world, snail)


SHY = Behaviour("snail", think)
SNAIL = Enemy("snail", glyph="S", stats=Settings, behaviour=SHY.id)


@hookimpl
def on_damage(world, hit):
    if hit.target.kind is SNAIL:
        hide_ms = world.settings(Settings).hide_ms
        hit.target.state(Shell).until = world.tick + ticks(hide_ms)
        world.pose(hit.target, "hide", hide_ms)


@hookimpl
def veto_damage(world, hit):
    return is_hiding(world, hit.target)


@hookimpl
def hud(world):
    left = sum(enemy.kind is SNAIL for enemy in world.enemies)
    return HudItem("status", (ICON,), f"x{left}") if left else None
