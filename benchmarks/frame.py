"""Main-thread CPU for a Stage 5 frame, beside the same scene in arcade and pygame-ce.

The peers are given our frames' sprites ready made: the same pictures at the same places. So they
run no rules and build no view, and their still tiles are set up once, as their manuals advise.
"""

import json
import tempfile
import time
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any

from benchmarks.harness import apart, compare, in_turns

SEED, FRAMES, WARM_UP = 9001, 600, 60
SIZE, ZOOM = (540, 960), 2
ARGS = ["--seed", SEED, "--set", "board.ready_ms=0", "--set", "cat.lives=99"]
Placed = tuple[int, int, int, int, float, float]
"""A sprite's region of the atlas, then its place on the canvas."""


def timed(frame: Callable[[int], object]) -> list[float]:
    """Returns main-thread CPU and wall time a frame, in ms."""
    for number in range(WARM_UP):
        frame(number)
    cpu, wall = time.thread_time(), time.perf_counter()
    for number in range(WARM_UP, WARM_UP + FRAMES):
        frame(number)
    return [
        (time.thread_time() - cpu) * 1000 / FRAMES,
        (time.perf_counter() - wall) * 1000 / FRAMES,
    ]


def ours(scene_folder: str = "") -> list[float]:
    """Returns `timed` and the share of drawing alone, and writes the scene to any folder given."""
    from benchmarks.playing import bots_input, chosen, in_window

    commands = iter(bots_input(chosen(*ARGS).session(5), 2 * FRAMES))
    result: list[float] = []

    def drive(host: Any, frame: Callable[[float], None], _: float) -> None:
        host.game.controls.input.command = lambda controls: next(commands)
        host.game.change_options(layout="portrait")
        host.window.set_size(*SIZE)
        host.window.set_vsync(False)
        scenes, drawing_ms, draw = [], [], host.renderer.draw

        def draw_and_swap(*args: object) -> None:
            began = time.thread_time()
            draw(*args)
            host.window.flip()
            drawing_ms.append((time.thread_time() - began) * 1000)

        def one(number: int) -> None:
            frame(1000 / 60)
            if scene_folder:
                scenes.append(_scene(host))

        host.renderer.draw = draw_and_swap
        result.extend([*timed(one), sum(drawing_ms[WARM_UP:]) / FRAMES])
        assert host.game.screen.session.stage.outcome == "playing"
        if scene_folder:
            _atlas().save(Path(scene_folder, "atlas.png"))
            Path(scene_folder, "scenes.json").write_text(json.dumps(scenes))
        host.game.quit()

    in_window(["play", "--stage", 5, *ARGS], drive)
    return result


def _scene(host: Any) -> list[list[Placed]]:
    """Returns what was just drawn: the backdrop, the tiles, what moves, and the HUD."""
    from nyango import Group
    from nyango.engine.shell.render.packer import QUAD_BYTES, VERTEX

    def placed(drawables: Iterable[Any], offset: tuple[float, float]) -> list[Placed]:
        parts: list[bytes] = []
        host.renderer.packer.pack(drawables, host.game.clock_ms, parts)
        packed = b"".join(parts)
        quads = (VERTEX.unpack_from(packed, at) for at in range(0, len(packed), QUAD_BYTES))
        return [
            (int(u), int(v), int(w), int(h), x + offset[0], y + offset[1])
            for x, y, _, _, u, v, w, h, *_ in quads
            if w and h
        ]

    behind, field, *front = host.game.screen.layers()
    return [
        placed(behind.drawables, (0, 0)),
        placed(
            (each for each in field.drawables if isinstance(each, Group)),
            host.game.canvas.field[:2],
        ),
        placed((each for each in field.drawables if not isinstance(each, Group)), field.offset),
        placed((each for layer in front for each in layer.drawables), (0, 0)),
    ]


def _atlas() -> Any:
    import ctypes

    from PIL import Image
    from pyglet import gl

    from nyango.engine.shell.render.atlas import ATLAS_SIDE

    pixels = ctypes.create_string_buffer(4 * ATLAS_SIDE**2)
    gl.glGetTexImage(gl.GL_TEXTURE_2D, 0, gl.GL_RGBA, gl.GL_UNSIGNED_BYTE, pixels)
    return Image.frombytes("RGBA", (ATLAS_SIDE, ATLAS_SIDE), pixels.raw)


def _changes(folder: str) -> tuple[dict[Any, Any], list[int], list[list[Any]]]:
    """Returns the pictures, the groups' sizes, and the sprites that change on each frame."""
    from PIL import Image

    scenes = json.loads(Path(folder, "scenes.json").read_text())
    # The tiles are those of the first frame throughout, which spares the peers some work.
    scenes = [[behind, scenes[0][1], moving, front] for behind, _, moving, front in scenes]
    regions = {tuple(each[:4]) for scene in scenes for group in scene for each in group}
    with Image.open(Path(folder, "atlas.png")) as atlas:
        pictures = {(u, v, w, h): atlas.crop((u, v, u + w, v + h)) for u, v, w, h in regions}
    sizes = [max(len(scene[group]) for scene in scenes) for group in range(4)]

    def differences(before: Any, after: Any) -> Iterator[tuple[int, int, Any]]:
        for group, size in enumerate(sizes):
            for index in range(size):
                old, new = (scene[group][index : index + 1] for scene in (before, after))
                if old != new:
                    yield group, index, (tuple(new[0][:4]), *new[0][4:]) if new else None

    earlier: list[Any] = [[[]] * 4, *scenes]
    return (
        pictures,
        sizes,
        [list(differences(*pair)) for pair in zip(earlier, scenes, strict=False)],
    )


def with_arcade(folder: str) -> list[float]:
    import arcade

    pictures, sizes, frames = _changes(folder)
    window = arcade.Window(*SIZE, vsync=False, antialiasing=False)
    textures = {region: arcade.Texture(picture) for region, picture in pictures.items()}
    for texture in textures.values():
        window.ctx.default_atlas.add(texture)
    lists: list[Any] = [arcade.SpriteList() for _ in sizes]
    for sprites, size in zip(lists, sizes, strict=True):
        sprites.extend([arcade.Sprite(scale=ZOOM) for _ in range(size)])

    def frame(number: int) -> None:
        for group, index, placed in frames[number]:
            sprite = lists[group][index]
            sprite.visible = placed is not None
            if placed:
                region, x, y = placed
                sprite.texture = textures[region]
                sprite.position = (x + region[2] / 2) * ZOOM, SIZE[1] - (y + region[3] / 2) * ZOOM
        window.clear()
        for sprites in lists:
            sprites.draw(pixelated=True)
        window.flip()

    return timed(frame)


def with_pygame(folder: str) -> list[float]:
    import pygame

    pictures, sizes, frames = _changes(folder)
    screen = pygame.display.set_mode(SIZE)
    canvas = pygame.Surface((SIZE[0] // ZOOM, SIZE[1] // ZOOM))
    surfaces = {}
    for region, picture in pictures.items():
        surface = pygame.image.frombytes(picture.tobytes(), picture.size, "RGBA")
        opaque = picture.getextrema()[3][0] == 255
        surfaces[region] = surface.convert() if opaque else surface.convert_alpha()
    nothing = pygame.Surface((0, 0)), (0.0, 0.0)
    lists = [[nothing] * size for size in sizes]

    def frame(number: int) -> None:
        for group, index, placed in frames[number]:
            lists[group][index] = (surfaces[placed[0]], placed[1:]) if placed else nothing
        for sprites in lists:
            canvas.fblits(sprites)
        pygame.transform.scale(canvas, SIZE, screen)
        pygame.display.flip()

    return timed(frame)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        apart(ours, folder)
        results = in_turns(
            {
                "ours": lambda: apart(ours),
                "arcade": lambda: apart(with_arcade, folder),
                "pygame-ce": lambda: apart(with_pygame, folder),
            }
        )
    cpu, wall = (
        {name: [r[at] for r in rounds] for name, rounds in results.items()} for at in (0, 1)
    )
    compare("Frame, main-thread ms", cpu["ours"], "arcade", cpu["arcade"], at_most=0.5)
    compare("Frame, main-thread ms", cpu["ours"], "pygame-ce", cpu["pygame-ce"])
    drawing = [result[2] for result in results["ours"]]
    for peer in ("arcade", "pygame-ce"):
        compare("Drawing alone, main-thread ms", drawing, peer, cpu[peer])
        compare("Frame, wall ms", wall["ours"], peer, wall[peer])
