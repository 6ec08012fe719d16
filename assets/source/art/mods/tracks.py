"""Ice, conveyors and warps."""

import math

from assets.source.art.mods import sprites_of
from assets.source.art.things.parts import (
    CELL,
    FACINGS,
    Motion,
    Part,
    block,
    disc,
    grid,
    stack,
    write,
)
from assets.source.art.things.sand import CORNERS, MASKS, SIDES

GLEAM = grid(
    """
    .....w..........
    ....w...........
    ...w..w.........
    ..w..w..........
    ....w...........
    ..........q.....
    .........q...w..
    ........q...w...
    ...........w....
    """,
    y=3,
)
CHEVRON = grid("YY.... LYY... .LYY.. ..LYY. ..YYL. .YYL.. YYL... YL....", y=4)
TILE = block("k", 0, 0, CELL, CELL)


def ice(mask: int) -> Part:
    """One cell of a pond, with a bank wherever the pond ends."""
    steps = [step for side, step in SIDES.items() if mask & side]
    for corner, sides in CORNERS.items():
        if mask & corner:
            across = [step for side, step in SIDES.items() if sides & side]
            steps.append((across[0][0] + across[1][0], across[0][1] + across[1][1]))
    whole = stack(TILE.at(x * CELL, y * CELL) for x, y in ((0, 0), *steps))

    def shrunk(part: Part) -> Part:
        return part - stack(part.edge(*step) for step in SIDES.values())

    pond = shrunk(shrunk(shrunk(whole))).outlined().outlined().filled("S")
    bank = pond.edge(0, -2).filled("u") + pond.edge(0, 1).filled("w") + pond.edge(1, 0).filled("w")
    return (pond + GLEAM + bank).outlined("U").within(TILE)


def conveyor(facing: str) -> Motion:
    rail = grid("kkkkkkkkkkkkkkkk mmwmmmmmmmmmmwmm tststtttttttstst")
    frames = []
    for shift in range(0, 8, 2):
        chevrons = stack(CHEVRON.at(x + shift, 0) for x in (-8, 0, 8))
        belt = block("n", 0, 0, CELL, CELL) + chevrons.within(TILE)
        ends = block("k", 0, 0, 1, CELL).paired()
        frames.append((belt + rail + rail.turned(2) + ends).pointing(facing))
    return Motion(frames, ms=110)


def warp(beat: int) -> Part:
    """Two arms that wind into a dark well."""

    def ink(x: int, y: int) -> str:
        dx, dy = x - 7.5, y - 7.5
        distance = math.hypot(dx, dy)
        band = (math.atan2(dy, dx) / math.pi + distance / 4.5 + beat / 6) % 1
        if distance < 1.8:
            return "k"
        return "Vnqw"[int(band * 4)] if distance > 4 else "nkuq"[int(band * 4)]

    swirl = Part({at: ink(*at) for at in disc("k", 8, 8, 6).pixels})
    rim = disc("v", 8, 8, 7.2)
    return (rim + rim.edge(-1, -1).filled("P") + swirl).outlined().within(TILE)


def bake() -> None:
    folder, size = sprites_of("tracks"), (CELL, CELL)
    write("ice", {"pond": Motion([ice(mask) for mask in MASKS], pick="blob")}, size, folder=folder)
    write("conveyor", {facing: conveyor(facing) for facing in FACINGS}, size, folder=folder)
    write("warp", {"idle": Motion([warp(beat) for beat in range(6)], 90)}, size, folder=folder)
