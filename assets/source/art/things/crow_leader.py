"""The swarm's leader: a head taller than its flock, with a red-tipped crest and a white ruff."""

from assets.source.art.things import crow
from assets.source.art.things.parts import (
    SIDEWAYS,
    Motion,
    Part,
    grid,
    shadow,
    strip,
    toward,
    write,
)

CREST, CREST_LIMP = strip(
    """
    .......pR....... ................
    ......pRRW...... ................
    pR....RRRW....RW ................
    RRR...RRWW...RRW ................
    RRRW..dWWn..RRWW ......pRRW......
    .RWnn.dnnn.nnWW. ...ddnRRWWnnn...
    ..dnnn.dn.nnnn.. .pRnnndnnnnnnRW.
    ...dnnndnnnnn... pRRW.nnnnnn.RRWW
    .....nnnnnn..... RW...nnnnnn...WW
    """,
    y=-10,
)
CREST_SIDE = grid(
    """
    ......pRR......
    ......RRRW.....
    pRR....RWnd....
    RRRWd...nnnd...
    .RWnnnd..nnn...
    ....nnnnd.nnn..
    pRRd..nnnnnnn..
    .RWnnnnnnnnnn..
    ......nnnnnn...
    """,
    x=-3,
    y=-9,
)
RUFF = grid(
    """
    ww..................wm
    .www..............wmm.
    wwwwww..........wwwmmt
    ..wwwwww......wwwwmt..
    .wwmwwwwww..wwwwmmmtt.
    ....wmwwmwwwwmwmtt....
    ......wm.wwmt.mt......
    ..........mt..........
    """,
    x=-3,
    y=4,
)
RUFF_BACK = grid(
    """
    ww..................wm
    .wwww............wwmm.
    wwwwwwwwwwwwwwwwwwwmmt
    ..wwmwwwmwwwwmwwwmmt..
    .wm..wmt.wwmt.wmt..tt.
    ..........mt..........
    """,
    x=-3,
    y=2,
)
RUFF_SIDE = grid(
    """
    ww..........
    .www........
    wwwww.......
    ..wwwww.....
    .wmwwwwwwwwm
    ....wmwwmwmt
    ......wm.mt.
    """,
    x=2,
    y=2,
)
BEAK, BEAK_OPEN = strip(
    """
    ..cY.. .cYYL.
    .cYYL. cYYYLo
    cYYYLo oWkkWo
    oYYLLo oWRRWo
    .oLLo. oWppWo
    ..Lo.. .LLoo.
    ...... ..Lo..
    """,
    x=5,
    y=4,
)
PLUMES = grid("pR..... RRWd... .WWnnd. ...nnnn pRdnnnn RWnnnn.", -7, 3)


def bird(
    facing: str, wing: Part = crow.WING_FOLDED, eye: Part = crow.SCOWL, cawing: bool = False
) -> Part:
    figure = crow.bird(facing, wing, eye.swapped("w", "Y"), cawing)
    if facing in SIDEWAYS:
        figure = figure.stretched(5 if facing == "right" else 10, 11, 2, 2)
        behind = toward((PLUMES.at(1, 0) + CREST_SIDE).outlined(), facing)
        return behind + figure + toward(RUFF_SIDE.at(-1, 3).outlined(), facing)
    crest = (CREST_LIMP if eye in (crow.SHUT, crow.DIZZY) else CREST).at(0, -1).outlined()
    figure = figure.stretched(7, 11 if facing == "down" else 3, 2, 3) + crest
    if facing == "up":
        return figure + RUFF_BACK.outlined()
    return figure + RUFF.outlined() + (BEAK_OPEN if cawing else BEAK).outlined()


def dart(facing: str, beat: int) -> Part:
    behind = (PLUMES.at(-2, 2) + CREST_SIDE.at(1, 4)).outlined()
    ruff = RUFF_SIDE.at(-2, 3).where(lambda x, _: x < 7).outlined()
    return toward(behind, facing) + crow.dart(facing, beat) + toward(ruff, facing)


def call() -> Motion:
    """It rears up and throws its wings wide, as no other crow does."""

    def rearing(beat: int, wing: Part) -> Part:
        wide = Part({(2 * x - 3, 2 * y - 9): ink for (x, y), ink in wing.pixels.items()})
        wide += wide.at(1, 0)
        wide = (wide.at(0, 1).swapped("tsdv", "dnnV") + wide).outlined().paired()
        body = bird("down", Part(), crow.GLARE, cawing=True)
        return shadow(18) + crow.feet("down", 0) + (wide + body).at(0, -1 - beat)

    return Motion([rearing(0, crow.WING_SPREAD), rearing(1, crow.WING_RAISED)], ms=130)


def bake() -> None:
    leader = crow.Crow(bird, dart, shadow(18))
    clips = leader.clips() | {"call": call(), "sleep": leader.sleep()}
    write("crow_leader", clips, (40, 40), (12, 16))
