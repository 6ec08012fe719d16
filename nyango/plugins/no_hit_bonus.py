"""A stage that is cleared without a hit pays extra, and more for each such stage in a row."""

from nyango import Hit, HudItem, Sound, World, hookimpl, setting, settings, state

ICON = "score_icon.no_hit"


@settings
class Settings:
    percent: int = setting(0, "The bonus, as a share of the stage's points.", most=10_000)
    more_percent: int = setting(0, "Added for each such stage just before it.", most=10_000)
    most_percent: int = setting(250, "The share stops growing here.", most=10_000)


@state
class Hurt:
    yet: bool = False


@state
class Unhurt:
    """Kept on the run."""

    stages_in_a_row: int = 0


def percent(world: World) -> int:
    """Returns what is at stake on this stage. Stages with none leave the row as it is."""
    config = world.settings(Settings)
    if not config.percent or world.plan.interlude:
        return 0
    more = config.more_percent * world.run.state(Unhurt).stages_in_a_row
    return min(config.percent + more, max(config.most_percent, config.percent))


def share_of_points(world: World, share: int) -> int:
    """Returns a percentage of the stage's points, in whole tens. Lives are paid for apart."""
    earned = sum(points for reason, points in world.tally.items() if reason != "lives")
    return max(earned, 0) * share // 1000 * 10


@hookimpl
def on_damage(world: World, hit: Hit) -> None:
    if hit.target is world.cat:
        world.state(Hurt).yet = True


@hookimpl(trylast=True)
def on_stage_end(world: World) -> None:
    if not percent(world):
        return
    unhurt = world.run.state(Unhurt)
    if world.outcome == "cleared" and not world.state(Hurt).yet:
        own = share_of_points(world, world.settings(Settings).percent)
        for_the_row = share_of_points(world, percent(world)) - own
        world.award(own, "no_hit")
        world.award(for_the_row, "no_hit_row")
        world.cue(Sound("no_hit", delay_ms=900))
        unhurt.stages_in_a_row += 1
    else:
        unhurt.stages_in_a_row = 0


@hookimpl
def hud(world: World) -> HudItem | None:
    if world.outcome != "playing" or world.state(Hurt).yet or not (share := percent(world)):
        return None
    return HudItem("status", (ICON,), f"+{share}%")
