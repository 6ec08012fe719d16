"""The endless campaign's icon: a strand of yarn in a loop without end."""

from assets.source.art.mods import sprites_of
from assets.source.art.things.parts import grid, write

LOOP = grid(
    """
    .PPpp....PPpp.
    PpRRpp..PpRRpR
    PR...ppPpR..pR
    pR....ppW...pR
    pR...pWppR..pR
    ppPPpRW.RppPpW
    .RRRWW...RRWW.
    """
)


def bake() -> None:
    icon = {"idle": LOOP.centred().outlined()}
    write("endless_icon", icon, (16, 16), folder=sprites_of("endless"))
