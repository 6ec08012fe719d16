"""Each life that is left when a stage is cleared pays. The town pays after its last stage."""

from nyango import World, hookimpl, setting, settings

ICON = "score_icon.lives"


@settings
class Settings:
    points: int = setting(
        0, "For each life left as the stage is cleared; 0 for no bonus.", most=1_000_000
    )
    more_points: int = setting(0, "Each further life pays this much more.", most=1_000_000)


def bonus(world: World, lives: int) -> int:
    config = world.settings(Settings)
    if not config.points:
        return 0
    return sum(config.points + earlier * config.more_points for earlier in range(lives))


@hookimpl
def on_stage_end(world: World) -> None:
    if world.outcome == "cleared" and not world.plan.interlude:
        world.award(bonus(world, world.cat.hp), "lives")
