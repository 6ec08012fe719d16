"""The time limit, and the bonus for the time that is left."""

from nyango import (
    TICKS_PER_SECOND,
    Banner,
    HudItem,
    World,
    clock_text,
    hookimpl,
    setting,
    settings,
    ticks,
    words,
)

ICON = "icon.clock"
HURRY_SECONDS = 10


@settings
class Settings:
    limit_ms: int = setting(60_000, "The time limit.", least=1, most=86_400_000)
    points: int = setting(20, "For each whole second that is left.", most=1_000_000)


def ticks_left(world: World) -> int:
    return max(0, ticks(world.settings(Settings).limit_ms) - world.elapsed)


@hookimpl
def on_stage_start(world: World) -> None:
    schedule_check(world)


def schedule_check(world: World) -> None:
    """Sets a timer for the next whole second. If time is stopped meanwhile, it is merely early."""
    left = ticks_left(world)
    world.at(world.tick + max(left - 1, 0) % TICKS_PER_SECOND + 1, check, left)


def check(world: World, before: int) -> None:
    left = ticks_left(world)
    seconds, part = divmod(left, TICKS_PER_SECOND)
    if left == 0:
        world.finish("lost", "time")
    elif left != before and part == 0 and seconds <= HURRY_SECONDS:
        world.sound("hurry" if seconds == HURRY_SECONDS else "tick")
        if seconds == HURRY_SECONDS:
            world.cue(Banner(words("clock.banner"), ms=800, colour="pink"))
    schedule_check(world)


@hookimpl
def on_stage_end(world: World) -> None:
    if world.outcome == "cleared":
        seconds = ticks_left(world) // TICKS_PER_SECOND
        world.award(seconds * world.settings(Settings).points, "time")


@hookimpl
def hud(world: World) -> HudItem:
    left = ticks_left(world)
    return HudItem(
        "right", (ICON,), clock_text(left), urgent=left <= HURRY_SECONDS * TICKS_PER_SECOND
    )


@hookimpl
def bot_time_left(world: World) -> int:
    return ticks_left(world)
