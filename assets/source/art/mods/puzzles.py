"""A crow and a dog that are fast asleep, and the puzzles' buttons."""

from assets.source.art.mods import sprites_of
from assets.source.art.things import crow, dog
from assets.source.art.things.parts import Motion, Part, grid, shadow, write

SNORES = (
    Part(),
    grid("www .w. www", 15, -3).outlined(),
    grid("wwww ..w. .w.. wwww", 16, -6).outlined(),
    grid("SSSSS ...S. ..S.. .S... SSSSS", 17, -9).outlined(),
)
NIGHTCAP = grid(
    """
    .....ppRR....
    ...ppRRRRWW..
    ..pRRRRRW.Www
    .pRRRRRRW..wm
    wwwwwwwwmm...
    """,
    x=3,
    y=-3,
).outlined()
AGAIN = grid(
    """
    ....wwwww...w.
    ..wwwwwwwww.w.
    .wwwmmmmmwwww.
    .wwm.....wwww.
    wwm.....wwwww.
    ww......mmmmm.
    ww............
    ww.........ww.
    mww.......wwm.
    .www.....www..
    .mwwwwwwwwwm..
    ..mmwwwwwmm...
    ....mmmmm.....
    """
)
ROOMS = grid(
    """
    wwwww..wwwww
    wwwww..wwwww
    wwwww..wwwww
    wwwww..wwwww
    mmmmm..mmmmm
    ............
    ............
    wwwww..wwwww
    wwwww..wwwww
    wwwww..wwwww
    wwwww..wwwww
    mmmmm..mmmmm
    """
)
ASLEEP = grid(
    """
    ......SSSSSS
    .........SS.
    ........SS..
    .......SS...
    ......SSSSSS
    wwwww.......
    ...w........
    ..w.........
    .w..........
    wwwww.......
    """
)
REWIND = grid(
    """
    ...w..........
    ..ww..........
    .wwwwwwwww....
    wwwwwwwwwwww..
    .mwwmmmmmwww..
    ..mw.....mwww.
    ...m......www.
    ..........www.
    .........wwwm.
    ...wwwwwwwwm..
    ...wwwwwwmm...
    ...mmmmmm.....
    """
)


def asleep(figure: Part, woken: Motion) -> dict[str, Motion]:
    breaths = [shadow(16) + figure.at(0, n // 2) + snore for n, snore in enumerate(SNORES)]
    return {"idle": Motion(breaths, ms=450), "hit": woken}


def bake() -> None:
    folder, size, origin = sprites_of("puzzles"), (32, 32), (8, 10)
    bird = crow.bird("down", eye=grid("w..w .ww.", 3, 5)).at(0, 1) + NIGHTCAP
    startled = crow.bird("down", crow.WING_RAISED, crow.WIDE, cawing=True) + NIGHTCAP.at(0, -4)
    write("sleeping_crow", asleep(bird, Motion([shadow() + startled])), size, origin, folder)
    for name, hound in {
        "sleeping_dog": dog.Dog(False),
        "sleeping_dog_wounded": dog.Dog(True),
    }.items():
        lying = hound.body("down") + hound.head("down", dog.SHUT, dog.EAR_LIMP).at(0, 3)
        write(name, asleep(lying, hound.clips()["hit"]), size, origin, folder)
    icons = {"undo": REWIND, "reset": AGAIN, "rooms": ROOMS, "sleeper": ASLEEP}
    for name, icon in icons.items():
        write(f"puzzle_{name}", {"idle": icon.centred().outlined()}, (16, 16), folder=folder)
