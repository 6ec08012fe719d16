"""Crumbled sand may hide a nail, good for one scratch at an enemy beside the cat."""

from nyango import (
    ACTION,
    DIRECTIONS,
    Ability,
    Actor,
    Cell,
    Control,
    HudItem,
    Item,
    Leeway,
    Outlook,
    Setup,
    Status,
    Tile,
    Words,
    World,
    Worth,
    hookimpl,
    setting,
    settings,
    state,
    words,
)

ICON = "nail"
NAIL = Item("nail", glyph="n", tags={"weapon"}, sound="nail_pickup")
ARMED = Status("nail", tags={"armed"})


@settings
class Settings:
    drop_rate: float = setting(0.20, "The chance that crumbled sand drops one.", most=1)
    drop_cap: float = setting(0.14, "Open rate times drop rate is clipped to this.", most=1)
    damage: int = setting(1, "Hit points that a scratch takes.", most=99)
    scratch_ms: int = setting(200, "How long a scratch roots the cat and its target.", least=1)


@state
class Odds:
    drop_rate: float = 0.0


@hookimpl
def on_stage_start(world: World) -> None:
    config, inside = world.settings(Settings), world.grid.inside
    open_cells = (inside & ~world.mask("diggable")).bit_count()
    cap = config.drop_cap * inside.bit_count() / open_cells if open_cells else 1.0
    world.state(Odds).drop_rate = min(config.drop_rate, cap)


@hookimpl
def on_tile_break(world: World, cell: Cell, tile: Tile, breaker: Actor | None) -> None:
    dug_by_cat = breaker is world.cat and "diggable" in tile.tags
    if dug_by_cat and world.random("nail").chance(world.state(Odds).drop_rate):
        world.drop(NAIL, cell)


@hookimpl
def can_pick_up(actor: Actor, item: Item) -> bool | None:
    return False if item is NAIL and ARMED in actor.statuses else None


@hookimpl
def on_pickup(world: World, actor: Actor, item: Item) -> None:
    if item is NAIL:
        world.give(actor, ARMED)


@hookimpl
def on_control(world: World, control: str) -> bool | None:
    cat = world.cat
    if control != ACTION.id or ARMED not in cat.statuses:
        return None
    for direction in (cat.facing, *DIRECTIONS):
        target = world.actor_at(cat.cell.step(direction))
        if target and "enemy" in target.tags:
            ms = world.settings(Settings).scratch_ms
            cat.facing = direction
            world.after(ms, land_scratch, target)
            world.occupy(cat, ms)
            world.stun(target, ms, cause="nail")
            world.pose(cat, "scratch", ms)
            world.pose(target, "hit", ms)
            world.effect(f"fx.slash_{direction}", target.cell)
            world.sound("nail_attack")
            return True
    return None


def land_scratch(world: World, target: Actor) -> None:
    # If something else felled the target meanwhile, the nail is not wasted.
    if not target.gone:
        world.damage(target, world.settings(Settings).damage, "nail", world.cat)
        world.take(world.cat, ARMED)


@hookimpl
def can_defeat(setup: Setup) -> bool:
    config = setup.settings(Settings)
    diggable = any("diggable" in tile.tags for tile in setup.rules.table(Tile).values())
    dropped = diggable and config.drop_rate > 0 and config.drop_cap > 0
    return config.damage > 0 and (dropped or NAIL.glyph in setup.plan.board)


@hookimpl
def hud(world: World) -> list[HudItem]:
    held = ARMED in world.cat.statuses
    count = HudItem("status", ("nail",), f"x{held:d}")
    return (
        [count, HudItem("button", ("nail",), urgent=True, control=ACTION.id)] if held else [count]
    )


@hookimpl
def tip(world: World) -> Words | None:
    return words("tip.nail") if ARMED in world.cat.statuses else None


@hookimpl
def bot_worth(world: World) -> dict[Item, Worth]:
    return {NAIL: Worth(0 if ARMED in world.cat.statuses else 700)}


@hookimpl
def bot_abilities(world: World) -> dict[Control, Ability] | None:
    return {ACTION: Ability("melee", 1)} if ARMED in world.cat.statuses else None


def widen(world: World, outlook: Outlook) -> None:
    config, grid = world.settings(Settings), world.grid
    lying = grid.mask(cell for cell, pickup in world.items.items() if pickup.kind is NAIL)
    is_at_hand = bool(lying & outlook.cat) or ARMED in world.cat.statuses
    could_drop = config.drop_rate > 0 and world.mask("diggable") & grid.around(outlook.cat)
    scratched = grid.around(outlook.cat)
    if (is_at_hand or could_drop) and any(outlook.places[e] & scratched for e in world.enemies):
        outlook.harm |= scratched
        outlook.luck = True
        outlook.unpredicted |= is_at_hand


LEEWAY = Leeway("nail", widen)
