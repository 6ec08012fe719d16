"""Plays the held charms. Each hook makes a moment of what has happened, or asks a power."""

from collections.abc import Iterator

from nyango import (
    ACTION,
    TICKS_PER_SECOND,
    Actor,
    Attempt,
    Cell,
    Direction,
    Drawable,
    Hit,
    HudItem,
    Item,
    Push,
    Sprite,
    Status,
    Strike,
    Tile,
    World,
    Worth,
    hookimpl,
    hookspec,
    setting,
    settings,
)

from ..board import enemies_near
from ..charms import advice, blows, drawing, lines, marks, movement, pouch, results, rolling
from ..charms.cascade import Act, Moment, Worn, cause_at, fresh_act, show_use, wearing
from ..charms.charm import MOST_LEVELS, Charm, design_of, designed, number_of, rule_of
from ..charms.movement import STATUSES, Footing
from ..charms.rows import Design, Event
from ..charms.triggering import Pending, set_off, use
from ..charms.wording import icon
from ..edits import make_changes

__all__ = ["STATUSES"]

ICON = "patrol_pouch.luck"
PULSE_TICKS = 6


@settings
class Settings:
    slots: int = setting(5, "How many charms the cat can hold.", least=1, most=10)
    kinship: int = setting(
        1, "Each held charm makes its family likelier in offers, by this much.", most=9, before=0
    )
    given: str = setting(
        "", "Charms to try, as in `comet,sickle+`. They are given on the first stage."
    )


@hookspec
def on_charm(world: World, charm: Charm, link: int) -> None:
    """Fact: a charm has gone off. `link` is how often charms have, from one action: 1 at first."""


@hookspec
def on_charm_rule(world: World, moment: Moment) -> None:
    """Fact: the rule of the charm `moment.act.worn` has gone off, and is to have its results."""


@hookimpl(specname="on_charm_rule")
def have_results(world: World, moment: Moment) -> None:
    results.carry_out(world, moment)


@hookimpl
def on_stage_start(world: World) -> None:
    run, rules = world.run, world.run.rules
    give(world)
    for record in pouch.wear(run):
        charm = record.charm
        design, number = design_of(rules, charm), number_of(rules, charm)
        power = design.power if design else ""
        wearing(world).append(
            Worn(record, icon(rules, charm), rule_of(rules, charm), power, number)
        )
        record.add("stages")
        if design:
            make_changes(world, design.held, number)
    if wearing(world):
        world.at(PULSE_TICKS, pulse)
        set_off_at_cat(world, "start")


def give(world: World) -> None:
    """Gives the charms of the setting `given` that the run has not had yet."""
    for name in world.settings(Settings).given.replace(",", " ").split():
        design = world.rules.find(Design, name.rstrip("+"))
        charm = designed(design.id, min(1 + name.count("+"), MOST_LEVELS))
        had = {record.charm.key for record in pouch.records(world.run)}
        if charm.key not in had and not pouch.is_full(world.run):
            pouch.take(world.run, charm)


def pulse(world: World) -> None:
    """Looks for what no fact tells of: the seconds, and a cat that stands or leans on sand."""
    world.at(world.tick + PULSE_TICKS, pulse)
    movement.burrow(world)
    movement.check_stillness(world)
    if world.tick % TICKS_PER_SECOND < PULSE_TICKS:
        set_off_at_cat(world, "second")


def set_off_at_cat(world: World, event: Event, act: Act | None = None, cause: str = "") -> None:
    cat = world.cat
    set_off(world, Moment(event, cat.cell, cat.facing, act or fresh_act(), cause=cause))


@hookimpl(tryfirst=True)
def on_stage_end(world: World) -> None:
    for firing in world.state(Pending).firings if world.outcome == "cleared" else ():
        moment, rule = firing.moment, firing.worn.rule
        if rule and any(row.verb in results.LASTING for row, _ in rule.results):
            act = show_use(world, firing.worn, moment.cell, moment.act)
            results.carry_out(world, moment._replace(act=act))


@hookimpl(trylast=True)
def on_control(world: World, control: str) -> bool | None:
    """Pulls a ball, or paws the air. A nail, and anything to push, come first."""
    cat = world.cat
    if control != ACTION.id or not wearing(world):
        return None
    direction = world.pad.held or cat.facing
    if world.is_solid((cat.heading or cat.cell).step(direction)):
        return None
    if rolling.pull(world, direction):
        return True
    act = fresh_act()
    set_off(world, Moment("paw", cat.cell, direction, act))
    if not act.cascade.links:
        return None
    blows.swipe(world, direction)
    return True


@hookimpl
def on_pushed(world: World, pusher: Actor, cell: Cell) -> None:
    ball = world.actor_at(cell)
    if wearing(world) and pusher is world.cat and ball and "rollable" in ball.tags:
        rolling.begin(world, ball, cell)


@hookimpl
def steer(world: World, actor: Actor, cell: Cell, direction: Direction) -> Direction | None:
    if wearing(world) and "steering" not in world.tiles[cell].tags:
        return rolling.seek(world, cell, direction)
    return None


@hookimpl
def on_enter(world: World, actor: Actor, cell: Cell) -> None:
    if not wearing(world) or actor.gone:
        return
    if actor is world.cat:
        world.state(Footing).moved_at = world.tick
        movement.burrow(world)
        set_off_at_cat(world, "step")
    elif "enemy" in actor.tags:
        marks.tread(world, actor, cell)
        lines.trip(world, actor, cell)
    elif "rollable" in actor.tags:
        rolling.advance(world, actor, cell)


@hookimpl
def on_rest(world: World, actor: Actor) -> None:
    if wearing(world) and "rollable" in actor.tags:
        rolling.end(world, actor)


@hookimpl
def shape_line(world: World, resting: dict[Cell, Actor], cell: Cell) -> list[Actor] | None:
    if not (shaped := lines.shaped_line(world, resting, cell)):
        return None
    use(world, shaped[0], cell, fresh_act()).credit("lines")
    return [resting[each] for each in shaped[1]]


@hookimpl
def on_align(world: World, line: list[Actor]) -> None:
    middle = line[len(line) // 2]
    set_off(world, Moment("line", middle.cell, middle.facing, fresh_act()))


@hookimpl
def on_dash(world: World, cell: Cell) -> None:
    if wearing(world):
        act = world.state(Footing).dash = fresh_act()
        set_off(world, Moment("dash", cell, world.cat.facing, act))


@hookimpl
def on_dash_blocked(world: World, direction: Direction) -> bool | None:
    return movement.clear_way(world, direction) or None


@hookimpl
def on_dash_end(world: World) -> None:
    footing = world.state(Footing)
    set_off_at_cat(world, "dash_end", footing.dash)
    footing.dash = None


@hookimpl
def on_tile_break(world: World, cell: Cell, tile: Tile, breaker: Actor | None) -> None:
    if breaker is world.cat and "diggable" in tile.tags:
        set_off(world, Moment("dig", cell, world.cat.cell.facing(cell), cause_at(world, cell)))


@hookimpl
def on_tree_shake(world: World, cell: Cell) -> None:
    act, grid = cause_at(world, cell), world.grid
    inward = cell.facing(Cell(grid.width // 2, grid.height // 2))
    set_off(world, Moment("tree", cell, inward, act))
    for enemy in enemies_near(world, cell, world.setting("tree.reach")):
        if world.is_stunned(enemy):
            blows.tell_stun(world, act, enemy)


@hookimpl
def on_pickup(world: World, item: Item, cell: Cell) -> None:
    set_off(world, Moment("pickup", cell, world.cat.facing, fresh_act(), cause=item.id))


@hookimpl
def on_damage(world: World, hit: Hit) -> None:
    if not wearing(world) or hit.cause == blows.CAUSE:
        return
    if hit.target is world.cat:
        set_off_at_cat(world, "hurt", cause=hit.cause)
    elif hit.cause == "yarn" and hit.source:
        rolling.strike(world, hit.source, hit)
    else:
        blows.tell_hit(world, fresh_act(), hit.target, hit.direction, hit.cause, hit.streak)


@hookimpl
def on_defeat(world: World) -> None:
    for worn in wearing(world):
        if worn.record.mending == 1:
            worn.lit_at = world.tick
            world.sound("patrol_charm_3")
        worn.record.mending = max(0, worn.record.mending - 1)


@hookimpl
def on_enemy_contact(world: World, enemy: Actor) -> None:
    if wearing(world) and not enemy.gone:
        movement.meet(world, enemy)


@hookimpl
def on_think(world: World, enemy: Actor) -> bool | None:
    return marks.lure(world, enemy) or None


@hookimpl
def veto_damage(world: World, hit: Hit) -> bool:
    return movement.is_safe(world, hit)


@hookimpl
def refuse_attempt(world: World, attempt: Attempt) -> bool | None:
    return (attempt.what == "hurt" and movement.refuse_hurt(world, attempt)) or None


@hookimpl
def on_status_end(world: World, status: Status) -> None:
    if status is movement.SHIELDED:
        movement.drop_shield(world)


@hookimpl
def speed_factor(world: World, actor: Actor) -> float | None:
    return movement.speed_factor(world, actor)


@hookimpl
def draw_under(world: World, now: float) -> Iterator[Sprite] | None:
    return drawing.under(world, now) if wearing(world) else None


@hookimpl
def draw_over(world: World, now: float) -> Iterator[Drawable] | None:
    return drawing.over(world, now) if wearing(world) else None


@hookimpl(trylast=True)
def hud(world: World) -> Iterator[HudItem] | None:
    """Comes before the readings that come and go, so that the slots keep their place."""
    return drawing.readings(world) if wearing(world) else None


@hookimpl
def bot_strikes(world: World) -> Iterator[Strike] | None:
    return advice.strikes(world) if wearing(world) else None


@hookimpl
def bot_worth(world: World) -> dict[Item | Cell | Push, Worth] | None:
    return advice.worths(world) if wearing(world) else None
