"""Menu widgets, and the on-screen stick and buttons."""

from assets.source.art.things.mark import PAW
from assets.source.art.things.parts import (
    FACINGS,
    STEPS,
    Motion,
    Part,
    disc,
    grid,
    stack,
    strip,
    write,
)

SWITCH_ON, SWITCH_OFF = strip(
    """
    ..GGGGGGGGGGwwww.. ..mmmmnnnnnnnnnn..
    .GggggggwgGwwwwww. .mmttttnnnnnnnnnn.
    GggggggwwGwwwwwwwm mmttttttnnnnnnnnnd
    GgwwggwwgGwwwwwwwm mttttttsnnnssssnnd
    GggwwwwggGwwwwwwwm mttttttsnnnssssnnd
    ggggwwgggGwwwwwwmm tttttttsnnnnnnnnnd
    .gggggggggGmwwwmm. .tttttsnnnnnnnnnd.
    ..iiiiiiiiiGmmmm.. ..ssssdddddddddd..
    """,
    x=1,
    y=2,
)
ARROW = grid("w... ww.. www. wwww wwww www. ww.. w...", 6, 4)
CURSOR = grid(
    """
    .......wwww..
    LLrLLLwwwwww.
    LorooLwwwwAA.
    ooroowwwwwwww
    oorooowwwwwww
    oooooowwwwAA.
    rrrrrrcwwwcc.
    .......cccc..
    """,
    x=2,
    y=2,
)


def small_arrow(facing: str) -> Part:
    shape = ARROW.pointing(facing)
    return (shape + shape.edge(0, 1).filled("m")).centred(10, 6).outlined()


def dome(radius: float, tones: str, height: int) -> Part:
    """A round button on a side wall; `tones` runs glint, light, face, shade, wall."""
    glint, light, face, shade, wall = list(tones)
    top = disc(face, 0, 0, radius)
    inner = disc(face, 0, 0, radius - 2)
    shine = (inner - inner.at(1, 2)).where(lambda x, y: -radius * 0.65 < x < -2 and y < 0)
    top += top.edge(-1, -2).filled(light) + top.edge(1, 2).filled(shade) + shine.filled(glint)
    return (disc(wall, 0, 1, radius) + top.at(0, 1 - height)).outlined()


def button(radius: float, tones: str, pressed: bool) -> Part:
    if not pressed:
        return dome(radius, tones, 3)
    _, _, face, shade, wall = list(tones)
    return dome(radius, face + wall + shade + face + wall, 0)


def stick_base() -> Part:
    plate = disc("s", 0, 0, 30)
    rim = plate + plate.edge(-1, -1).filled("t") + plate.edge(1, 1).filled("d")
    well = disc("k", 0, 0, 27) + disc("n", 0, 1, 26) + disc("d", 0, 0, 17) + disc("k", 0, 0, 16)
    arrows = stack(
        ARROW.pointing(facing).filled("t").centred(22 * x, 22 * y)
        for facing, (x, y) in STEPS.items()
    )
    return (rim + well + arrows).outlined()


def bake() -> None:
    widgets: dict[str, Motion | Part] = {
        "switch_on": SWITCH_ON.outlined(),
        "switch_off": SWITCH_OFF.outlined(),
        **{facing: small_arrow(facing) for facing in FACINGS},
        "cursor": Motion([CURSOR.outlined().at(x, 0) for x in (0, 1, 2, 2, 1, 0)], ms=100),
    }
    write("widget", widgets, (20, 12))
    knob = dome(12.7, "wwcla", 3) + PAW.filled("p").centred(0, -2)
    write("stick", {"base": stick_base(), "knob": knob}, (64, 64), (32, 32))
    warm, cool = "cLorW", "wSuUV"
    pads = {
        "big": button(19.3, warm, pressed=False),
        "big_down": button(19.3, warm, pressed=True),
        "small": button(14.3, cool, pressed=False),
        "small_down": button(14.3, cool, pressed=True),
    }
    write("pad", pads, (44, 44), (22, 22))
