"""The yokozuna: a pug with a topknot and a champion's rope, who flushes with each phase."""

import attrs

from assets.source.art.mods.giant_crow import oval
from assets.source.art.mods.patrol_opponents import FOLDER, shaded
from assets.source.art.things.parts import (
    CELL,
    STEPS,
    Motion,
    Part,
    block,
    each_facing,
    grid,
    strip,
    write,
)

SIZE, ORIGIN = (64, 60), (24, 38)
TOPKNOT = grid(
    """
    ....sdd.sdn....
    ...sddndddnn...
    ....dddnnnn....
    ......wwm......
    ....ssdddnn....
    .sssddddddnnnn.
    sddddnnnnnnnnnn
    .....nnnnn.....
    .......n.......
    """,
    x=1,
    y=-30,
)
EAR = grid("...bbbB. .bbbBBBB bbBBBBB. bBBBBB.. bBBBB... .BBB.... .BB.....", -9, -23)
STERN, FIERCE, DIZZY = strip(
    """
    kk....... kk....... .........
    .kkkk.... .kkkk.... ..bbbb...
    .bwkkkkk. .bwkkkkk. .bwbbwb..
    .bwwwkkkk .bwwwkkkk bbbwwbbb.
    .bwwkkwb. .bwwRRwb. bbbwwbbb.
    .bwwkkwb. .bwwRRwb. bbwbbwbb.
    ..bbbbb.. ..bbbbb.. .bbbbbb..
    """,
    x=-3,
    y=-19,
)
MUZZLE, ROARING = strip(
    """
    ......bbbb...... ......bbbb......
    ....bbsnnnBB.... ....bbsnnnBB....
    ..bbbbnkkkBBBB.. ..bbbbnkkkBBBB..
    .bbbbbBkkBBBBBB. .bbbbbBkkBBBBBB.
    bbbwbBBkkBBBwBBB bbbkkkkkkkkkkBBB
    bbbwwkkkkkkwwBBB bbkwwWWWWWWwwkBB
    bBkwwBBBBBBwwkBB bBkwWWWWWWWWwkBB
    bBkBBbbbbBBBBkBB bBkWWWppppWWWkBB
    .B..BBBBBBBB..B. .BkwwppppppwwkB.
    ................ ...kkkkkkkkkk...
    """,
    y=-13,
)
WRINKLES = grid(".aaaaaa. a......a ..aaaa..", 4, -22)
APRON = grid(
    """
    uuuuuuuuuuuuUU
    uwwwwwwwwwwwwU
    uwwwwuwwuwwwwU
    uwwuwwwwwwUwwU
    uwwwwwuuwwwwwU
    uwwwwuuUUwwwcU
    uwwwwuUUUwwccU
    uuuuuuUUUUUUUU
    YoYoYoYoLoLoLo
    """,
    x=1,
    y=7,
)
STREAMER = grid("ww. wm. .ww .wm ww. wm.", -4, 7)
PAD = grid("p.p.p ..... .ppp. .ppp.")
TAIL = grid("..wwcc.. .wccccl. wcclaccl wclkkacl wccakccl .cccall. ..clll..", 4, -1)
ICON = grid(
    """
    ....sddddn....
    ......wm......
    ....sddnnn....
    .bbwwcccccclB.
    bbBwccaacccBBB
    bBkkccccclkkBB
    .wbwkkcckkwbl.
    .wbwkbccbkwbl.
    .wcccbnnBccll.
    .ccbbbkkBBBll.
    .ccbwkkkkwBll.
    .ccbkBBBBkBla.
    ..ccbBBBBBla..
    ....lllaaa....
    """
)


def fur(x: float, y: float, across: float, down: float) -> Part:
    return coat(oval("w", x, y, across, down))


def coat(shape: Part) -> Part:
    return shaded(shape.filled("c"), "a", depth=1, light="w")


def rope() -> Part:
    twist = oval("w", 8, -2, 19.5, 9.5) - oval("w", 8, -6, 22, 9.5)
    strands = twist.where(lambda x, y: (x + y) % 5 == 0).filled("m")
    return (twist + strands).outlined("b")


def palm(x: float, y: float) -> Part:
    return (fur(x, y, 4.6, 4.6) + PAD.centred(x, y)).outlined()


@attrs.frozen
class Wrestler:
    belt: str
    """What stands for the apron's two tones."""
    eyes: Part
    flush: Part

    def head(self, facing: str, eyes: Part | None, roaring: bool) -> Part:
        across = STEPS[facing][0]
        skull = oval("c", 8, -16, 13.5, 8.5) + oval("c", 8, -11, 14.5, 7.5)
        skull = coat(skull).outlined()
        top = TOPKNOT.at(-across, 0).outlined() + EAR.paired().outlined().at(across, 0)
        if facing == "up":
            return skull + WRINKLES.at(0, 12) + top
        face = (WRINKLES + self.flush + (eyes or self.eyes).paired()).at(3 * across, 0)
        return skull + face + top + (ROARING if roaring else MUZZLE).at(6 * across, 0)

    def figure(
        self,
        facing: str = "down",
        arms: tuple[str, str] = ("rest", "rest"),
        lift: tuple[int, int] = (0, 0),
        sink: int = 0,
        eyes: Part | None = None,
        roaring: bool = False,
    ) -> Part:
        across, down = STEPS[facing]
        legs, limbs, hands = Part(), Part(), Part()
        for side, arm, raised in zip((-1, 1), arms, lift, strict=True):
            x = 8 + side * (11 + raised)
            leg = fur(x, 10 - raised, 6, 5.5) + grid("a.a.a a.a.a").centred(x, 14 - raised)
            if raised > 3:  # A leg that is raised to stamp stands out in front of the arm.
                thigh = fur(x - side * 6, 12 - raised, 7, 4.5).outlined()
                hands += thigh + (fur(x, 8 - raised, 5, 6) + PAD.centred(x, 8 - raised)).outlined()
            else:
                legs += leg.outlined()
            y = {"rest": -1, "push": -3, "high": -13}[arm]
            limbs += fur(8 + side * 18, y, 5.4, 8)
            if arm == "push":
                hands += palm(
                    8 + side * (13 - 6 * abs(across)) + 13 * across, down * 5 - 1 - side * across
                )
            elif arm == "high":
                hands += palm(8 + side * 19, -21)
        belly = fur(8, -1, 18.5, 12.5)
        torso = (limbs + belly).outlined()
        if facing == "up":
            trunk = hands + torso + block("U", 6, 6, 4, 6).outlined() + rope() + TAIL.outlined()
            hands = Part()
        else:
            dress = (APRON.outlined() + STREAMER.paired().outlined()).at(3 * across, 0)
            trunk = torso + grid("a..a .aa.", 6 + 3 * across, 0) + dress + rope()
        head = self.head(facing, eyes, roaring).at(across * sink, sink)
        return legs + (trunk.swapped("uU", self.belt) + head + hands).at(0, sink // 2)

    def clips(self) -> dict[str, Motion]:
        ground = oval("_", 8, 14, 22, 4.5)

        def idle(facing: str) -> Motion:
            return Motion([ground + self.figure(facing, sink=sink) for sink in (0, 1)], ms=450)

        def walk(facing: str) -> Motion:
            lifts = ((2, 0), (0, 0), (0, 2), (0, 0))
            steps = (self.figure(facing, lift=lift, sink=not any(lift)) for lift in lifts)
            return Motion([ground + step for step in steps], ms=150)

        def crouch(facing: str) -> Motion:
            low = self.figure(facing, ("push", "push"), sink=4, eyes=FIERCE).outlined("R")
            return Motion([ground + low.at(x, 0) for x in (-1, 1)], ms=80)

        def charge(facing: str) -> Motion:
            steps = (
                self.figure(facing, ("push", "push"), lift, 2, FIERCE, roaring=True)
                for lift in ((3, 0), (0, 3))
            )
            return Motion([ground + step for step in steps], ms=70)

        stamp = [
            self.figure(arms=("high", "rest"), lift=(n, 0), eyes=FIERCE) for n in (4, 8, 11, 12)
        ]
        throw = [self.figure(arms=("rest", arm), roaring=True) for arm in ("push", "high")]
        dazed = self.figure(sink=3, eyes=DIZZY, roaring=True)
        return {
            **each_facing("idle", idle),
            **each_facing("walk", walk),
            **each_facing("crouch", crouch),
            **each_facing("charge", charge),
            "stamp": Motion([ground + each.outlined("R") for each in stamp], 120, loop=False),
            "throw": Motion([ground + each.outlined("R") for each in throw], 250, loop=False),
            "hit": Motion([ground + self.figure(arms=("high", "high"), eyes=DIZZY, roaring=True)]),
            "stunned": Motion([ground + dazed.at(x, 0) for x in (0, 1, 0, -1)], ms=150),
        }


def bake() -> None:
    cheeks = grid("PPP PPP", -3, -11).paired()
    vein = grid(".R.R. RR.RR ..... RR.RR .R.R.", 12, -24)
    wrestlers = {
        "patrol_sumo": Wrestler("uU", STERN, Part()),
        "patrol_sumo_2": Wrestler("vV", STERN, cheeks),
        "patrol_sumo_3": Wrestler("RW", FIERCE, cheeks.filled("p") + vein),
    }
    for name, wrestler in wrestlers.items():
        write(name, wrestler.clips(), SIZE, ORIGIN, FOLDER)
    write("patrol_sumo_icon", {"idle": ICON.centred().outlined()}, (CELL, CELL), folder=FOLDER)
