"""Hints that are laid over the board."""

from assets.source.art.things.parts import (
    STEPS,
    Motion,
    Part,
    block,
    disc,
    each_facing,
    grid,
    stack,
    write,
)

PAW = grid(
    """
    ...ww..ww...
    ...ww..ww...
    ...ww..ww...
    ww........ww
    ww...ww...ww
    ww..wwww..ww
    ...wwwwww...
    ..wwwwwwww..
    ..wwwwwwww..
    ...ww..ww...
    """,
    x=2,
    y=3,
)
ARROW = grid(
    """
    .....YY.....
    .....YYY....
    .....YYYY...
    YYYYYYYYYY..
    YYYYYYYYYYY.
    YYYYYYYYYYY.
    YYYYYYYYYY..
    .....YYYY...
    .....YYY....
    .....YY.....
    """,
    x=2,
    y=3,
)
BRACKET = grid("wwww wRRR wR.. wR..")


def all_round(part: Part) -> Part:
    return stack(part.turned(quarters) for quarters in range(4))


def arrow(facing: str) -> Motion:
    shape = ARROW.pointing(facing)
    lit = (shape + shape.edge(0, 1).filled("o") + shape.edge(0, -1).filled("w")).outlined()
    x, y = STEPS[facing]
    return Motion([lit.at(x * step, y * step) for step in (-1, 0, 1, 1, 0, -1)], ms=90)


def stop() -> Motion:
    dashes = (
        grid("......PP ...P.... ..PP.... .PP.....", 0, 1) + grid("P P", 1, 6),
        grid(".....PP. ....PP.. ........ ..P..... .PP..... .P......", 0, 1),
    )
    ghost = disc("~", 8, 8, 4.6)
    return Motion([ghost + all_round(dash).outlined("_") for dash in dashes], ms=240)


def bake() -> None:
    tile = block("*", 0, 0, 16, 16) - all_round(grid("*"))
    paw = PAW.outlined("=")
    clips: dict[str, Motion | Part] = {
        "stop": stop(),
        "dot": grid("wP PP", 7, 7).outlined("="),
        **each_facing("arrow", arrow),
        "paw": Motion(
            [
                paw,
                paw.swapped("w", "c"),
                paw.swapped("w", "Y").outlined("*"),
                paw.swapped("w", "c"),
            ],
            170,
        ),
        "reach": tile + all_round(grid(".cc c.. c..")),
        "target": Motion(
            [all_round(BRACKET.at(gap, gap)).outlined().within(tile) for gap in (1, 2)], 170
        ),
    }
    write("mark", clips, (16, 16))
