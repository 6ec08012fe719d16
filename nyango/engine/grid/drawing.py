"""Turns a world into view data. It changes nothing that the rules read."""

import math
from collections.abc import Callable, Iterable, Iterator
from itertools import product
from typing import Any

from nyango.engine.core.time import millis, ticks
from nyango.engine.grid.actors import Actor, Pickup
from nyango.engine.grid.geometry import TILE_PIXELS, Cell, Push
from nyango.engine.grid.kinds import Tile
from nyango.engine.grid.settings import BoardSettings
from nyango.engine.grid.state import WorldState
from nyango.engine.grid.verbs import terrain
from nyango.engine.view.drawables import Drawable, Ground, Group, HudItem, Sprite, View

WINDOW_PIXELS = 16 * TILE_PIXELS
WARNING_TICKS = ticks(2000)
WAKING_TICKS = ticks(400)
HUD_TICKS = 4  # The HUD is read this seldom, which nobody can see.
_PLAIN = Sprite("", 0, 0)[3:-2]  # The defaults of the fields between `y` and `variant`.
_BLOCKS, _BLOCK_WIDTH = object(), 16
# In the order of the bits of `Sprite.joins`.
_NEIGHBOURS = ((0, -1), (1, 0), (0, 1), (-1, 0), (1, -1), (1, 1), (-1, 1), (-1, -1))
# From three rows of three cells, as nine bits in reading order.
_JOINS = [0]
for _cell in range(9):
    _offset = _cell % 3 - 1, _cell // 3 - 1
    _bit = 1 << _NEIGHBOURS.index(_offset) if _offset in _NEIGHBOURS else 0
    _JOINS += [joins | _bit for joins in _JOINS]


def view(world: WorldState, now: float) -> View:
    hooks, grid = world.rules.hooks, world.grid
    # Once the stage has ended, only animations go on.
    moment = now if world.outcome == "playing" else min(now, world.tick)
    poses = [pose for pose in world.tile_poses.values() if world.tick < pose.until]
    field: list[Drawable] = [_cached(world, Ground, (*world.layers.values(), *poses), _ground)]
    field += gathered(hooks.draw_under(world=world, now=moment))
    field += [sprite for pickup in world.items.values() for sprite in _item(world, pickup, now)]
    placed = [(actor.position(now), actor) for actor in (*world.actors, world.cat)]
    placed.sort(key=lambda entry: (entry[1].airborne and now < entry[1].until, entry[0][1]))
    for (x, y), actor in placed:
        _add_actor(field, world, actor, x * TILE_PIXELS, y * TILE_PIXELS, now)
    field += gathered(hooks.draw_over(world=world, now=moment))

    whole = grid.width * TILE_PIXELS, grid.height * TILE_PIXELS
    width, height = min(whole[0], WINDOW_PIXELS), min(whole[1], WINDOW_PIXELS)
    x, y = world.cat.position(now)
    if world.lead_in:
        field.append(Sprite("mark.arrow_down", x * TILE_PIXELS, y * TILE_PIXELS - 22))
    hud = _cached(world, HudItem, (world.tick // HUD_TICKS, world.outcome), _readings)
    music, glow = _music_and_glow(world, now)
    return View(
        size=(width, height),
        field=field,
        camera=(_follow(x, width, whole[0]), _follow(y, height, whole[1])),
        hud=hud,
        scene=hooks.stage_scene(world=world) or world.plan.place,
        place=world.plan.place,
        music=music,
        glow=glow,
        scrolls=whole != (width, height),
    )


def hint(push: Push) -> list[Drawable]:
    behind = push.at.step(push.direction.opposite)
    return [
        Sprite("mark.paw", *behind.pixels),
        Sprite(f"mark.arrow_{push.direction}", *push.at.pixels),
    ]


def gathered(answers: list[Any]) -> Iterator[Any]:
    """Yields hook answers in load order, whether each is one thing or several."""
    for answer in reversed(answers):
        if isinstance(answer, Group) or hasattr(answer, "_fields"):
            yield answer
        else:
            yield from answer


def _follow(cell: float, shown: int, whole: int) -> int:
    return round(min(max((cell + 0.5) * TILE_PIXELS - shown / 2, 0), whole - shown))


def _ground(world: WorldState) -> Ground:
    return Ground(
        list(_tiles(world)), Cell(world.grid.width, world.grid.height).pixels, TILE_PIXELS
    )


def _tiles(world: WorldState) -> Iterator[Group]:
    grid, sheet = world.grid, f"{world.plan.place}_tiles"
    walls = terrain.mask(world, "wall")
    floors = grid.everywhere & ~walls
    yield from _layer(world, "floor", f"{sheet}.floor", floors)
    yield from _layer(world, "shade", f"{sheet}.shade", floors & walls << grid.stride)
    yield from _layer(world, "wall", f"{sheet}.wall", walls)
    # What stands on the wall overhangs the rest.
    for tile in sorted(world.layers, key=lambda tile: "wall" in tile.tags):
        if tile.sprite:
            yield from _layer(world, tile, _tile_clip(world, tile), world.layers[tile])


def _tile_clip(world: WorldState, tile: Tile) -> str:
    pose = world.tile_poses.get(tile)
    return f"{tile.sprite}.{pose.clip}" if pose and world.tick < pose.until else tile.sprite


def _layer(world: WorldState, name: object, clip: str, bits: int) -> Iterable[Group]:
    """Returns a group for each block of cells, so that a change on a large board redraws little."""

    def blocks(world: WorldState) -> list[Group]:
        grid, known = world.grid, world.drawn.setdefault(_BLOCKS, {})
        # Sprites that overlap must stay in reading order, so a wide board's blocks are one row.
        height = 128 // grid.width if grid.width <= _BLOCK_WIDTH else 1
        # With a rim of empty cells, so that the nine cells around any cell have a place.
        row_mask = (1 << grid.width) - 1
        rows = [0, *((bits >> y * grid.stride & row_mask) << 1 for y in range(grid.height)), 0]
        groups = []
        for top, left in product(range(0, grid.height, height), range(0, grid.width, _BLOCK_WIDTH)):
            near = [row >> left & (4 << _BLOCK_WIDTH) - 1 for row in rows[top : top + height + 2]]
            if any(near[1:-1]):
                block = known.get(place := (name, left, top))
                if not block or block[:2] != (clip, near):
                    block = known[place] = clip, near, Group(_joined(clip, near, left, top))
                groups.append(block[2])
        return groups

    return _cached(world, name, (clip, bits), blocks)  # type: ignore[no-any-return]


def reuse_ground(world: WorldState, earlier: WorldState) -> None:
    """Lets a world keep those parts of an earlier one's drawn ground that are alike."""
    world.drawn[_BLOCKS] = dict(earlier.drawn.get(_BLOCKS, ()))


def _cached(world: WorldState, name: object, key: object, make: Callable[[WorldState], Any]) -> Any:
    known = world.drawn.get(name)
    if known is None or known[0] != key:
        known = world.drawn[name] = key, make(world)
    return known[1]


def _joined(clip: str, rows: list[int], left: int, top: int) -> list[Drawable]:
    """Returns a block's sprites. `rows` are its masks, with one cell more on every side."""
    sprites: list[Drawable] = []
    for y, (above, row, below) in enumerate(zip(rows, rows[1:], rows[2:], strict=False), top):
        for x in range(left, left + _BLOCK_WIDTH):
            if row & 2:
                joins = _JOINS[above & 7 | (row & 7) << 3 | (below & 7) << 6]
                sprites.append(_tile_sprite(clip, x, y, joins))
            above, row, below = above >> 1, row >> 1, below >> 1
    return sprites


def _tile_sprite(clip: str, x: int, y: int, joins: int) -> Sprite:
    mixed = (x * 374761393 + y * 668265263) & 0xFFFFFFFF
    variant = ((mixed ^ mixed >> 13) * 1274126177 & 0xFFFFFFFF) >> 16
    # It takes half the time of `Sprite(...)`, and a large board has thousands.
    return tuple.__new__(Sprite, (clip, x * TILE_PIXELS, y * TILE_PIXELS, *_PLAIN, variant, joins))


def _item(world: WorldState, pickup: Pickup, now: float) -> Iterator[Sprite]:
    if world.solid_tiles & world.grid.bit[pickup.cell]:
        return
    x, y = pickup.cell.pixels
    age, alpha = now - pickup.since, 1.0
    if pickup.since and age < 18:
        y -= round(8 * math.sin(age / 18 * math.pi))
    if pickup.vanishes and pickup.vanishes - world.tick <= ticks(
        world.settings(BoardSettings).blink_ms
    ):
        alpha = 0.25 if now % 20 < 8 else 1.0
    yield Sprite(pickup.kind.sprite, x, y, alpha=alpha)


def _add_actor(
    field: list[Drawable], world: WorldState, actor: Actor, x: float, y: float, now: float
) -> None:
    pose, age, alpha = actor.pose, None, 1.0
    stunned = world.tick < actor.stunned_until
    if actor is world.cat and world.outcome != "playing":
        clip, age = "victory" if world.outcome == "cleared" else "defeat", millis(now - world.tick)
    elif actor.airborne and now < actor.until:
        field.append(Sprite("fx.shadow", x, y))
        clip = "hop"
        y -= 28 * math.sin(max(0, now - actor.since) / (actor.until - actor.since) * math.pi)
    elif now < pose.until:
        clip, age = pose.clip, millis(now - pose.since)
    elif stunned:
        clip = "stunned"
        # It shivers as it is about to wake.
        if actor.stunned_until - world.tick <= WAKING_TICKS:
            x += 1 if now % 6 < 3 else -1
    else:
        clip = actor.gait if now < actor.until and actor.gait else "idle"
    if actor is world.cat and world.tick < world.grace_until and world.outcome == "playing":
        alpha = 0.4 if now % 12 < 6 else 1.0
    flash = 0.8 if now - actor.hit_at < 4 else 0.0
    field.append(Sprite(f"{actor.sprite}.{clip}_{actor.facing}", x, y, age, alpha, "", flash))
    if stunned:
        field.append(Sprite("fx.stars", x, y - 4))


def _is_ending(world: WorldState, ends: int | None) -> bool:
    return ends is not None and ends - world.tick <= WARNING_TICKS


def _readings(world: WorldState) -> list[HudItem]:
    readings = list(gathered(world.rules.hooks.hud(world=world)))
    for status, (began, ends) in world.cat.statuses.items():
        if ends is not None and status.icon:
            left = (ends - world.tick) / (ends - began)
            readings.append(HudItem("status", (status.icon,), "", left, _is_ending(world, ends)))
    return readings


def _music_and_glow(world: WorldState, now: float) -> tuple[str, tuple[str, float] | None]:
    """Returns the music and the glow, which the cat's statuses may change."""
    music, glow = world.rules.hooks.stage_music(world=world) or world.plan.place, None
    for status, (_, ends) in world.cat.statuses.items():
        music = status.music or music
        if status.glow and world.outcome == "playing":
            # It pulses twice a second at most, and dips further as a warning.
            ending = _is_ending(world, ends)
            wave = (1 + math.sin(now / (30 if ending else 75) * math.tau)) / 2
            glow = status.glow, wave if ending else 0.7 + 0.3 * wave
    return music, glow
