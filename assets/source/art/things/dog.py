"""The dog: a broad white bulldog with hanging ears, whole and wounded."""

import attrs

from assets.source.art.things.parts import (
    SIDEWAYS,
    STEPS,
    Motion,
    Part,
    disc,
    each_facing,
    grid,
    shadow,
    side_lit,
    strip,
    toward,
    write,
)

HEAD_FRONT, HEAD_BACK, HEAD_SIDE = strip(
    """
    ...wwwwwwwwwm... ...wwwwwwwwwm... ...wwwwww.......
    ..wwwwwwwaaaaA.. ..wwaaawwwwwmm.. .wwwwwaaaaw.....
    .wwwwwwwwaaaaaA. .wwaaaaawwwwwmm. wwwwwaaaaaaw....
    .wwwwwwwwaaaaaA. .wwaaaaAwwwwwmm. wwwwwaaaaaaw....
    .wwwwwwwwaaaaAA. .wwwaAAwwwwwwmm. wwwwwaaaaaaw.tn.
    .mwwwwwwwwaaAAm. .wwwwwwwwwwwmmm. wwwwwAaaaawwwnnn
    .mmmwwtnnnwwmmm. .wwwwwwwwwwwmmt. wwwwwwAAAwwwwwnn
    wwwwwwnnnnwwwwwm wwwwmmmmmmmmwmmt wwwwwwwwwwwwwwww
    wwwwwwwnnwwwwwwm wwwwwwwwwwwmmmmt mwwwwwwwwwwwwwwm
    wwwwkkkkkkkkwwmm mwwwwmmmmmmmmttt mmwwwwwkkkkkkkk.
    mwwkkwkkkkwkkmmt .mmmmmmmmmmtttt. .mmmmmkkkwkkwkk.
    .mmtmmmmmmmmttt. ...tttttttttt... ...ttmmmmmmmmt..
    """,
    y=-3,
)
SCOWL, SQUEEZED, DIZZY = strip(
    """
    kk.. .k.. .k.k
    .kkk ..kk ..k.
    .kk. .k.. .k.k
    """,
    x=3,
    y=0,
)
EAR, EAR_LIMP, EAR_FLYING = strip(
    """
    ...... ...... AAb...
    ...... ...... Abbb..
    ..AAAb ...... .bbbb.
    .AAbb. ...... ..BBbB
    AAbb.. ...Ab. ......
    Abb... ..Ab.. ......
    bbB... .Abb.. ......
    .B.... .Abb.. ......
    ...... .bbB.. ......
    ...... .bbB.. ......
    ...... ..B... ......
    """,
    x=-2,
    y=-5,
)
BODY_FRONT, BODY_BACK = strip(
    """
    .uuuuuuuuuuUU. .uuuuuuuuuuUU.
    wuwuuwuuwuuwUt wuwuuwuuwuuwUt
    wwwmwwwwwmtwmm wwwwwwwwwwaaAA
    wwwmtmmmmttwmm mwwwmmmmmmmmmt
    """,
    x=1,
    y=9,
)
BODY_SIDE = grid(
    """
    ..wwAAAuw.....
    .wwAAAAuu.....
    wwwwAAwuw.....
    wwwwwwwUuu....
    wwwwwwwwUwuuwu
    mwwwwwwwwUUUU.
    mmmmmmmmwwwm..
    """,
    x=-1,
    y=6,
)
FOOT = grid("wwwm wmwt", y=13)
STUB = grid("ww wm")
PLASTER = grid("aLccLa AaLLaA")
LUMP = grid(".PPp. PwppR PppRR ppRRW").outlined()
SHUT = grid("k..k .kk.", 3, 1)
BACK_PATCH = disc("a", 4, 0, 3.2)
TONGUE = grid("pp pp RR", 7, 7)
SPRAYS = strip(
    """
    ....... la.....
    ....... aA...l.
    .la.... .......
    .aA..l. ...la..
    ....... ...aA..
    ...la.. l......
    a..aA.. .....a.
    """
)


@attrs.frozen
class Dog:
    wounded: bool

    def bruised(self, skull: Part, plaster: Part) -> Part:
        """Its patch turns into a black eye, and it wears a plaster."""
        return skull.swapped("aA", "vV") + plaster if self.wounded else skull

    def head(self, facing: str, eye: Part = SCOWL, ear: Part = EAR) -> Part:
        hurt_ear = EAR_LIMP if self.wounded and ear is EAR else ear
        if facing in SIDEWAYS:
            skull = side_lit(
                self.bruised(HEAD_SIDE + eye.at(3, 0), PLASTER.at(4, 4).within(HEAD_SIDE)).at(2, 0),
                facing,
                "w",
                "w",
                "m",
            )
            extras = hurt_ear.at(3, 1).outlined()
            if self.wounded:
                extras = LUMP.at(7, -7) + extras + TONGUE.at(5, 1)
            return skull.outlined() + toward(extras, facing)
        skull = HEAD_BACK if facing == "up" else HEAD_FRONT + eye.paired()
        whole = (
            self.bruised(
                skull, PLASTER.at(8, 1) if facing == "up" else PLASTER.at(3, -2)
            ).outlined()
            + (hurt_ear + ear.mirrored().swapped("A", "b")).outlined()
        )
        if self.wounded:
            whole += LUMP.at(6, -7)
            if facing == "down":
                whole += TONGUE
        return whole

    def body(self, facing: str, stride: int = 0) -> Part:
        if facing in SIDEWAYS:
            feet = FOOT.at(-stride, -(stride == 1)) + FOOT.at(7 + stride, -(stride == -1))
            return toward(BODY_SIDE + feet + STUB.at(-2, 5 + self.wounded * 4), facing).outlined()
        feet = FOOT.at(1, -(stride == 1)) + FOOT.at(11, -(stride == -1))
        if facing == "up":
            return (BODY_BACK + feet).outlined() + STUB.at(7 + stride, 11).outlined()
        return (BODY_FRONT + feet).outlined()

    def walk(self, facing: str) -> Motion:
        frames = [
            shadow(18) + self.body(facing, stride) + self.head(facing).at(0, bob)
            for stride, bob in ((1, -1), (-1, 0))
        ]
        return Motion(frames, ms=250)

    def idle(self, facing: str) -> Motion:
        frames = [shadow(18) + self.body(facing) + self.head(facing).at(0, bob) for bob in (0, 1)]
        return Motion(frames, ms=450)

    def dig(self, facing: str) -> Motion:
        def scoop(beat: int) -> Part:
            x, y = STEPS[facing]
            head = self.head(facing, SQUEEZED, (EAR, EAR_FLYING)[beat]).at(x, (y or 1) * 2)
            trunk = self.body(facing, 1 - 2 * beat)
            spray = SPRAYS[beat]
            if facing in SIDEWAYS:
                paw = FOOT.at(11 + 4 * beat, -beat).outlined()
                return shadow(18) + trunk + head + toward(paw + spray.at(-6, -3), facing)
            sprays = spray.at(-6, 6) + SPRAYS[1 - beat].at(-6, 6).mirrored()
            if facing == "up":
                return shadow(18) + head.at(0, 1) + trunk + sprays
            paws = (FOOT.at(2, 2 * beat) + FOOT.at(10, 2 - 2 * beat)).outlined()
            return shadow(18) + sprays + trunk + head + paws

        return Motion([scoop(0), scoop(1)], ms=100)

    def sleep(self) -> Motion:
        """It lies with its chin on its paws, and its back rises with each breath."""
        paws = FOOT.at(-1, 1).outlined().paired()
        head = self.head("down", SHUT, EAR_LIMP).at(0, 6)
        backs = (disc("w", 8, y, 8.5).where(lambda _, y: y < 12) for y in (8, 7))
        frames = [
            shadow(20) + (back + BACK_PATCH.within(back) + back.edge(2, 0).filled("m")).outlined()
            for back in backs
        ]
        return Motion([frame + head + paws for frame in frames], ms=800)

    def clips(self) -> dict[str, Motion]:
        clips: dict[str, Motion] = {}
        for motion in (self.walk, self.idle, self.dig):
            clips |= each_facing(motion.__name__, motion)
        yelp = self.head("down", SQUEEZED, EAR_FLYING) + TONGUE
        jolts = [(self.body("down", 1) + yelp).at(0, -2), self.body("down") + yelp.at(0, 2)]
        clips["hit"] = Motion([shadow(18) + jolt for jolt in jolts], ms=100)
        dazed = self.head("down", DIZZY, EAR_LIMP) + TONGUE
        sways = [shadow(18) + self.body("down") + dazed.at(x, 2) for x in (0, 1, 0, -1)]
        return clips | {"stunned": Motion(sways, ms=170)}


def bake() -> None:
    for name, dog in {"dog": Dog(wounded=False), "dog_wounded": Dog(wounded=True)}.items():
        write(name, dog.clips(), (32, 32), (8, 10))
        write(f"{name}+sleep", {"sleep": dog.sleep()}, (32, 32), (8, 10))
