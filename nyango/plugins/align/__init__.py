"""Three resting balls in a row or a column hold the stage still, and then clear it.

It lines up any bodies that are tagged `alignable`.
"""

from collections.abc import Iterator

import attrs

from nyango import (
    Actor,
    Banner,
    Body,
    Cell,
    Drawable,
    Push,
    Setup,
    Sprite,
    Status,
    Text,
    Words,
    World,
    hookimpl,
    hookspec,
    line_through,
    millis,
    state,
    ticks,
    words,
)
from nyango.plugins.align.config import LINE, Settings
from nyango.plugins.align.hints import is_puzzle, next_push
from nyango.plugins.align.proofs import GUARANTEES, STEPS
from nyango.plugins.align.solving import SOLVING

__all__ = ["GUARANTEES", "SOLVING", "STEPS", "Settings"]

REQUIRES = ("yarn",)
ICON = "icon.align"
HELD = Status("held", tags={"pinned"})
# When a hold is broken, the enemies wake with the usual warning.
WAKE_MS = 400


@state
class Hold:
    line: list[Actor] = attrs.Factory(list)
    until: int = 0


@hookspec(firstresult=True)
def shape_line(world: World, resting: dict[Cell, Actor], cell: Cell) -> list[Actor] | None:
    """Action: the body at `cell` rests in no straight line. Return any that count as a line.

    `resting` holds each alignable body at rest. Hints and proofs know only straight lines.
    """


@hookimpl
def on_stage_start(world: World) -> None:
    for ball in world.tagged("alignable"):
        if HELD not in ball.statuses:
            on_rest(world, ball)


@hookimpl
def on_rest(world: World, actor: Actor) -> None:
    resting = {ball.cell: ball for ball in world.tagged("alignable") if not ball.busy}
    if resting.get(actor.cell) is not actor or world.outcome != "playing":
        return
    line = [resting[cell] for cell in line_through(resting, actor.cell)]
    if len(line) < LINE:
        line = world.rules.hooks.shape_line(world=world, resting=resting, cell=actor.cell)
    if not line:
        return
    world.emit("on_align", line=line)
    hold = world.state(Hold)
    if world.rules.hooks.claim_line(world=world, line=line):
        if any(ball in hold.line for ball in line):
            release(world)
            # A line that was made during the broken hold now has its own.
            on_stage_start(world)
    elif not hold.line:
        start_hold(world, line)


def start_hold(world: World, line: list[Actor]) -> None:
    hold, ms = world.state(Hold), world.settings(Settings).hold_ms
    hold.line, hold.until = line, world.tick + max(1, ticks(ms))
    world.stop_time(True)
    for enemy in world.enemies:
        world.stun(enemy, ms, cause="align")
    for ball in line:
        world.give(ball, HELD)
        world.pose(ball, "held", ms)
        world.effect("fx.sparkle", ball.cell)
    world.at(hold.until, end_hold)
    for second in range(1000, ms, 1000):
        world.after(ms - second, beep, hold.until)
    world.sound("line")
    world.cue(Banner(words("align.banner"), ms=900))


def release(world: World) -> None:
    hold = world.state(Hold)
    for ball in hold.line:
        world.take(ball, HELD)
        world.pose(ball, "held", 0)
    for enemy in world.enemies:
        world.stun(enemy, min(WAKE_MS, millis(hold.until - world.tick)), cause="align")
    hold.line, hold.until = [], 0
    world.stop_time(False)


def beep(world: World, until: int) -> None:
    if world.state(Hold).until == until:
        world.sound("countdown")


def end_hold(world: World) -> None:
    config, line = world.settings(Settings), world.state(Hold).line
    if world.state(Hold).until != world.tick:
        return
    if config.clears:
        world.finish("cleared", "align")
        return
    release(world)
    world.award(config.points, "line", line[len(line) // 2].cell)
    for ball in line:
        world.hop(ball, world.fresh_cell(ball, world.random("align")) or ball.cell)
    on_stage_start(world)


@hookimpl
def on_spawn(world: World, actor: Actor) -> None:
    hold = world.state(Hold)
    if hold.line and "enemy" in actor.tags:
        world.stun(actor, millis(hold.until - world.tick), cause="align")


@hookimpl
def on_stage_end(world: World) -> None:
    line = world.state(Hold).line
    if line and world.outcome == "cleared":
        world.award(world.settings(Settings).points, "line", line[len(line) // 2].cell)


@hookimpl
def can_clear(setup: Setup) -> bool:
    if not setup.settings(Settings).clears:
        return False
    if setup.plan.board:
        balls = {
            kind.glyph for kind in setup.rules.table(Body).values() if "alignable" in kind.tags
        }
        return sum(glyph in balls for glyph in setup.plan.board) >= LINE
    return int(setup.values.value("yarn.most")) >= LINE


@hookimpl
def find_hint(world: World) -> Iterator[Push | None] | None:
    return None if is_puzzle(world) else next_push(world)


@hookimpl
def draw_over(world: World) -> Iterator[Drawable]:
    hold = world.state(Hold)
    for ball in hold.line:
        yield Sprite("fx.burst", *ball.cell.pixels)
    if hold.line and world.outcome == "playing":
        x, y = hold.line[len(hold.line) // 2].cell.pixels
        seconds = -(-(hold.until - world.tick) // ticks(1000))
        yield Text(str(seconds), x + 8, max(0, y - 24), "yellow", "digits", "centre", scale=2)


@hookimpl
def tip(world: World) -> Words | None:
    due = world.tick > ticks(14_000) or world.cat.pushes >= 3
    return words("tip.line") if due and len(world.tagged("alignable")) >= LINE else None
