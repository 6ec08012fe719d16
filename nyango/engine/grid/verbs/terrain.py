"""Verbs for the ground."""

from nyango.engine.grid.actors import Actor
from nyango.engine.grid.geometry import Cell
from nyango.engine.grid.kinds import FLOOR, Tile
from nyango.engine.grid.state import WorldState


def mask(world: WorldState, tag: str) -> int:
    """Returns the cells whose tile has this tag, as a mask."""
    bits = 0
    for tile, layer in world.layers.items():
        if tag in tile.tags:
            bits |= layer
    return bits


def set_tile(world: WorldState, cell: Cell, tile: Tile) -> bool:
    """Changes the ground. A solid tile is refused where somebody stands."""
    solid = "solid" in tile.tags
    if solid and (cell in world.claims or cell in (world.cat.cell, world.cat.heading)):
        return False
    bit = world.grid.bit[cell]
    world.layers[world.tiles[cell]] ^= bit
    world.layers[tile] = world.layers.get(tile, 0) | bit
    world.tiles[cell] = tile
    world.solid_tiles = world.solid_tiles | bit if solid else world.solid_tiles & ~bit
    return True


def break_tile(world: WorldState, cell: Cell, breaker: Actor | None = None) -> None:
    """Turns a tile to floor, and tells `on_tile_break`."""
    tile = world.tiles[cell]
    if tile is not FLOOR:
        set_tile(world, cell, FLOOR)
        world.emit("on_tile_break", cell=cell, tile=tile, breaker=breaker)
