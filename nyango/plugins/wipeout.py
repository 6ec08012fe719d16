"""Defeating the last enemy clears the stage."""

from nyango import Setup, World, hookimpl, setting, settings

ICON = "icon.wipeout"


@settings
class Settings:
    points: int = setting(3000, "For defeating every enemy.", most=1_000_000)


@hookimpl(trylast=True)
def on_defeat(world: World) -> None:
    if not world.enemies and world.outcome == "playing":
        world.award(world.settings(Settings).points, "wipeout")
        world.finish("cleared", "wipeout")


@hookimpl
def can_clear(setup: Setup) -> bool:
    return bool(setup.enemies) and any(setup.rules.hooks.can_defeat(setup=setup))


@hookimpl
def points_left(world: World) -> dict[str, int]:
    return {"wipeout": world.settings(Settings).points * bool(world.enemies)}
