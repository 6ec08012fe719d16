"""Tests each moment against the worn charms, and sets off those that it suits."""

import attrs

from nyango import TICKS_PER_SECOND, Cell, World, state, ticks

from ..purse import Purse
from .cascade import MOST_LINKS, TRAIL_MS, Act, Moment, Worn, power, show_use, wearing
from .rows import Measure

NEAR = 2
ECHO_MS = 260


@attrs.define(eq=False)
class Firing:
    worn: Worn
    moment: Moment


@state
class Pending:
    """The charms that are about to go off."""

    firings: list[Firing] = attrs.Factory(list)


def set_off(world: World, moment: Moment) -> None:
    """Sets off each worn charm that is waiting for such a moment."""
    for worn in wearing(world):
        if moment.act.cascade.links >= MOST_LINKS:
            return
        if _is_due(world, worn, moment):
            _queue(world, worn, moment, TRAIL_MS if moment.act.depth else 0)


def is_ready(world: World, worn: Worn) -> bool:
    return world.tick >= worn.rests_until and not worn.record.mending


def _is_due(world: World, worn: Worn, moment: Moment) -> bool:
    if not worn.rule or worn.rule.trigger.event != moment.event or not is_ready(world, worn):
        return False
    trigger, condition, _ = worn.rule
    if (
        moment.size < trigger.least
        or (trigger.causes and moment.cause not in trigger.causes)
        or (moment.event == "charm" and moment.act.worn is worn)
        or is_spent(worn)
        or not condition.least <= measure(world, condition.measure, moment) <= condition.most
    ):
        return False
    worn.count += 1
    if worn.count % trigger.every:
        return False
    worn.rests_until = world.tick + ticks(trigger.rest_ms)
    return True


def is_spent(worn: Worn) -> bool:
    """Returns whether each of its results has come as often as a stage allows."""
    return worn.rule is not None and all(
        0 < result.per_stage <= worn.results.get(result.id, 0) for result, _ in worn.rule.results
    )


def measure(world: World, name: Measure, moment: Moment) -> int:
    cell, enemy, grid = moment.cell, moment.enemy, world.grid
    match name:
        case "nothing":
            return 0
        case "enemies":
            return len(world.enemies)
        case "enemies_near":
            return sum(cell.within(NEAR, each.cell) for each in world.enemies)
        case "lives":
            return world.cat.hp
        case "koban":
            return min(world.run.state(Purse).koban, 999)
        case "seconds":
            return min(world.tick // TICKS_PER_SECOND, 999)
        case "sand_beside":
            return (grid.around(grid.bit[cell]) & world.mask("diggable")).bit_count()
        case "from_rim":
            return min(cell.x, cell.y, grid.width - 1 - cell.x, grid.height - 1 - cell.y)
        case "link":
            return moment.act.depth
        case "target_stunned":
            return bool(enemy and world.is_stunned(enemy))
        case "target_heavy":
            return bool(enemy and "heavy" in enemy.tags)


def _queue(world: World, worn: Worn, moment: Moment, ms: int) -> None:
    moment.act.cascade.links += 1
    firing = Firing(worn, moment)
    world.state(Pending).firings.append(firing)
    world.after(ms, _fire, firing)


def _fire(world: World, firing: Firing) -> None:
    world.state(Pending).firings.remove(firing)
    worn, moment = firing.worn, firing.moment
    act = show_use(world, worn, moment.cell, moment.act)
    world.emit("on_charm_rule", moment=moment._replace(act=act))
    set_off(world, Moment("charm", moment.cell, moment.direction, act))
    mirror = power(world, "echo")
    if mirror and moment.act.worn is not mirror and act.cascade.links + 2 <= MOST_LINKS:
        mirror.count += 1
        if mirror.count % mirror.number == 0 and not is_spent(worn):
            _queue(world, worn, moment._replace(act=use(world, mirror, moment.cell, act)), ECHO_MS)


def use(world: World, worn: Worn, cell: Cell, before: Act) -> Act:
    """Counts and shows a use of a charm's power, which other charms may be waiting for."""
    before.cascade.links += before.cascade.links < MOST_LINKS
    act = show_use(world, worn, cell, before)
    set_off(world, Moment("charm", cell, world.cat.facing, act))
    return act
