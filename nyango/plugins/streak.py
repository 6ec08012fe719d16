"""Each further defeat by one attack is worth twice the one before."""

from nyango import Freeze, Hit, Shake, World, hookimpl, setting, settings

PART_OF = "cat"


@settings
class Settings:
    streak_cap: int = setting(
        8, "Each further defeat by one attack doubles its points, up to this.", least=1, most=1024
    )


@hookimpl
def on_damage(world: World, hit: Hit) -> None:
    if hit.streak > 1:
        world.cue(Freeze(100))


@hookimpl
def on_reward(world: World, hit: Hit, points: int) -> bool | None:
    if hit.streak <= 1:
        return None
    multiplier = min(2 ** (hit.streak - 1), world.settings(Settings).streak_cap)
    world.sound("combo")
    world.cue(Shake(min(hit.streak, 3)))
    world.award(points * multiplier, "enemies", hit.target.cell)
    return True
