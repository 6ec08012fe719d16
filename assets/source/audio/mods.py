"""The sounds and tunes of the smaller bundled mods, baked into each mod's own folder."""

from collections.abc import Callable

from .effects import croak, grains, run, slide, whoosh
from .instruments import hiss, thump
from .mastering import ASSETS, write_effect, write_music
from .music import SCORES, loop
from .score import read_score
from .synth import Signal, curve, decay, edges, layer, noise, pulse, times, triangle

MODS = ASSETS.parent / "mods"
# Each mod's score, and the music that it is heard as.
TUNES = {"winter": "rooftops", "giant_crow": "giant_crow", "puzzles": "parlour"}


def bake() -> None:
    for mod_id, music_id in TUNES.items():
        (MODS / mod_id / "music").mkdir(exist_ok=True)
        write_music(music_id, loop(read_score(SCORES / f"{mod_id}.txt")), MODS / mod_id)
    for (mod_id, name), (recipe, level) in RECIPES.items():
        write_effect(name, edges(recipe(), attack=0.0005), level, MODS / mod_id)


def rumble(seconds: float, top: float) -> Signal:
    t = times(seconds)
    return edges(noise(t, 50, top) * decay(t, seconds / 4), release=seconds / 4)


def fuse() -> Signal:
    t = times(0.9)
    fizz = edges(noise(t, 3500, 8000) * curve(t, 1, 0.4, 0.4, 0.3, 0))
    return layer((0, 0.5 * fizz), (0, grains(0.8, 36, 2000, 7000)))


def blast() -> Signal:
    debris = 0.25 * grains(0.5, 30, 700, 3500)
    return layer((0, thump(140, 42, 0.13)), (0, rumble(0.7, 1500)), (0.08, debris))


def chitter() -> Signal:
    squeaks = (
        slide(pulse(0.3), 0.05, pitch, pitch * 1.4) for pitch in (900, 1100, 950, 1200, 1350)
    )
    return layer(*((0.06 * beat, squeak) for beat, squeak in enumerate(squeaks)))


def crunch() -> Signal:
    return layer((0, 0.3 * thump(160, 90, 0.03)), (0, grains(0.16, 60, 500, 2600)))


def crackers() -> Signal:
    bangs = (0, 0.07, 0.11, 0.2, 0.24, 0.35)
    return layer(
        *((at, hiss(600, 6000, 0.02, n)) for n, at in enumerate(bangs)), (0, rumble(0.3, 500))
    )


RECIPES: dict[tuple[str, str], tuple[Callable[[], Signal], float]] = {
    ("bomb_yarn", "bomb_fuse"): (fuse, -7),
    ("bomb_yarn", "bomb_blast"): (blast, 0),
    ("giant_crow", "giant_caw"): (lambda: layer((0, croak(0.2, 230)), (0.24, croak(0.4, 205))), 0),
    ("giant_crow", "giant_stomp"): (
        lambda: layer((0, thump(120, 40, 0.1)), (0, rumble(0.5, 600))),
        0,
    ),
    ("puzzles", "puzzle_reset"): (
        lambda: layer((0, run("marimba", "a5 f5 c5 a4", 0.05)), (0, whoosh(0.25, 2500, 900) / 3)),
        -5,
    ),
    ("raccoon", "raccoon_chitter"): (chitter, -3),
    ("tracks", "warp"): (lambda: slide(triangle, 0.28, 700, 260, 900, 1800), -5),
    ("twists", "bell"): (lambda: run("bell", "a6 e7 a6 e7 a6", 0.07, 0.4), -3),
    ("twists", "cracker"): (crackers, -1),
    ("twists", "peel"): (lambda: slide(triangle, 0.3, 500, 1400, 1500, 400), -4),
    ("winter", "sand_crumble"): (crunch, -5),
}
