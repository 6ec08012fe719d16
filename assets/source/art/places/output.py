"""Writes a place's tiles, backdrops and moving props as sheets."""

from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from random import Random

from assets.source.art.places.canvas import Canvas, Ramp
from assets.source.art.sheet import ASSETS, Clip, write_sheet

PORTRAIT = (270, 480)
LANDSCAPE = (480, 270)
TILE = 16
FLOOR_VARIANTS = 16
NORTH, EAST, SOUTH, WEST = 1, 2, 4, 8


def clip(frames: Iterable[Canvas], ms: int = 100, pick: str = "time") -> Clip:
    return Clip([frame.image for frame in frames], ms=ms, pick=pick)


def write_loop(name: str, frames: Iterable[Canvas], ms: int) -> None:
    """A prop whose origin is the middle of its foot, as with `Canvas.stand`."""
    write_props(name, {"loop": clip(frames, ms)})


def write_props(name: str, clips: Mapping[str, Clip]) -> None:
    width, height = next(iter(clips.values())).frames[0].size
    write_sheet(name, clips, origin=(width // 2, height))


def write_backdrop(name: str, sky: Canvas, land: Canvas, skyline: int = 0) -> None:
    """The land's top `skyline` rows also become an overlay, for clouds to pass behind."""
    sky.put(land)
    write_sheet(name, {"still": clip([sky])})
    if skyline:
        write_sheet(f"{name}_skyline", {"still": clip([land.cropped(0, 0, land.width, skyline)])})


def wall_piece(joins: int, run: Canvas, post: Canvas, face: Canvas, ramp: Ramp) -> Canvas:
    """One wall cell, from the top of a north-south run, the top of a post, and the front face."""
    tile = Canvas(TILE, TILE, ramp.mid)
    top_height = TILE if joins & SOUTH else TILE - face.height
    if joins == NORTH | SOUTH:
        tile.put(run)
    elif joins == EAST | WEST:
        # The face takes the lower rows, so the top loses its plain outer columns.
        tile.put(run.transposed(), 0, (top_height - TILE + 1) // 2)
    else:
        tile.put(post, (TILE - post.width) // 2, (top_height - post.height + 1) // 2)
    if not joins & NORTH:
        tile.rect(0, 1, TILE, 1, ramp.light)
    if not joins & WEST:
        tile.rect(1, 0, 1, TILE, ramp.light)
    if not joins & EAST:
        tile.rect(TILE - 2, 0, 1, TILE, ramp.dark)
    if not joins & SOUTH:
        tile.put(face, 0, top_height)
    edges = {
        NORTH: (0, 0, TILE, 1),
        EAST: (TILE - 1, 0, 1, TILE),
        SOUTH: (0, TILE - 1, TILE, 1),
        WEST: (0, 0, 1, TILE),
    }
    for side, edge in edges.items():
        if not joins & side:
            tile.rect(*edge, "ink")
    return tile


def write_tiles(
    place: str,
    floor: Callable[[int, Random], Canvas],
    wall: Callable[[int], Canvas],
    folder: Path = ASSETS / "sprites",
) -> None:
    shade = Canvas(TILE, TILE)
    shade.fill(shade.rect_mask(0, 0, TILE, 5), "ink", 45)
    shade.fill(shade.rect_mask(0, 0, TILE, 3), "ink", 90)
    floors = (floor(variant, Random(variant)) for variant in range(FLOOR_VARIANTS))
    clips = {
        "floor": clip(floors, pick="cell"),
        "wall": clip(map(wall, range(16)), pick="join"),
        "shade": clip([shade]),
    }
    write_sheet(f"{place}_tiles", clips, folder=folder)
