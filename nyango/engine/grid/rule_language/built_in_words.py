"""The built-in events, conditions and results. Each docstring is its entry in the reference."""

import attrs

from nyango.engine.core.plugin import Control
from nyango.engine.core.stage import Run, Stage
from nyango.engine.grid.actors import Actor, Attempt, Hit
from nyango.engine.grid.geometry import Cell
from nyango.engine.grid.kinds import CAT, FLOOR, Body, Item, Kind, Status, Tile
from nyango.engine.grid.rule_language.amounts import Amount, Comparison, Counter
from nyango.engine.grid.rule_language.edits import RuleEdits
from nyango.engine.grid.rule_language.vocabulary import Condition, Event, Moment, Result
from nyango.engine.grid.world import World
from nyango.engine.view.cues import Banner, Shake
from nyango.engine.view.drawables import Words

SAFE_DISTANCE = 5
SPAWN_DAZE_MS = 600


def run_start(world: World) -> Moment | None:
    """A run's first stage is about to begin. Its board has been made already."""
    return Moment(world, world.cat.cell) if world.run.on_first_stage else None


def run_end(run: Run, stage: Stage) -> Moment | None:
    """A run has ended on the grid. `cause` is `won` or `lost`."""
    return Moment(stage, stage.cat.cell, cause=run.outcome) if isinstance(stage, World) else None


def stage_start(world: World) -> Moment:
    """A stage is about to begin. The cell is the cat's."""
    return Moment(world, world.cat.cell)


def stage_clear(world: World) -> Moment | None:
    """A stage has been cleared and its bonuses paid. `cause` is how: `wipeout`, `align`..."""
    return Moment(world, world.cat.cell, cause=world.ending) if world.outcome == "cleared" else None


def defeat(world: World, enemy: Actor, hit: Hit) -> Moment:
    """An enemy has fallen. `cause` is to what, and `count` is 2 for the second of one roll."""
    return Moment(world, enemy.cell, enemy.kind, enemy, hit.cause, hit.streak)


def wound(world: World, hit: Hit) -> Moment | None:
    """An enemy has been hit and has survived. `count` is the hit points that it has left."""
    enemy = hit.target
    survived = enemy is not world.cat and not enemy.gone
    return Moment(world, enemy.cell, enemy.kind, enemy, hit.cause, enemy.hp) if survived else None


def hit(world: World, hit: Hit) -> Moment | None:
    """An enemy has been hit, whether or not it has survived. `cause` is by what."""
    enemy = hit.target
    return None if enemy is world.cat else Moment(world, enemy.cell, enemy.kind, enemy, hit.cause)


def hurt(world: World, hit: Hit) -> Moment | None:
    """The cat has lost a life. The thing is the enemy that took it, if any."""
    kind = hit.source.kind if hit.source else None
    is_cat = hit.target is world.cat
    return Moment(world, world.cat.cell, kind, world.cat, hit.cause) if is_cat else None


def contact(world: World, enemy: Actor) -> Moment:
    """The cat has begun to touch an enemy, stunned or not."""
    return Moment(world, enemy.cell, enemy.kind, enemy)


def pickup(world: World, actor: Actor, item: Item, cell: Cell) -> Moment:
    """An item has been taken."""
    return Moment(world, cell, item, actor)


def push(world: World, pusher: Actor, cell: Cell, kind: Kind) -> Moment:
    """A body or a tile has been pushed, whether or not that moves it."""
    return Moment(world, cell, kind, pusher)


def tile_break(world: World, cell: Cell, tile: Tile, breaker: Actor | None) -> Moment:
    """A tile has crumbled."""
    return Moment(world, cell, tile, breaker)


def enter(world: World, actor: Actor, cell: Cell) -> Moment:
    """Somebody has stepped into a cell. The thing is its tile."""
    return Moment(world, cell, world.tiles[cell], actor)


def rest(world: World, actor: Actor) -> Moment:
    """Something that rolled or hopped has stopped."""
    return Moment(world, actor.cell, actor.kind, actor)


def line(world: World, line: list[Actor]) -> Moment:
    """Bodies have lined up. `count` is how many."""
    return Moment(world, line[0].cell, line[0].kind, number=len(line))


def points(world: World, points: int, reason: str) -> Moment:
    """The score has changed. `count` is by how much, and `cause` is why."""
    return Moment(world, world.cat.cell, cause=reason, number=points)


def press(world: World, control: str) -> Moment:
    """The player has pressed a manifest's `[[control]]`. `cause` is its id."""
    return Moment(world, world.cat.cell, actor=world.cat, cause=control)


def release(world: World, control: str, ms: float) -> Moment:
    """The player has let go of a control. `cause` is its id, and `count` the milliseconds held."""
    return Moment(world, world.cat.cell, actor=world.cat, cause=control, number=round(ms))


def attempted(world: World, attempt: Attempt) -> Moment:
    return Moment(world, attempt.cell, attempt.kind, attempt.actor, attempt.cause)


def timer(world: World) -> None:
    """The rule's `ms` have passed, and again each time that they do. The cell is the cat's."""


TIMER = Event("timer", "on_stage_start", timer)
REFUSABLE = ("push", "pickup", "hurt", "hit")
EVENTS = [
    Event("run_start", "on_stage_start", run_start),
    Event("run_end", "on_run_end", run_end),
    Event("stage_start", "on_stage_start", stage_start),
    Event("stage_clear", "on_stage_end", stage_clear),
    Event("defeat", "on_defeat", defeat),
    Event("wound", "on_damage", wound),
    Event("hit", "on_damage", hit),
    Event("hurt", "on_damage", hurt),
    Event("contact", "on_enemy_contact", contact),
    Event("pickup", "on_pickup", pickup),
    Event("push", "on_pushed", push),
    Event("tile_break", "on_tile_break", tile_break),
    Event("enter", "on_enter", enter),
    Event("rest", "on_rest", rest),
    Event("line", "on_align", line),
    Event("points", "on_points", points),
    Event("press", "on_press", press),
    Event("release", "on_control_release", release),
]


def is_thing(moment: Moment, kind: Kind) -> bool:
    """The enemy, item, body or tile that it happened to has this id."""
    return moment.kind is not None and moment.kind.id == kind.id


def is_tagged(moment: Moment, tag: str) -> bool:
    """That thing has this tag."""
    return moment.kind is not None and tag in moment.kind.tags


def is_by(moment: Moment, kind: Body) -> bool:
    """Whoever pushed, entered, broke or picked up has this id, such as `cat`."""
    return moment.actor is not None and moment.actor.kind.id == kind.id


def is_by_tagged(moment: Moment, tag: str) -> bool:
    """Whoever did it has this tag, such as `enemy`."""
    return moment.actor is not None and tag in moment.actor.tags


def has_cause(moment: Moment, cause: str) -> bool:
    """The event's cause is this: the id of the mechanic or the enemy that dealt a hit."""
    return moment.cause == cause.lower()


def has_count(moment: Moment, comparison: Comparison) -> bool:
    """The event's count is this number, or compares so: `">= 2"`."""
    return comparison.holds(moment.world, moment.number)


def checks_out(moment: Moment, comparison: Comparison) -> bool:
    """Two amounts compare so: `"lives <= 1"`."""
    return comparison.holds(moment.world, moment.number)


def cat_has(moment: Moment, status: Status) -> bool:
    """The cat holds or is under this status."""
    return status in moment.world.cat.statuses


def is_holding(moment: Moment, control: Control) -> bool:
    """The player is holding this control down."""
    return moment.world.held_ms(control.id) is not None


def by_chance(moment: Moment, probability: Amount) -> bool:
    """Holds with this probability, from 0 to 1."""
    return moment.world.random("rules").chance(moment.value(probability))


CONDITIONS = [
    Condition("thing", is_thing, Kind),
    Condition("tag", is_tagged, str),
    Condition("by", is_by, Body),
    Condition("by_tag", is_by_tagged, str),
    Condition("cause", has_cause, str),
    Condition("count", has_count, Comparison),
    Condition("check", checks_out, Comparison),
    Condition("status", cat_has, Status),
    Condition("holding", is_holding, Control),
    Condition("chance", by_chance, Amount),
]


@attrs.frozen
class Grant:
    status: Status
    ms: Amount | None = None


@attrs.frozen
class Area:
    amount: Amount
    reach: int = 128


def drop(moment: Moment, item: Item) -> None:
    """Drops an item at the cell, or beside it if something solid is staying there."""
    world, exits = moment.world, moment.world.grid.exits[moment.cell]
    for cell in (moment.cell, *exits.values()):
        passing = world.claims.get(cell)
        if not world.is_solid(cell) or (passing and passing.heading):
            world.drop(item, cell)
            return


def scatter(moment: Moment, item: Item) -> None:
    """Drops an item on a random cell that the cat can walk to."""
    if cell := _random_cell(moment.world, 2):
        moment.world.drop(item, cell)


def spawn(moment: Moment, kind: Body) -> None:
    """Adds an enemy or a body on a random cell, at least 5 from the cat. An enemy starts dazed."""
    world = moment.world
    if (cell := _random_cell(world, SAFE_DISTANCE)) and (actor := world.spawn(kind, cell)):
        world.effect("fx.poof", cell)
        if "enemy" in actor.tags:
            world.stun(actor, SPAWN_DAZE_MS)


def lay_tile(moment: Moment, tile: Tile) -> None:
    """Changes the cell's tile, unless that would bury somebody or breach the rim."""
    if moment.world.grid.bit[moment.cell] & moment.world.grid.inside:
        moment.world.set_tile(moment.cell, tile)


def award(moment: Moment, amount: Amount) -> None:
    """Adds points, or takes them if the amount is negative."""
    world = moment.world
    world.award(max(round(moment.value(amount)), -world.run.score), "bonus", moment.cell)


def heal(moment: Moment, amount: Amount) -> None:
    """Gives the cat this many lives."""
    moment.world.heal(moment.world.cat, max(0, round(moment.value(amount))))


def damage(moment: Moment, amount: Amount) -> None:
    """Takes this many hit points from whoever is in the event: the cat or an enemy."""
    world = moment.world
    world.damage(moment.actor or world.cat, round(moment.value(amount)), "rule")


def blast(moment: Moment, area: Area) -> None:
    """Takes `amount` hit points from each enemy within `reach` of the cell, by default all."""
    for enemy in _enemies_in(moment, area):
        moment.world.damage(enemy, round(moment.value(area.amount)), "rule")


def stun(moment: Moment, area: Area) -> None:
    """Stuns each enemy within `reach` of the cell, by default all, for `amount` milliseconds."""
    for enemy in _enemies_in(moment, area):
        moment.world.stun(enemy, moment.value(area.amount), "rule")


def give(moment: Moment, grant: Grant) -> None:
    """Gives the cat a `status`, for `ms` or until the stage ends."""
    world = moment.world
    world.give(world.cat, grant.status, moment.value(grant.ms) if grant.ms else None)


def take(moment: Moment, status: Status) -> None:
    """Takes a status from the cat."""
    moment.world.take(moment.world.cat, status)


def count(moment: Moment, amounts: dict[Counter, Amount]) -> None:
    """Sets counters, all from the values as they were: `{ pushes = "pushes + 1" }`."""
    values = {counter: moment.value(amount) for counter, amount in amounts.items()}
    for counter, value in values.items():
        counter.set(moment.world, value)


def for_run(moment: Moment, edits: RuleEdits) -> None:
    """Changes settings, and switches mechanics, mods and rules, for the rest of the run."""
    for adjustment in [*edits.worked_out(moment)]:
        moment.world.run.adjust(adjustment)


def for_stage(moment: Moment, edits: RuleEdits) -> None:
    """Does the same for the rest of the stage."""
    for adjustment in [*edits.worked_out(moment)]:
        moment.world.adjust(adjustment)


def refuse(moment: Moment, wanted: bool) -> None:
    """With `true`, the rule is asked before a `push`, `pickup`, `hurt` or `hit`, and stops it."""


def reset(moment: Moment, wanted: bool) -> None:
    """With `true`, puts the tiles, the bodies and the cat back as the stage began."""
    if not wanted:
        return
    world, layout = moment.world, moment.world.layout
    for actor in world.actors[:]:
        world.remove(actor)
    start = next(cell for cell, kind in layout.bodies.items() if kind is CAT)
    world.set_tile(start, FLOOR)
    world.halt(world.cat)
    world.place(world.cat, start)
    for cell, tile in layout.tiles.items():
        if tile in world.rules.declared:
            world.set_tile(cell, tile)
    for cell, kind in layout.bodies.items():
        if kind is not CAT and kind in world.rules.declared:
            world.spawn(kind, cell)
        world.effect("fx.puff", cell)


def clear(moment: Moment, ending: str) -> None:
    """Clears the stage. The tally is headed by the text `ending.VALUE`."""
    moment.world.finish("cleared", ending)


def lose(moment: Moment, ending: str) -> None:
    """Ends the run, even on `stage_clear`. The reason shown is the text `ending.VALUE`."""
    moment.world.finish("lost", ending)
    moment.world.outcome, moment.world.ending = "lost", ending


def say(moment: Moment, text: str) -> None:
    """Announces a few words: a key of the text catalogue, or the words themselves."""
    moment.world.cue(Banner(Words(text)))


def play(moment: Moment, sound: str) -> None:
    """Plays a sound."""
    moment.world.sound(sound)


def show(moment: Moment, sprite: str) -> None:
    """Plays a clip at the cell."""
    moment.world.effect(sprite, moment.cell)


def dress(moment: Moment, sprite: str) -> None:
    """Draws whoever is in the event from this sheet, for the rest of the stage."""
    (moment.actor or moment.world.cat).sprite = sprite


def shake(moment: Moment, pixels: float) -> None:
    """Shakes the screen by this many pixels."""
    moment.world.cue(Shake(min(pixels, 8)))


RESULTS = [
    Result("drop", drop, Item),
    Result("scatter", scatter, Item),
    Result("spawn", spawn, Body),
    Result("tile", lay_tile, Tile),
    Result("points", award, Amount),
    Result("heal", heal, Amount),
    Result("damage", damage, Amount),
    Result("blast", blast, Area),
    Result("stun", stun, Area),
    Result("give", give, Grant),
    Result("take", take, Status),
    Result("count", count, dict[Counter, Amount]),
    Result("for_run", for_run, RuleEdits),
    Result("for_stage", for_stage, RuleEdits),
    Result("refuse", refuse, bool),
    Result("reset", reset, bool),
    Result("clear", clear, str),
    Result("lose", lose, str),
    Result("say", say, str),
    Result("sound", play, str),
    Result("effect", show, str),
    Result("sprite", dress, str),
    Result("shake", shake, float),
]


def _enemies_in(moment: Moment, area: Area) -> list[Actor]:
    return [enemy for enemy in moment.world.enemies if moment.cell.within(area.reach, enemy.cell)]


def _random_cell(world: World, distance: int) -> Cell | None:
    cells = [
        cell
        for cell in world.grid.cells_of(world.reachable(world.cat.cell))
        if cell.distance(world.cat.cell) >= distance
        and cell not in world.claims
        and cell not in world.items
    ]
    return world.random("rules").choice(cells) if cells else None
