"""On a seed that has been played, the best run walks beside the cat, and the HUD shows the gap."""

from collections.abc import Iterator

from nyango import TILE_PIXELS, HudItem, Records, Sprite, Stage, World, hookimpl


@hookimpl
def draw_live(stage: Stage, mode: str, records: Records, now: float) -> Iterator[Sprite | HudItem]:
    if not isinstance(stage, World) or stage.plan.interlude:
        return
    best = next((each for each in records.of_mode(mode) if each.seed == stage.run.seed), None)
    if best is None:
        return
    ghost = best.stage_at(stage.number, stage.tick)
    if isinstance(ghost, World):
        yield cat_of(ghost, now)
    # Past the stage that ended the best run, its final score is the one to beat.
    gap = stage.run.score - (ghost.run.score if ghost else best.score)
    yield HudItem("status", ("icon.trophy",), f"{gap:+}")


def cat_of(world: World, now: float) -> Sprite:
    cat = world.cat
    x, y = cat.position(now)
    gait = "walk" if cat.position(now + 1) != (x, y) else "idle"
    clip = {"playing": gait, "cleared": "victory", "lost": "defeat"}[world.outcome]
    sprite = f"{cat.sprite}.{clip}_{cat.facing}"
    return Sprite(sprite, x * TILE_PIXELS, y * TILE_PIXELS, alpha=0.75, tint="aqua", flash=0.5)
