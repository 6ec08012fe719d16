"""Main-thread CPU for a frame of 20,000 sparks, beside as many in arcade's SpriteList.

Both open one burst, with sparks of the same size whose light adds up, and both times include
the background and the swap. Arcade is spared the falling, glittering and cooling of ours:
each of its sparks only moves outward and fades.
"""

import time
from collections.abc import Callable
from math import cos, exp, sin, sqrt
from typing import Any

from benchmarks.harness import apart, compare, in_turns, spread

COUNT, FRAMES, WARM_UP = 20_000, 90, 10
SIZE, ZOOM = (540, 960), 2
REACH, OPEN_MS, LIFE_MS = 120, 500, 2500
HALO_PIXELS = 10
GOLDEN_ANGLE = 2.399963


def timed(draw: Callable[[float], object], flip: Callable[[], object]) -> float:
    """Returns main-thread milliseconds a frame. `draw` is given the burst's age."""
    ages = [500 + number * 1000 / 60 for number in range(WARM_UP + FRAMES)]
    for age in ages[:WARM_UP]:
        draw(age)
        flip()
    start = time.thread_time()
    for age in ages[WARM_UP:]:
        draw(age)
        flip()
    return (time.thread_time() - start) * 1000 / FRAMES


def ours(count: int) -> float:
    from benchmarks.playing import in_window
    from nyango import Sparks, Spray
    from nyango.engine.shell.render.canvas import PORTRAIT, Layer

    spray = Spray(
        count=count,
        form="disc",
        reach=REACH,
        open_ms=OPEN_MS,
        life_ms=(LIFE_MS, LIFE_MS),
        fall=10,
        twinkle=0.5,
        size=HALO_PIXELS / 5 / ZOOM,  # A halo is five times as wide as its spark.
    )
    result = []

    def drive(host: Any, *_: object) -> None:
        host.window.set_size(*SIZE)
        host.window.set_vsync(False)

        def draw(age_ms: float) -> None:
            burst = Sparks(spray, *PORTRAIT.whole.centre, age_ms, ("orange",))
            host.renderer.draw([Layer([burst])], PORTRAIT, SIZE, age_ms)
            host.renderer.show()

        result.append(timed(draw, host.window.flip))
        draw(500)
        _check_lit(host.renderer.capture(), count)
        host.game.quit()

    in_window(["play"], drive)
    return result[0]


def with_arcade() -> float:
    import arcade

    window = arcade.Window(*SIZE, vsync=False, antialiasing=False)
    texture = arcade.make_soft_circle_texture(HALO_PIXELS, arcade.color.ORANGE)
    sprites: Any = arcade.SpriteList(capacity=COUNT)
    sprites.extend([arcade.Sprite(texture) for _ in range(COUNT)])
    radii = (REACH * ZOOM * sqrt(number / COUNT) for number in range(COUNT))
    goals = [(r * cos(n * GOLDEN_ANGLE), r * sin(n * GOLDEN_ANGLE)) for n, r in enumerate(radii)]
    x, y = SIZE[0] / 2, SIZE[1] / 2

    def draw(age_ms: float) -> None:
        opened, alpha = 1 - exp(-age_ms / OPEN_MS), round(255 * (1 - age_ms / LIFE_MS))
        for sprite, (across, up) in zip(sprites, goals, strict=True):
            sprite.position = x + across * opened, y + up * opened
            sprite.alpha = alpha
        window.clear()
        sprites.draw(blend_function=(window.ctx.SRC_ALPHA, window.ctx.ONE))

    result = timed(draw, window.flip)
    draw(500)
    _check_lit(arcade.get_image(), COUNT)
    return result


def _check_lit(picture: Any, sparks: int) -> None:
    """Checks that something was drawn, as a contender that drew nothing would win."""
    lit = sum(picture.convert("L").histogram()[64:])
    assert lit >= 2 * sparks, f"only {lit} pixels are lit"


def main() -> None:
    cpu = in_turns(
        {
            "ours": lambda: apart(ours, COUNT),
            "one": lambda: apart(ours, 1),
            "arcade": lambda: apart(with_arcade),
        }
    )
    compare(f"{COUNT:,} sparks, main-thread ms", cpu["ours"], "arcade", cpu["arcade"], at_most=0.05)
    # We make the same calls for one spark as for many, so the difference is spent in the driver.
    print(f"One spark, main-thread ms: ours {spread(cpu['one'])}")
