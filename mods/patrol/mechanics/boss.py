"""The rules of a boss fight. No single blow or stun decides it, and it can always be won."""

from collections.abc import Iterator

from nyango_mods.giant_crow import (
    GUARDED,
    dismiss_enemies,
    draw_boss,
    follow_phase,
    wound_by_line,
)

from nyango import (
    TILE_PIXELS,
    Actor,
    Cell,
    Danger,
    Drawable,
    Flash,
    Freeze,
    Hit,
    Item,
    Setup,
    Shake,
    Sprite,
    Words,
    World,
    Worth,
    hookimpl,
    setting,
    settings,
    state,
    ticks,
    words,
)

from ..opponents import attacks, supplies
from ..opponents.fights import pace_of
from ..opponents.lanes import stands_for
from ..opponents.supplies import ROCKET

ICON = "patrol_rocket"
SUPPLY_MS = 1500
SHOT_WORTH = 2000


@settings
class Settings:
    all_bosses: bool = setting(False, "Whether these hold for other mods' bosses too.")
    most_damage: int = setting(2, "The most that one hit takes from a boss.", least=1, most=99)
    most_stun_ms: int = setting(1000, "The longest that a boss can be stunned.")
    steady_ms: int = setting(4000, "How long it then cannot be stunned again.")
    balls: int = setting(4, "How many balls are kept away from the walls.", most=99)
    rocket_ms: int = setting(15_000, "How long it goes unhurt before a rocket drops; 0 is never.")


@state
class Fight:
    started: bool = False
    music: str = ""
    rocket_at: int = 0


def own_bosses(world: World) -> list[Actor]:
    return world.tagged("patrol_boss") if world.state(Fight).started else []


def is_boss(world: World, actor: Actor) -> bool:
    tags = actor.tags
    return "patrol_boss" in tags or ("boss" in tags and world.settings(Settings).all_bosses)


def bosses(world: World) -> list[Actor]:
    started = world.state(Fight).started
    return [actor for actor in world.actors if is_boss(world, actor)] if started else []


@hookimpl
def on_spawn(world: World, actor: Actor) -> None:
    if not is_boss(world, actor):
        return
    fight = world.state(Fight)
    if "patrol_boss" in actor.tags:
        fight.music = actor.kind.id
    if not fight.started:
        fight.started = True
        put_off_rocket(world)
        world.after(SUPPLY_MS, supply)


def put_off_rocket(world: World) -> None:
    world.state(Fight).rocket_at = world.tick + ticks(world.settings(Settings).rocket_ms)


def supply(world: World) -> None:
    config = world.settings(Settings)
    supplies.restock(world, config.balls)
    if config.rocket_ms and world.tick >= world.state(Fight).rocket_at:
        put_off_rocket(world)
        supplies.drop_rocket(world)
    world.after(SUPPLY_MS, supply)


@hookimpl
def on_pickup(world: World, item: Item, cell: Cell) -> None:
    if item is ROCKET:
        for boss in bosses(world):
            supplies.launch(world, cell, boss)


@hookimpl
def limit_damage(world: World, hit: Hit) -> int | None:
    return world.settings(Settings).most_damage if is_boss(world, hit.target) else None


@hookimpl
def limit_stun(world: World, actor: Actor, cause: str) -> int | None:
    """Limits every stun but those that a boss brings on itself."""
    if not is_boss(world, actor) or cause == actor.kind.id:
        return None
    config = world.settings(Settings)
    ends = [until for why, until in actor.stuns.items() if why != actor.kind.id]
    return 0 if ends and world.tick < max(ends) + ticks(config.steady_ms) else config.most_stun_ms


@hookimpl
def on_damage(world: World, hit: Hit) -> None:
    boss = hit.target
    if is_boss(world, boss):
        put_off_rocket(world)
    if "patrol_boss" not in boss.tags or boss.gone:
        return
    world.give(boss, GUARDED, pace_of(world, boss).guard_ms)
    follow_phase(world, boss, boss.kind.id, text_of(boss))


def text_of(boss: Actor) -> str:
    """Returns where a boss's text is: `patrol.fox` for `patrol_fox`."""
    return boss.kind.id.replace("_", ".", 1)


@hookimpl
def veto_damage(world: World, hit: Hit) -> bool:
    """Stops a second hit on one tick, as the guard goes up only once the first has been told."""
    return hit.target.hit_at == world.tick and is_boss(world, hit.target)


@hookimpl(trylast=True)
def claim_line(world: World, line: list[Actor]) -> bool | None:
    """Wounds the boss with a line. It is asked last, so a line of four keeps its own reward."""
    if not own_bosses(world):
        return None
    wound_by_line(world, own_bosses(world), line, "patrol_supplies")
    return True


@hookimpl(tryfirst=True)
def on_defeat(world: World, enemy: Actor) -> None:
    if "patrol_boss" not in enemy.tags or own_bosses(world):
        return
    dismiss_enemies(world)
    world.effect(f"{enemy.sprite}.stunned", enemy.cell, ms=1400)
    world.effect("patrol_fx.firework", enemy.cell)
    world.cue(Freeze(100), Shake(5, ms=400), Flash("white", 0.3))
    world.finish("cleared", enemy.kind.id)


@hookimpl
def can_clear(setup: Setup) -> bool:
    has_way = setup.settings(Settings).rocket_ms or any(setup.rules.hooks.can_defeat(setup=setup))
    return bool(has_way) and any("patrol_boss" in kind.tags for kind in setup.enemies)


@hookimpl
def stage_music(world: World) -> str | None:
    return world.state(Fight).music or None


@hookimpl
def draw_under(world: World) -> list[Sprite]:
    return attacks.draw_marks(world, own_bosses(world))


@hookimpl
def draw_over(world: World, now: float) -> Iterator[Drawable]:
    for row, boss in enumerate(own_bosses(world)):
        x, y = (cells * TILE_PIXELS for cells in boss.position(now))
        yield from attacks.draw_marks_over(world, [boss], x, y)
        yield from draw_boss(world, boss, row, now)


@hookimpl
def tip(world: World) -> Words | None:
    if any(pickup.kind is ROCKET for pickup in world.items.values()):
        return words("patrol.boss.tip")
    return next((words(f"{text_of(boss)}.tip") for boss in own_bosses(world)), None)


@hookimpl
def bot_dangers(world: World) -> list[Danger]:
    return attacks.dangers(world, own_bosses(world))


@hookimpl
def bot_advice(world: World) -> str | None:
    return "fight" if bosses(world) else None


@hookimpl
def bot_holds_fire(world: World, hit: Hit) -> bool:
    return is_boss(world, hit.target) and any(world.rules.hooks.veto_damage(world=world, hit=hit))


@hookimpl
def bot_worth(world: World) -> dict[Item | Cell, Worth]:
    worth: dict[Item | Cell, Worth] = {ROCKET: Worth(SHOT_WORTH, essential=True)}
    for boss in bosses(world):
        if world.tick > boss.until:
            worth |= dict.fromkeys(stands_for(world, boss), Worth(SHOT_WORTH))
    return worth
